"""Parts out of a full drawer. Any mix is refused with a reason, or is a cabinet that works."""

import json
import random
import re
from functools import cache

import pytest

from rpi_games.config.load import parse_config
from rpi_games.core import installed
from rpi_games.core.part_spec import ChosenSpec
from rpi_games.diagnose.doctor import examine
from rpi_games.errors import BadInput
from rpi_games.hardware.parking import park
from rpi_games.wiring.wiring_set import WiringSet
from tests.kits.lamps import people
from tests.machines.connect4.person import Person

SEEDS = range(40)
# What a hand can pull out, and the service can notice, with a word of the fault that names it.
PLUGS = {
    "screen-unplugged": "screen",
    "touch-dead": "touch",
    "servo-board-missing": "servo board",
    "sound-card-missing": "sound",
    "expander-missing": "expander",
}


def robot_keys(chance):
    display = chance.choice(("ili9341", "st7789", "ili9488", "framebuffer", "framebuffer"))
    keys = {
        "level": "easy",
        "table-mb": 8,
        "wiring.robot": chance.random() < 0.75,
        "wiring.tone": chance.choice(("gpio26", "alsa", "alsa", "none")),
        "wiring.display.driver": display,
        "wiring.display.invert": chance.random() < 0.3,
        "wiring.display.rotation": chance.choice((0, 180)),
        "wiring.servos.driver": chance.choice(("kernel", "pca9685")),
        "wiring.sensors.kind": chance.choice(("reflective", "break-beam")),
        "robot.mechanism": chance.choice(("ramp", "chute")),
    }
    if display == "framebuffer":
        keys |= {
            "wiring.display.simulated.size": chance.choice(("320x240", "480x320", "800x480")),
            "wiring.display.simulated.depth": chance.choice((16, 32)),
            "wiring.display.simulated.input": chance.choice(("capacitive", "resistive", "mouse")),
        }
    if chance.random() < 0.2:
        keys["wiring.sensors.adc"] = "spi1.2"
    if chance.random() < 0.4:
        keys["wiring.hopper.pin"] = chance.choice(("gpio14", "gpio14", "gpio2"))
    if keys["wiring.tone"] == "alsa":
        keys["wiring.sound.card"] = chance.choice(("auto", "usb", "hdmi", "jack"))
    return keys


def lamp_keys(chance, machine, first_led, on_strip):
    wiring = installed.machines()[machine].section().model_fields["wiring"].annotation
    lamps = {it: f"hall.{n}" for n, it in enumerate(wiring.LAMPS, first_led) if on_strip}
    lamps |= {it: "none" for it in wiring.OPTIONAL_LAMPS if chance.random() < 0.3}
    if chance.random() < 0.05:
        lamps[chance.choice(list(wiring.LAMPS))] = "none"
    return {f"wiring.lamps.{lamp}": line for lamp, line in lamps.items()}


def mix(seed):
    chance, tables = random.Random(seed), {}
    if chance.random() < 0.85:
        tables["connect4"] = robot_keys(chance)
    on_strip = chance.random() < 0.5
    for machine, first_led in (("relay-moe", 0), ("dual-line", 30)):
        if chance.random() < 0.35 or not tables:
            tables[machine] = lamp_keys(chance, machine, first_led, on_strip)
    if on_strip and tables.keys() - {"connect4"}:
        tables["strips.hall"] = {
            "chip": chance.choice(("ws2812", "apa102")),
            "select": chance.choice(("spi0.0", "spi0.0", "spi0.0", "spi1.2")),
        }
    return "".join(
        f"[{name}]\n" + "".join(f"{key} = {json.dumps(it)}\n" for key, it in keys.items())
        for name, keys in tables.items()
    )


@cache
def refusal(seed):
    try:
        parse_config(mix(seed))
    except BadInput as error:
        return str(error)
    return None


def test_the_mixes_that_work_have_every_part_and_others_are_refused():
    sound = " ".join(mix(seed) for seed in SEEDS if not refusal(seed))
    chosen = {name for name, it in installed.parts().items() if isinstance(it, ChosenSpec)}
    # pigpio needs its daemon, and the speaker is spelt as its pin.
    words = (chosen - {"pigpio", "speaker"}) | {"gpio26", "ws2812", "apa102", "break-beam", "mouse"}
    assert [it for it in words if f'"{it}"' not in sound] == []
    assert 5 < sum(bool(refusal(seed)) for seed in SEEDS) < len(SEEDS) / 2


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mix_is_refused_with_a_reason_or_works(make_rig, seed):
    if reason := refusal(seed):
        for line in reason.splitlines()[1:] or [reason]:
            assert re.search(r"[\w.-]+: .+\. [A-Z].+\.$", line), "a key, a cause and a cure"
        return
    chance, rig = random.Random(seed), make_rig(mix(seed), seed)
    assert rig.fault_codes() == []
    findings = examine(rig.config, rig.sim.host, rig.cabinet.hardware)
    assert [it for it in findings if not it["ok"]] == []
    assert WiringSet(rig.config).broken == {}

    switches = [it["name"] for it in rig.sim.faults() if it["name"].partition(".")[2] in PLUGS]
    if switches:
        pull_out_and_put_back(rig, chance.choice(switches))
    machine = chance.choice(list(rig.config.machines))
    if machine == "connect4":
        blank = rig.screenshot()
        assert Person(rig).finish_game(min)
        assert rig.screenshot() != blank
    else:
        people.finish(rig, machine, chance)
        assert people.board_is_true(rig, machine)
    assert [bool(it["result"]) for it in rig.games()] == [True]

    rig.stop("kill")
    assert park(rig.config, rig.sim.host) == []
    scene = rig.sim.scene()
    assert (scene["lamps"], scene.get("ramp_us"), scene.get("release_us")) == ([], None, None)


def pull_out_and_put_back(rig, switch):
    rig.fault(switch)
    rig.advance(3)
    told = " ".join(it["message"] for it in rig.status()["faults"])
    assert PLUGS[switch.partition(".")[2]] in told.lower(), told
    rig.fault(switch, on=False)
    rig.advance(3)
    assert rig.fault_codes() == []
