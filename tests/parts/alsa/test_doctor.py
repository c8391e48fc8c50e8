from types import SimpleNamespace

import pytest

from installer.boot_config import with_lines
from rpi_games.config.load import parse_config
from rpi_games.core.faults import Fault
from rpi_games.diagnose.boot_file import parse_boot_file
from rpi_games.diagnose.boot_filters import BOARDS
from rpi_games.diagnose.doctor import examine
from rpi_games.diagnose.overlays import judge
from rpi_games.hardware.cabinet import Hardware
from rpi_games.parts.alsa.cards import cards
from rpi_games.wiring.wiring_set import WiringSet
from tests.hardware.bench import Bench
from tests.parts.alsa.test_driver import alsa

STOCK = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n"
KERNEL = alsa(wiring="")
HDMI = alsa('card = "hdmi"', wiring="")
PIGPIO = alsa(wiring='servos.driver = "pigpio"\nsensors.pins = [2, 3, 4, 16, 17, 22, 23]')
PCA9685 = alsa('card = "jack"', wiring='servos.driver = "pca9685"')
SCREEN_ALONE = alsa()
PWM = "dtparam=spi=on\ndtoverlay=pwm-2chan,pin=12,func=4,pin2=13,func2=4\n"


def judged(config, board, text):
    boot = parse_boot_file("config.txt", lambda _: text, BOARDS[board])
    return [it for it in judge(parse_config(config), boot) if isinstance(it, Fault)]


@pytest.mark.parametrize(
    ("config", "board", "more", "found"),
    [
        (KERNEL, "pi3", "", ["audio-on dtparam=audio=off"]),
        (KERNEL, "pi4", "", ["audio-on dtparam=audio=off"]),
        (KERNEL, "zero2w", "", []),
        (KERNEL, "pi5", "", []),
        (PIGPIO, "pi4", "", []),
        (PCA9685, "pi4", "", []),
        (SCREEN_ALONE, "pi4", "", []),
        (SCREEN_ALONE, "zero2w", "dtoverlay=audremap,pins_18_19", []),
        (SCREEN_ALONE, "pi4", "dtoverlay=hifiberry-dac", []),
        (
            KERNEL,
            "zero2w",
            "dtoverlay=audremap",
            ["pin-conflict gpio12", "pin-conflict gpio13", "device-taken pwm"],
        ),
        (PIGPIO, "pi4", "dtoverlay=hifiberry-dac", ["device-taken pcm"]),
        (
            SCREEN_ALONE + "[relay-moe]",
            "pi5",
            "dtoverlay=max98357a,no-sdmode",
            ["pin-conflict gpio19", "pin-conflict gpio20", "pin-conflict gpio21"],
        ),
        (PCA9685, "pi4", "dtparam=audio=off", ["sound-output-off connect4.wiring.sound.card"]),
        (PCA9685, "pi5", "", ["sound-output-off connect4.wiring.sound.card"]),
        (PCA9685, "zero2w", "dtoverlay=audremap", []),
    ],
    ids=lambda it: it if isinstance(it, str) and "\n" not in it else "",
)
def test_only_what_clashes_is_found(config, board, more, found):
    ours = [it for it in parse_config(config).boot_lines() if "audio" not in it]
    faults = judged(config, board, "\n".join([STOCK, "dtoverlay=", *ours, more]))
    assert [f"{it.code} {it.part}" for it in faults] == found
    if more.startswith("dtoverlay"):
        assert all("USB or HDMI" in str(it.cure) for it in faults)


@pytest.mark.parametrize("config", [PIGPIO, PCA9685, SCREEN_ALONE], ids=range(3))
def test_the_installer_leaves_the_jack_on_where_nothing_clashes(config):
    assert "audio=off" not in with_lines(STOCK, parse_config(config).boot_lines())


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("dtoverlay=vc4-kms-v3d\n" + PWM + "dtparam=audio=off", []),
        ("dtoverlay=vc4-kms-v3d\ndtparam=audio=off\n" + PWM, ["sound-output-off"]),
        ("dtoverlay=vc4-kms-v3d,noaudio\n" + PWM, ["sound-output-off"]),
        (PWM, ["sound-output-off"]),
        (with_lines(STOCK, parse_config(HDMI).boot_lines()), []),
    ],
    ids=range(5),
)
def test_turning_the_jack_off_must_not_silence_hdmi(text, codes):
    assert [it.code for it in judged(HDMI, "pi4", text)] == codes


@pytest.mark.parametrize(
    ("faults", "codes"),
    [
        ([], []),
        (["connect4.sound-card-missing"], ["sound-card-missing"]),
        (["connect4.sound-card-busy"], ["sound-card-fails"]),
        (["pi.audio-denied"], ["no-permission"]),
    ],
    ids=str,
)
@pytest.mark.parametrize("in_service", [False, True])
def test_doctor_finds_what_is_wrong_with_the_card(faults, codes, in_service):
    bench = Bench(SCREEN_ALONE, faults=faults, start=in_service)
    hardware = bench.hardware if in_service else Hardware(bench.config, bench.host, bench.clock)
    found = examine(bench.config, bench.host, hardware)
    assert [it["code"] for it in found if not it["ok"]] == codes
    listed = any("Device (USB Audio Device)" in it["message"] for it in found)
    assert listed == (codes != ["sound-card-missing"])


def test_microphones_and_empty_sockets_are_no_cards():
    listing = (
        " 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n                      vc4-hdmi-0\n"
        " 1 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1\n                      vc4-hdmi-1\n"
        " 2 [C920           ]: USB-Audio - HD Pro Webcam C920\n       at usb-1.2, high speed\n"
        " 3 [sndrpihifiberry]: RPi-simple - snd_rpi_hifiberry_dac\n"
        "10 [UACDemoV10     ]: USB-Audio - UACDemoV1.0\n"
    )
    folders = {
        "/sys/class/drm": ["card1", "card1-HDMI-A-1", "card1-HDMI-A-2"],
        "/proc/asound/card2": ["id", "pcm0c"],
    }
    texts = {"/proc/asound/cards": listing, "/sys/class/drm/card1-HDMI-A-2/status": "connected\n"}
    files = SimpleNamespace(
        names=lambda it: folders.get(it, ["id", "pcm0p"]),
        read=lambda it: texts.get(it, "disconnected\n"),
    )
    best_first = sorted(cards(files), key=lambda it: it.rank)
    assert [it.name for it in best_first] == ["UACDemoV10", "sndrpihifiberry", "vc4hdmi1"]


def test_the_wiring_set_has_a_speaker_to_plug_in_and_no_amplifier():
    plans = WiringSet(parse_config(alsa('card = "usb"', wiring="")))
    assert "| 1 | USB speaker" in plans.readme() and "LM386" not in plans.readme()
    assert plans.config.devices()["connect4.wiring.sound.card"] == "alsa"
