"""Bus time for each move on the touch screen, and the cost of attract mode.

Run it from the project's root: python -m benchmarks.screen

Seeded games go through the real service, painter and display driver on a virtual clock. The bytes
are counted where they arrive, in the simulated ILI9341, so the bus times do not depend on the PC.
"""

import math
import random
import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from rpi_games.machines.connect4.play.pages import AttractPage, BoardPage
from rpi_games.machines.connect4.screen.painter import RobotPainter
from tests.machines.connect4.person import Person
from tests.rig import Rig

MS_PER_BYTE = 8 / 8000  # at 8 MHz
GAMES = 20
FALL_S = 0.45
ATTRACT_S = 300


@dataclass
class Update:
    at_s: float
    page: object
    bus_ms: float


@dataclass
class Move:
    first_ms: float  # the update that first shows it
    whole_ms: float  # and all the rest, until its disc has landed
    ends_game: bool


def watch_display(rig: Rig) -> list[Update]:
    """A list that grows with each picture sent."""
    runner = rig.cabinet.station("connect4").runner
    chip, show = rig.sim.worlds["connect4"].screen.display, runner.panel.display.show
    updates = []

    def counted_show(image):
        before = chip.bytes_received
        show(image)
        bus_ms = (chip.bytes_received - before) * MS_PER_BYTE
        updates.append(Update(rig.clock.time(), runner.machine.status().page, bus_ms))

    runner.panel.display.show = counted_show
    return updates


def play_moves(rig: Rig, games: int) -> list[Move]:
    updates, person, chance = watch_display(rig), Person(rig), random.Random(1)
    updates.append(Update(rig.clock.time(), rig.page(), 0))
    for _ in range(games):
        person.finish_game(chance.choice)
        person.new_game()
    moves = []
    for n, update in enumerate(updates[1:], 1):
        if _discs(update.page) == _discs(updates[n - 1].page) + 1:
            fall = (it for it in updates[n : n + 40] if it.at_s < update.at_s + FALL_S)
            whole_ms = sum(it.bus_ms for it in fall if _discs(it.page) == _discs(update.page))
            moves.append(Move(update.bus_ms, whole_ms, bool(update.page.ending)))
    return moves


def _discs(page: object) -> float:
    return len("".join(page.grid)) if isinstance(page, BoardPage) else math.nan


def attract(rig: Rig) -> str:
    painter, display = RobotPainter(), rig.cabinet.station("connect4").runner.panel.display
    display.show(painter.paint(AttractPage(), 0)[0])
    updates, now_s, started_s = watch_display(rig), 0.0, time.process_time()
    while now_s < ATTRACT_S:
        image, again_s = painter.paint(AttractPage(), now_s)
        display.show(image)
        now_s += again_s
    return (
        f"{len(updates) / now_s:.1f} pictures a second, "
        f"{sum(it.bus_ms for it in updates) / 1000 / now_s:.1%} of the bus, "
        f"{(time.process_time() - started_s) / now_s:.1%} of a core"
    )


def _spread(values_ms: list[float]) -> str:
    return f"median {statistics.median(values_ms):.0f} ms, worst {max(values_ms):.0f} ms"


def main() -> None:
    for mode in ("robot", "screen"):
        with tempfile.TemporaryDirectory() as folder:
            rig = Rig(Path(folder), f'[connect4]\nmode = "{mode}"')
            moves = play_moves(rig, GAMES)
            print(f"{mode} play, {len(moves)} moves")
            print("  first shown:", _spread([it.first_ms for it in moves]))
            print("  whole fall:", _spread([it.whole_ms for it in moves if not it.ends_game]))
            print("  with an ending:", _spread([it.whole_ms for it in moves if it.ends_game]))
            if mode == "screen":
                print("attract mode:", attract(rig))
            rig.close()


if __name__ == "__main__":
    main()
