"""The real driver and panel on the simulated card."""

import struct
from itertools import pairwise

import pytest

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput
from rpi_games.hardware.parking import park
from rpi_games.machines.connect4.events import PlayTune
from rpi_games.parts.alsa.sim import SimCard
from rpi_games.sim.environment import Violation
from tests.hardware.bench import Bench
from tests.kits.selftest.people import AtConnect4

TUNE = PlayTune(((440, 0.3), (0, 0.1), (880, 0.3)))


def alsa(keys="", wiring="robot = false"):
    return f'[connect4.wiring]\n{wiring}\ntone = "alsa"\n[connect4.wiring.sound]\n{keys}\n'


def heard(bench, seconds):
    """Each pitch that lasts, to the nearest 20 Hz."""
    pitches = []
    for _ in range(round(seconds / 0.02)):
        bench.wait(0.02)
        pitches.append(round(bench.cabinet.scene()["tone_hz"] / 20) * 20)
    lasting = [a for a, b in pairwise(pitches) if a == b]
    return [it for n, it in enumerate(lasting) if lasting[n - 1 : n] != [it]]


def play(bench, tune=TUNE):
    bench.panels["connect4"].act(tune)


def card_of(bench):
    return bench.cabinet.worlds["connect4"].speaker


@pytest.mark.parametrize("card", ["auto", "usb", "hdmi", "jack", "UACDemoV10", "vc4hdmi1"])
def test_a_tune_is_heard_whole_on_each_kind_of_card(card):
    bench = Bench(alsa(f'card = "{card}"\nawake-s = 0'))
    play(bench)
    assert heard(bench, 1) == [440, 0, 880, 0]
    assert (bench.codes("connect4"), card_of(bench).stream) == ([], None)


def test_a_tune_takes_the_place_of_the_last_within_a_tenth_of_a_second():
    bench = Bench(alsa())
    play(bench)
    bench.wait(0.033)
    play(bench, PlayTune(((1200, 0.2),), volume=40))
    bench.wait(0.1)
    assert heard(bench, 1) == [1200, 0]


def test_the_card_is_kept_awake_after_a_tone_and_then_left_alone():
    bench = Bench(alsa("awake-s = 3"))
    assert card_of(bench).stream is None
    play(bench)
    bench.wait(3.5)
    assert card_of(bench).stream is not None
    bench.wait(0.5)
    assert card_of(bench).stream is None


@pytest.mark.parametrize("how", ["accident", "held up"])
def test_it_goes_on_after_an_underrun(how):
    bench = Bench(alsa())
    play(bench)
    bench.wait(0.1)
    if how == "accident":
        bench.cabinet.hand("fault", name="connect4.sound-underrun")
    else:
        bench.clock.sleep(0.2)
    assert heard(bench, 1) == [440, 0, 880, 0]
    assert bench.codes("connect4") == []


@pytest.mark.parametrize("from_the_start", [False, True])
@pytest.mark.parametrize(
    ("card", "fault", "code", "words"),
    [
        ("Speaker", "connect4.sound-card-missing", "sound-card-missing", "Speaker is not there"),
        ("vc4hdmi0", "connect4.sound-card-missing", "sound-card-missing", "vc4hdmi0"),
        ("auto", "connect4.sound-card-missing", "sound-card-missing", "there"),
        ("auto", "connect4.sound-card-busy", "sound-card-fails", "Device does not play: Device or"),
        ("auto", "pi.audio-denied", "no-permission", "-aG audio"),
    ],
)
def test_a_fault_names_the_card_and_clears_by_itself(card, fault, code, words, from_the_start):
    bench = Bench(alsa(f'card = "{card}"'), faults=[fault] * from_the_start)
    play(bench)
    bench.wait(0.1)
    bench.fault(fault)
    bench.wait(3)
    (found,) = bench.faults("connect4")
    assert (found.code, found.stops) == (code, False) and words in str(found.message)
    play(bench)
    bench.wait(0.1)
    bench.cabinet.hand("fault", name=fault, on=False)
    assert heard(bench, 3) == [0]  # no stale tune
    assert bench.codes("connect4") == []
    play(bench)
    assert heard(bench, 1) == [440, 0, 880, 0]


