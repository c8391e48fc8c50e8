"""Recent games and the coach's marks, at a cost that no number of spectators can raise.

Only the last few games of each machine are offered, each is reviewed once, and one at a time.
"""

import asyncio
import logging
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rpi_games.core import installed
from rpi_games.core.messages import Message
from rpi_games.errors import Failure
from rpi_games.games import Stop
from rpi_games.service.game_log import GameJson, open_game_log
from rpi_games.web.exhibits import as_json
from rpi_games.web.guard import MET_ERROR

log = logging.getLogger(__name__)

RECENT = 30  # of each machine
REVIEW_LIMIT_S = 20
_LIST_KEEPS_S = 1
UNREADABLE = Message("web.unreadable", "The record of play cannot be read. See `rpi-games status`.")

ReviewJson = dict[str, object]  # a GameJson, the coach's marks, and any keys of the machine's own


class PastGames:
    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir
        self._listing: asyncio.Future[list[GameJson]] | None = None
        self._listed_s = 0.0
        self._reviews: dict[int, tuple[GameJson, asyncio.Future[ReviewJson]]] = {}
        self._coach = ThreadPoolExecutor(1, "coach", initializer=give_way)
        self._stop = Stop()

    async def recent(self) -> list[GameJson]:
        """Newest first."""
        stale = time.monotonic() - self._listed_s > _LIST_KEEPS_S
        if self._listing is None or (stale and self._listing.done()):
            self._listed_s = time.monotonic()
            self._listing = asyncio.get_running_loop().run_in_executor(None, self._read)
        return await asyncio.shield(self._listing)

    async def review(self, number: int) -> ReviewJson | None:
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

    def _read(self) -> list[GameJson]:
        try:
            with open_game_log(self._state_dir) as record:
                games = [
                    game for name in installed.machines() for game in record.games(name, RECENT)
                ]
        except Failure:
            raise Failure(UNREADABLE) from None
        return sorted(games, key=lambda game: -game["id"])

    def _review(self, played: GameJson) -> ReviewJson:
        """The machine's own code runs here, so its error is this review's alone."""
        self._stop = Stop()
        alarm = threading.Timer(REVIEW_LIMIT_S, self._stop.set)
        alarm.start()
        try:
            return _review(played, self._stop)
        except (Exception, SystemExit):
            log.exception("game %d cannot be reviewed", played["id"])
            raise Failure(MET_ERROR) from None
        finally:
            alarm.cancel()


def _review(played: GameJson, stop: Stop) -> ReviewJson:
    answer = {**played, "steps": [], "line": [], "judged": False}
    answer |= {"turning_point": None, "key_move": None}
    spec = installed.machines()[played["machine"]]
    game, view = spec.game(), spec.web()
    if played["position"] is None or not played["order_known"]:
        # Moves that merely fit the board were not made, so nobody is shown or blamed for them.
        return as_json({**answer, **(view.final_board(played["board"]) if played["board"] else {})})
    sides = [game.PLAYER, game.MACHINE][:: 1 if played["first"] == "player" else -1]
    position = game.Position.parse(played["position"], sides[0])
    answer |= {"line": position.line, **view.past_game(position)}
    if review := view.review(game, position, stop):
        answer["turning_point"] = review.turning_point and review.turning_point.number
        answer["key_move"] = review.key_move and review.key_move.number
        return as_json(answer | {"steps": review.steps, "judged": True})
    moves = enumerate(position.moves or ())
    steps = [{"number": n + 1, "side": sides[n % 2], "move": move} for n, move in moves]
    return as_json(answer | {"steps": steps})


def give_way() -> None:
    """Only on Linux has each thread a niceness of its own."""
    if sys.platform == "linux":
        os.nice(5)
