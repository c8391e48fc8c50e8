"""Closes the machines outside the opening hours, and opens them again.

It only ever asks whether the cabinet should be open now. So nothing is missed while the cabinet
is off, or when its clock is set.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime

from rpi_games.config.hours import parse_hours
from rpi_games.core.clock import Clock, Timer
from rpi_games.service.dates import Dates
from rpi_games.service.station import Station

log = logging.getLogger(__name__)

LOOK_EVERY_S = 10
# A game may go on past closing time for this long, but only while somebody makes moves.
FINISH_S = 15 * 60
MOVE_S = 3 * 60
ENDING_S = 20  # for which its result stays on show


@dataclass
class _Play:
    board: object
    under_way: bool = False
    moved_s: float | None = None
    last_game_ended: bool = False  # after closing time, so that the next is not waited for


class Opening:
    def __init__(
        self, stations: Mapping[str, Station], clock: Clock, dates: Dates, hours: Callable[[], str]
    ) -> None:
        self._stations = stations
        self._clock = clock
        self._dates = dates
        self._text = hours
        self._parsed = ("", parse_hours(""))
        self._plays: dict[str, _Play] = {}
        self._closed_since_s: float | None = None
        self._next_look: Timer | None = None

    @property
    def is_over(self) -> bool:
        return self._closed_since_s is not None

    def look(self) -> None:
        """Call it when the hours change. It goes on by itself for as long as there are any."""
        if self._next_look:
            self._next_look.cancel()
        if self._text():
            self._next_look = self._clock.call_later(LOOK_EVERY_S, self.look)
        is_open = self._should_be_open()
        if is_open != (self._closed_since_s is None):
            log.info("it is %s time", "opening" if is_open else "closing")
            self._closed_since_s = None if is_open else self._clock.time()
            for play in self._plays.values():
                play.last_game_ended = False
        for name, station in self._stations.items():
            if is_open or not self._may_finish(name):
                station.set_closed(after_hours=not is_open)

    def watch_play(self) -> None:
        """Call it at every change of a machine."""
        for name, station in self._stations.items():
            if not station.runner or station.closed or station.runner.saving:
                continue
            status = station.status
            board = (status.position, status.turn if status.position is None else None)
            play = self._plays.setdefault(name, _Play(board))
            if board != play.board:
                under_way = status.position != "" and status.result is None
                play.board, play.moved_s = board, self._clock.time()
                play.under_way = under_way and not play.last_game_ended
                play.last_game_ended |= not under_way and self._closed_since_s is not None

    def _should_be_open(self) -> bool:
        if self._text() != self._parsed[0]:
            self._parsed = (self._text(), parse_hours(self._text()))
        now, clock_set = self._dates()
        return not clock_set or self._parsed[1].open_at(datetime.fromisoformat(now))

    def _may_finish(self, name: str) -> bool:
        station, play, now_s = self._stations[name], self._plays.get(name), self._clock.time()
        if now_s - (self._closed_since_s or 0) >= FINISH_S or station.closed or not station.runner:
            return False
        if station.runner.self_test:
            return True
        if play is None or play.moved_s is None:
            return False
        wait_s = MOVE_S if play.under_way else ENDING_S if station.status.result else 0
        return now_s - play.moved_s < wait_s
