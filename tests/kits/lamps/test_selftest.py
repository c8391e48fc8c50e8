"""The self-test that a lamp machine gets without writing one."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.kits.selftest.people import Person
from tests.process import until

SPEC = """
from pydantic import Field

from rpi_games.config.section import Section
from rpi_games.core.machine import Status
from rpi_games.games import relay_moe
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.kits.lamps.game import LampGame
from rpi_games.kits.lamps.machine import LampMachine
from rpi_games.kits.lamps.spec import LampMachineSpec
from rpi_games.machines.relay_moe import RelayMoeSpec
from dataclasses import dataclass, field


class Wiring(PanelWiring):
    LAMPS = {{name: f"gpio{{20 + n}}" for n, name in enumerate({lamps})}}
    BUTTONS = {{name: f"gpio{{pin}}" for pin, name in zip((4, 5, 6, 17), {buttons})}}


class TallySection(Section):
    level: str = "cams"
    wiring: Wiring = Field(default_factory=lambda: Wiring.model_validate({{}}))


@dataclass(kw_only=True)
class Presses(LampGame):
    count: int = 0


@dataclass(kw_only=True)
class Tally(LampMachine[TallySection]):
    GAME, SAVED = relay_moe, Presses
    settings: TallySection
    game: Presses = field(default_factory=Presses)

    def on_press(self, button):
        self.game.count += 1

    def new_game(self):
        pass

    def game_status(self):
        return Status(self.level, position=str(self.game.count))


class Spec(LampMachineSpec):
    title = "Tally"
    game, brain, terminal = RelayMoeSpec.game, RelayMoeSpec.brain, RelayMoeSpec.terminal

    def section(self):
        return TallySection

    def machine(self):
        return Tally
"""
LAMPS, BUTTONS = ("north", "east", "south", "west"), ("a", "b", "c", "d")


@pytest.fixture
def tally(plug_in, make_rig):
    def build(lamps=LAMPS, buttons=BUTTONS):
        plug_in("tally", SPEC.format(lamps=lamps, buttons=buttons))
        return make_rig("[tally]")

    return build


class AtTally(Person):
    def __init__(self, rig, start=True):
        super().__init__(rig, "tally", start)

    def try_buttons(self, buttons=BUTTONS):
        self.wait_out("Buttons at rest")
        for button in buttons:
            self.press(button)
        self.wait_out("Buttons")

    def whole_test(self, working=BUTTONS):
        self.try_buttons()
        yes, dark, other, *_ = working
        for lamp in LAMPS:
            self.press({lamp: yes, None: dark}.get(self.lit(), other))
        assert self.progress["done"]

    @property
    def problems(self):
        return [it["problem"] for it in self.progress["findings"]]


def test_a_sound_panel_passes_from_its_own_buttons_and_keeps_its_game(tally):
    rig = tally()
    rig.press("tally.c")
    rig.stop("power")
    rig.hand("hold", button="tally.a")
    rig.boot()
    person = AtTally(rig, start=False)
    assert rig.lamps("tally") == set(LAMPS)
    rig.hand("release", button="tally.a")
    person.whole_test()
    assert (person.found, person.progress["unchecked"]) == ([], [])
    assert rig.watch("tally", 1) == [set(LAMPS)]
    person.press("b")
    rig.wait()
    assert (person.progress, rig.status("tally")["position"]) == (None, "1")
    assert rig.replays_exactly()


@pytest.mark.parametrize(
    ("mistakes", "working", "problems"),
    [
        (["buttons-swapped"], "abcd", ["Buttons a and b are swapped."]),
        (["lamps-swapped"], "abcd", ["Lamps north and east are swapped."]),
        (
            ["buttons-swapped", "lamps-swapped"],
            "abcd",
            ["Buttons a and b are swapped.", "Lamps north and east are swapped."],
        ),
        (["button-a-dead"], "bcd", ["Button a gave no signal."]),
        (["button-b-stuck"], "acd", ["Button b stays down."]),
        (["lamp-south-dead"], "abcd", ["Lamp south does not light as it should."]),
        (
            ["lamps-swapped", "lamp-east-dead"],
            "abcd",
            [
                "Lamp north does not light as it should.",
                "Another lamp is wired to the pin of east.",
            ],
        ),
    ],
    ids=str,
)
def test_each_mistake_is_named(tally, mistakes, working, problems):
    rig = tally()
    for mistake in mistakes:
        rig.fault(f"tally.{mistake}")
    person = AtTally(rig)
    person.whole_test(working)
    assert person.problems == problems
    assert rig.replays_exactly()


def test_each_button_that_answers_lights_one_more_lamp(tally):
    person = AtTally(tally())
    person.wait_out("Buttons at rest")
    person.press("a")
    person.press("b")
    shown = set(map(frozenset, person.rig.watch("tally", 1)))
    assert shown == {frozenset(LAMPS[:2]), frozenset(LAMPS[:3])}


def test_it_says_which_buttons_answer_and_the_verdict_points_at_the_suspect(tally):
    rig = tally()
    rig.fault("tally.button-b-dead")
    person = AtTally(rig)
    person.try_buttons()
    assert rig.status("tally")["say"] == (
        "Lamp 1 of 4: is north lit, and no other? If so, press a. "
        "If none is, or several are, press c. If another is instead, press d."
    )
    for button in "acaa":
        person.press(button)
    shown = set(map(frozenset, rig.watch("tally", 1)))
    assert shown == {frozenset(["west"]), frozenset(["west", "east"])}


def test_with_one_button_the_terminal_gives_the_other_answers(tally):
    rig = tally(buttons=("a",))
    person = AtTally(rig)
    person.wait_out("Buttons at rest")
    assert rig.status("tally")["say"] == "Press a."
    person.press("a")
    person.wait_out("Button")
    person.press("a")
    for word in ("other", "yes", "other"):
        rig.command("tally", word)
    assert person.problems == ["Lamps east and west are swapped."]


def test_two_lamps_out_of_place_are_no_swap_until_all_were_seen(tally):
    person = AtTally(tally())
    person.skip_to("Lamps")
    for word in ("other", "other", "skip"):
        person.rig.command("tally", word)
    assert person.found == [("miswired", "north"), ("miswired", "east")]


@pytest.mark.parametrize("panel", [{"lamps": ()}, {"buttons": ()}], ids=str)
def test_half_a_panel_is_tested_too(tally, panel):
    rig = tally(**panel)
    person = AtTally(rig)
    person.try_buttons(panel.get("buttons", BUTTONS))
    for _ in panel.get("lamps", LAMPS):
        rig.command("tally", "yes")
    assert person.progress["done"] and person.found == []


def test_from_the_command_line(plug_in, service):
    plug_in("tally", SPEC.format(lamps=LAMPS, buttons=BUTTONS))
    config = service.folder / "config.toml"
    config.write_text("[tally]")
    service.start("--config", config)
    typed, keyboard = os.pipe()

    def step():
        return service.ask("status")["machines"]["tally"].get("self_test", {}).get("number")

    def type_after_the_first_step():  # which ends by itself, and may or may not take a word
        with open(keyboard, "w") as keys:
            until(lambda: step() == 2)
            keys.write("s\ny\nd\ny\ny\n")

    with ThreadPoolExecutor(1) as hands, open(typed) as stdin:
        hands.submit(type_after_the_first_step)
        ran = service.run("selftest", "tally", stdin=stdin)
    assert ran.returncode == 1
    assert "Lamp east does not light as it should." in ran.stdout
