"""The robot in recordings of version 1."""

from rpi_games.core.events import Answer
from rpi_games.core.plain import Json, dump, load
from rpi_games.core.version1 import Version1
from rpi_games.machines.connect4.play.questions import (
    AboutGame,
    ColumnChosen,
    ColumnsFound,
    KeyMove,
    Question,
)


class RobotVersion1(Version1):
    def answer(self, token: int, at_s: float, answer: Json) -> Answer:
        stamp = {"token": token, "at_s": at_s}
        if "probe_us" in answer:
            return load(ColumnsFound, stamp | {"estimate": answer})
        return load(ColumnChosen if "column" in answer else KeyMove, stamp | answer)

    def question(self, question: Question, machine: object) -> Json:
        asked: Json = dump(question)
        return (
            asked if isinstance(question, AboutGame) else {"kind": "calibration", "findings": asked}
        )