def test_a_card_that_hangs_is_one_fault_until_it_plays_again():
    bench = Bench(alsa())
    bench.fault("connect4.sound-card-stalled")
    play(bench, PlayTune(((0, 0.1),)))
    bench.wait(2)
    for _ in range(12):
        assert bench.codes("connect4") == ["sound-card-fails"]
        bench.wait(0.5)
    bench.fault("connect4.sound-card-stalled", on=False)
    bench.wait(2.5)
    assert bench.codes("connect4") == []


def test_a_stop_fades_the_note_out_and_a_kill_leaves_nothing_to_park():
    bench = Bench(alsa())
    for end in (lambda: bench.hardware.close(), bench.crash):
        play(bench)
        bench.wait(0.1)
        end()
        assert (heard(bench, 0.1), card_of(bench).stream) == ([0], None)
        assert park(bench.config, bench.host) == []
        bench.start()


def test_auto_moves_on_to_a_usb_speaker_and_never_quietly_back():
    bench = Bench(alsa(), faults=["connect4.sound-card-missing"], start=False)
    hdmi: SimCard = card_of(bench).neighbours[0]
    hdmi.connected = True
    bench.start()
    play(bench)
    bench.wait(0.1)
    assert round(hdmi.hz, -1) == 440
    bench.wait(1)
    bench.fault("connect4.sound-card-missing", on=False)
    play(bench)
    assert (heard(bench, 1), hdmi.stream) == ([440, 0, 880, 0], None)
    bench.fault("connect4.sound-card-missing")
    assert [it.part for it in bench.faults("connect4")] == ["Device"]


def test_the_simulated_card_hears_clicks_and_refuses_what_alsa_would():
    bench = Bench(alsa(), start=False)
    with pytest.raises(Violation, match="numbers change"):
        bench.host.open_pcm("hw:1", 48_000, 0.08)
    pcm = bench.host.open_pcm("sysdefault:CARD=Device", 48_000, 0.08)
    pcm.write(struct.pack("<hh", 9000, 9000) * 10)
    with pytest.raises(Violation, match="room for 3830"):
        pcm.write(bytes(4 * 3831))
    pcm.close()
    click, _, cut = bench.cabinet.violations
    assert "a click, from 0 to 9000" in click and "middle of a tone" in cut


@pytest.mark.parametrize(
    ("written", "card"),
    [
        ("USB", "usb"),
        ("default", "auto"),
        ("[Device         ]", "Device"),
        ("sysdefault:CARD=vc4hdmi0", "vc4hdmi0"),
        ("plughw:CARD=Device_1,DEV=0", "Device_1"),
    ],
)
def test_a_card_may_be_written_as_alsa_shows_it(written, card):
    assert parse_config(alsa(f'card = "{written}"')).machines["connect4"].wiring.sound.card == card


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (alsa("card = 1"), "1 is a number, which changes"),
        (alsa('card = "hw:1,0"'), "is a number"),
        (alsa('card = "USB Audio Device"'), "name in square brackets"),
        (alsa("card = 'file:FILE=|ls'"), "is no card"),
        (alsa("card = true"), "is no card"),
        (alsa('card = "Headphones"', wiring=""), "need the same PWM block"),
    ],
    ids=lambda it: it if "\n" not in it else "",
)
def test_a_mistake_is_refused_with_its_reason(text, words):
    with pytest.raises(BadInput, match=words):
        parse_config(text)


def test_the_volume_is_a_play_setting_and_the_self_test_knows_the_cure(make_rig):
    rig = make_rig(alsa())

    def loudest_in_self_test(volume):
        rig.set("connect4.volume", volume)
        person = AtConnect4(rig)
        person.skip_to("Sound")
        rig.advance(0.2)
        return person, max(rig.sim.worlds["connect4"].speaker.stream.to_come())

    _, full = loudest_in_self_test("100")
    person, half = loudest_in_self_test("50")
    assert half == pytest.approx(full / 4, rel=0.05) and half
    person.tap("No")
    assert "alsamixer" in person.progress["findings"][0]["cure"]
