from rpi_games.machines.connect4.events import PlayTune
from tests.hardware.bench import Bench


def test_a_tune_plays_its_notes_and_the_next_replaces_it():
    bench = Bench("[connect4]")
    panel, heard = bench.panels["connect4"], []
    panel.act(PlayTune(((440, 0.2), (0, 0.2), (1760, 0.2), (880, 9))))
    bench.wait(0.1)
    for _ in range(4):
        heard.append(bench.cabinet.scene()["tone_hz"])
        bench.wait(0.2)
    panel.act(PlayTune(((220, 0.1),)))
    heard.append(bench.cabinet.scene()["tone_hz"])
    bench.wait(0.2)
    heard.append(bench.cabinet.scene()["tone_hz"])
    panel.act(PlayTune(((220, 9),)))
    panel.close()
    assert [*heard, bench.cabinet.scene()["tone_hz"]] == [440, 0, 1760, 880, 220, 0, 0]
