"""With a catalogue and nothing else, the lamp machines and the self-tests show no English."""

import re
from gettext import NullTranslations
from random import Random

import pytest

from rpi_games.core.messages import speaking
from rpi_games.service.replay import replay
from tests.kits.lamps import people
from tests.kits.selftest.people import AtConnect4, AtDualLine, AtRelayMoe

# Sockets, columns, pins and a value of the config are the same in every language.
CODES = re.compile(r"[J-N][E-I]?|gpio\d+|rgb|bgr")


class Blots(NullTranslations):
    def pgettext(self, context, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda it: it[1] or "●", message)

    def npgettext(self, context, one, many, count):
        return self.pgettext(context, many)


def words_of(status):
    yield status.say
    yield from (fault.message for fault in status.faults)
    if progress := status.self_test:
        yield from (progress.step or "", progress.readings, *progress.unchecked)
        yield from progress.answers.values()
    if page := status.page:
        yield from (page.title, page.text, getattr(page, "step", ""))
        yield from (it.label for it in page.buttons)
        yield from (it.value for it in getattr(page, "readouts", ()))


def assert_no_english(rig, machine):
    """In any step of what the rig has recorded."""
    wiring = rig.config.machines[machine].wiring
    names = {*wiring.input_names(), *getattr(wiring, "LAMPS", ())}
    steps = [
        step
        for reel in rig.cabinet.station(machine).store.recorder.reels()
        for step in replay(machine, reel)
        if step.status and (machine != "connect4" or step.status.self_test)
    ]
    with speaking(Blots()):
        shown = {str(it) for step in steps for it in words_of(step.status)}
    assert sum("●" in text for text in shown) >= 5
    words = {word for text in shown for word in re.findall(r"[A-Za-z][\w-]*", text)}
    assert {word for word in words - names if not CODES.fullmatch(word)} == set()


@pytest.mark.parametrize("opponent", ["machine", "human"])
@pytest.mark.parametrize("machine", people.STEPS)
def test_whole_games(make_rig, machine, opponent):
    rig, chance = make_rig(f'[{machine}]\nopponent = "{opponent}"'), Random(1)
    people.finish(rig, machine, chance)
    people.clear_away(rig, machine)
    button = people.GO if machine == "dual-line" else "relay-moe.next-game"
    rig.press(button, hold_s=21)
    if machine == "dual-line":
        rig.peg("JE", "blue")
        rig.fault("dual-line.wire-MG-broken")
        rig.advance(1)
        people.end_faults(rig)
    people.finish(rig, machine, chance)
    assert_no_english(rig, machine)


def test_relay_moes_self_test(make_rig):
    rig = make_rig("[relay-moe]")
    for mistake in ("buttons-swapped", "lamps-swapped", "button-6-dead", "lamp-draw-dead"):
        rig.fault(f"relay-moe.{mistake}")
    AtRelayMoe(rig).whole_test(broken=["6"])
    assert_no_english(rig, "relay-moe")


def test_dual_lines_self_test(make_rig):
    rig = make_rig("[dual-line]")
    for mistake in ("sockets-swapped", "switch-KH-stuck", "wire-MG-broken"):
        rig.fault(f"dual-line.{mistake}")
    person = AtDualLine(rig)
    person.inputs()
    person.lamps()
    person.press("blue-go")
    rig.advance(2)
    person.gap("NH")
    rig.command("dual-line", "stop")
    assert len(person.found) == 5
    assert_no_english(rig, "dual-line")


def test_the_robots_self_test(make_rig):
    rig = make_rig("[connect4]")
    for mistake in ("touch-mirrored", "colours-swapped", "sensor-1-dead", "jam"):
        rig.fault(f"connect4.{mistake}")
    AtConnect4(rig).whole_test()
    assert_no_english(rig, "connect4")
