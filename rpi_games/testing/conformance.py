"""What every machine must do, as tests for pytest to collect."""

import itertools
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from unittest import mock

from rpi_games.core import installed
from rpi_games.diagnose.doctor import examine
from rpi_games.hardware.parking import park
from rpi_games.service import recorder
from rpi_games.testing.rig import Ending, Rig
from rpi_games.wiring.wiring_set import WiringSet

_MOST_TURNS = 500
_IMPURE = "a replay differs: keep all state in fields, and take chance from self.chance()"


class _WatchedRig(Rig):
    """Checks what each cut leaves behind."""

    def on_cut(self) -> None:
        [station] = self.cabinet.stations.values()
        assert station.runner is not None
        # A move that was not shown yet may be lost, but no other.
        either = {station.status.position, station.runner.machine.status().position}
        self.stop(self.cut_kind)
        if self.cut_kind == "kill":
            assert park(self.config, self.sim.host) == []
            self.assert_parked()
        self.clock.advance(2)
        self.boot(wait=False)
        [station] = self.cabinet.stations.values()
        assert station.runner is not None
        resumed = station.runner.machine.status().position
        assert resumed in either, f"a cut at {either} came back as {resumed!r}"

    def assert_parked(self) -> None:
        pulsing = [number for number, pin in enumerate(self.sim.host.header.pins) if pin.waving]
        assert not pulsing, f"GPIO {pulsing} still sends pulses"
        assert not self.sim.look()["lamps"], f"{self.sim.look()['lamps']} stay lit"


class Conformance:
    """Subclass it under a name that starts with `Test`, and say which machine."""

    machine: str
    settings = ""  # lines for its table in the config

    def take_turn(self, rig: Rig, chance: Random) -> None:
        """Presses any button but `next-game`. Override it if no game can be finished that way."""
        buttons = rig.config.machines[self.machine].wiring.input_names()
        button = chance.choice([it for it in buttons if it != "next-game"])
        rig.press(f"{self.machine}.{button}")

    def test_it_boots_healthy_and_says_what_to_do(self, tmp_path: Path) -> None:
        with self._cabinet(tmp_path) as rig:
            assert not (faults := rig.status()["faults"]), faults
            assert rig.status(self.machine)["say"], "it says nothing to a newcomer"
            findings = examine(rig.config, rig.sim.host, rig.cabinet.hardware)
            assert all(it["ok"] for it in findings), f"doctor finds: {findings}"

    def test_it_can_be_shown_and_drawn(self, tmp_path: Path) -> None:
        spec = installed.machines()[self.machine]
        with self._cabinet(tmp_path) as rig:
            self._play(rig)
            assert spec.terminal().status_board(rig.status(self.machine), False)
            assert spec.title in WiringSet(rig.config).readme()
            assert (spec.web().folder / "index.js").is_file()

    def test_left_idle_it_saves_nothing(self, tmp_path: Path) -> None:
        with self._cabinet(tmp_path) as rig:
            rig.set(f"{self.machine}.idle-s", "5")
            rig.advance(10)
            with mock.patch.object(rig.cabinet.saver, "save") as save:
                rig.advance(30)
            assert not save.called, "it wears out the card while idle"

    def test_it_survives_a_cut_at_every_moment(self, tmp_path: Path) -> None:
        """Each game takes a cut at the same moment of every turn, until no turn is that long."""
        for moment in itertools.count(1):
            with self._cabinet(tmp_path / str(moment)) as rig:
                self._play(rig, moment, "power")
            if rig.boots == 1:
                break
        assert moment > 1, "no turn saved or showed anything"

    def test_it_parks_when_it_is_stopped_or_killed_at_any_moment(self, tmp_path: Path) -> None:
        for moment in itertools.count(1):
            with self._cabinet(tmp_path / str(moment)) as rig:
                self._play(rig, moment, "kill")
            rig.assert_parked()
            if rig.boots == 1:
                break

    def test_it_replays_exactly_from_a_copy_taken_at_any_event(self, tmp_path: Path) -> None:
        for reel_bytes in (0, recorder.REEL_BYTES):
            with (
                mock.patch.multiple(recorder, REEL_BYTES=reel_bytes, LIMIT_BYTES=1 << 30),
                self._cabinet(tmp_path / str(reel_bytes)) as rig,
            ):
                self._play(rig)
                rig.restart("power")
                rig.command(self.machine, "new")
                rig.wait()
                assert rig.replays_exactly(), _IMPURE

    def test_its_self_test_hands_back_when_nobody_is_there(self, tmp_path: Path) -> None:
        with self._cabinet(tmp_path) as rig:
            rig.cabinet.station(self.machine).restart(self_test=True)
            rig.advance(1)
            assert rig.status(self.machine)["prompt"] == "self-test"
            rig.advance(200)
            assert rig.status(self.machine)["prompt"] != "self-test"
            assert rig.replays_exactly(), _IMPURE

    @contextmanager
    def _cabinet(self, folder: Path) -> Iterator[_WatchedRig]:
        with closing(_WatchedRig(folder, f"[{self.machine}]\n{self.settings}")) as rig:
            yield rig
        assert not rig.sim.violations, f"a chip or a servo was misused: {rig.sim.violations}"

    def _play(self, rig: Rig, moment: int | None = None, kind: Ending = "power") -> None:
        """One whole game, which must be recorded once."""
        chance, cut_in = Random(1), set[str | None]()
        for _ in range(_MOST_TURNS):
            status = rig.status(self.machine)
            if status["result"]:
                break
            # One cut for each position, or a turn that the cut undoes would never be made.
            fresh, boots = moment and status["position"] not in cut_in, rig.boots
            rig.cut_at, rig.cut_kind = rig.moments + (moment or 0) if fresh else None, kind
            self.take_turn(rig, chance)
            rig.wait(limit_s=60)
            if rig.boots > boots:
                cut_in.add(status["position"])
        rig.cut_at = None
        assert status["result"], f"no game ended in {_MOST_TURNS} turns: {status}"
        recorded = [(it["position"], it["result"]) for it in rig.games()]
        assert recorded == [(status["position"], status["result"])], f"recorded: {recorded}"
        assert not (faults := rig.status()["faults"]), faults
