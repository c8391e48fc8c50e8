"""The robot's tunes. Each goes with something on the screen, so that none needs to be heard."""

from rpi_games.machines.connect4.events import PlayTune

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def _tune(beat_s: float, score: str) -> PlayTune:
    """A score is notes such as `C5`, or `-` for a rest; `C5*3` lasts three beats."""
    notes = []
    for word in score.split():
        name, _, beats = word.partition("*")
        notes.append((0 if name == "-" else _hertz(name), round(beat_s * int(beats or 1), 3)))
    return PlayTune(tuple(notes))


def _hertz(name: str) -> int:
    return round(440 * 2 ** (int(name[1]) - 4 + _SEMITONES_FROM_A[name[0]] / 12))


TAP = _tune(0.02, "A5")
PLAYER_MOVE = _tune(0.05, "D5 A5")
ROBOT_MOVE = _tune(0.05, "A5 D5")
HINT = _tune(0.04, "A5 D6 E6*2")
NEW_GAME = _tune(0.07, "D5 G5 A5 D6*2")
REFUSED = _tune(0.06, "E4 - E4*2")
ATTENTION = _tune(0.1, "B5 G5 - B5 G5*2")
DONE = _tune(0.08, "G5 B5 D6*2")
WIN = _tune(0.08, "G5 D5 G5 B5*2 A5 B5 D6*2 - B5 E6*2 G6*5")
LOSS = _tune(0.12, "B5*2 G5 A5*2 E5 G5*2 D5*4")
DRAW = _tune(0.11, "E5 A5*2 - E5 A5*2 - G5 A5*3")
