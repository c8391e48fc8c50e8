"""Recent games and the coach's marks, at a cost that no number of spectators can raise.

Only the last few games of each machine are offered, each is reviewed once, and one at a time.
"""

import asyncio
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from rpi_games.core.plain import Json
from rpi_games.errors import Failure
from rpi_games.games import GAMES, Stop, connect4
from rpi_games.service.game_log import open_game_log

RECENT = 30  # of each machine
REVIEW_LIMIT_S = 20
_LIST_KEEPS_S = 1
_TABLE_MB = 8


class PastGames:
    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._listing: asyncio.Future[list[Json]] | None = None
        self._listed_s = 0.0
        self._reviews: dict[int, tuple[Json, asyncio.Future[Json]]] = {}
        self._coach = ThreadPoolExecutor(1, "coach", initializer=_give_way)
        self._solver = connect4.Solver(_TABLE_MB)  # the robot's own must never wait for us
        self._stop = Stop()

    async def recent(self) -> list[Json]:
        """Newest first."""
        stale = time.monotonic() - self._listed_s > _LIST_KEEPS_S
        if self._listing is None or (stale and self._listing.done()):
            self._listed_s = time.monotonic()
            self._listing = asyncio.get_running_loop().run_in_executor(None, self._read)
        return await asyncio.shield(self._listing)

    async def review(self, number: int) -> Json | None:
        recent = {game["id"]: game for game in await self.recent()}
        for old in self._reviews.keys() - recent.keys():
            del self._reviews[old]
        if number not in recent:
            return None
        game = recent[number]
        # A corrected board changes a game's record.
        if number not in self._reviews or self._reviews[number][0] != game:
            loop = asyncio.get_running_loop()
            self._reviews[number] = game, loop.run_in_executor(self._coach, self._review, game)
        return await asyncio.shield(self._reviews[number][1])

    def close(self) -> None:
        self._coach.shutdown(wait=False, cancel_futures=True)
        self._stop.set()

    def _read(self) -> list[Json]:
        try:
            with open_game_log(self._state_dir) as record:
                games = [game for name in GAMES for game in record.games(name, RECENT)]
        except Failure:
            raise Failure("the record of play cannot be read. See `rpi-games status`.") from None
        for game in games:
            game["clock_set"] = bool(game["clock_set"])
        return sorted(games, key=lambda game: -game["id"])

    def _review(self, played: Json) -> Json:
        answer: Json = played | {"steps": [], "line": [], "judged": False, "turning_point": None}
        if played["position"] is None:
            return answer
        game = GAMES[played["machine"]]
        sides = [game.PLAYER, game.MACHINE][:: 1 if played["first"] == "player" else -1]
        position = game.Position.parse(played["position"], sides[0])
        answer["line"] = position.line
        try:
            review = self._judge(game, position)
        except connect4.Unfinished:
            moves = enumerate(position.moves or ())
            steps = [{"number": n + 1, "side": sides[n % 2], "move": move} for n, move in moves]
            return answer | {"steps": steps}
        return answer | {
            "steps": [vars(step) for step in review.steps],
            "judged": True,
            "turning_point": review.turning_point and review.turning_point.number,
        }

    def _judge(self, game: Any, position: Any) -> Any:
        if game is not connect4:
            return game.review(position)
        self._stop = Stop()
        alarm = threading.Timer(REVIEW_LIMIT_S, self._stop.set)
        alarm.start()
        try:
            return connect4.review(position, solver=self._solver, stop=self._stop)
        finally:
            alarm.cancel()


def _give_way() -> None:
    """Only on Linux has each thread a niceness of its own."""
    if sys.platform == "linux":
        os.nice(5)
