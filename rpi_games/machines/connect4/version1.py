"""The robot in saved games and recordings of version 1, when `Play` had flags for its phases."""

from typing import ClassVar

from rpi_games.core.events import Answer
from rpi_games.core.plain import Json, dump, load
from rpi_games.core.version1 import Version1
from rpi_games.machines.connect4.play import phases, questions
from rpi_games.machines.connect4.play.game import RobotGame


def saved_game(saved: Json) -> Json:
    """As version 2 has it. Raises ValueError if it lacks something."""
    try:
        old = saved["standing"]
        visitor = _visitor(old, saved["chosen"])
        new = {"phase": _saved_phase(old), "record": _record(old), "visitor": visitor}
    except (KeyError, TypeError) as error:
        raise ValueError(f"the saved game is not whole: {error}") from None
    return {**saved, **old, **new, "version": 2}


class RobotVersion1(Version1):
    FIRST_WORDING: ClassVar = {
        "connect4.let-discs-out": (
            "Let all the discs out, and put the yellow ones back in the hopper."
        ),
        "connect4.test.is-picture-right": (
            "Is the picture the right way up, and each bar the colour that it names?"
        ),
        "connect4.no-discs": "I see no discs. Check the release, ramp and sensors.",
        "connect4.drop-then-tap": "Drop there, then tap it twice.",
        "sensor.dead": "Sensor {names} saw nothing.",
        "self-test.and": "{first}, {second}",
    }

    def state(self, state: Json, self_test: bool) -> Json:
        if self_test:
            return state
        old = state["play"]
        new = {"phase": _phase(old), "dialog": _dialog(old), "record": _record(old)}
        visitor = _visitor(old, state["menus"]["chosen"])
        return state | {
            "play": old | new,
            "visitor": visitor,
            "current_calibration": state["build"],
        }

    def answer(self, token: int, at_s: float, answer: Json) -> Answer:
        stamp = {"token": token, "at_s": at_s}
        if "probe_us" in answer:
            return load(questions.ColumnsFound, stamp | {"estimate": answer})
        kind = questions.ColumnChosen if "column" in answer else questions.KeyMove
        return load(kind, stamp | answer)

    def question(self, question: questions.Question, machine: object) -> Json:
        asked: Json = dump(question)
        about_game = isinstance(question, questions.AboutGame)
        return asked if about_game else {"kind": "calibration", "findings": asked}


def _saved_phase(old: Json) -> Json | None:
    if old["doubts"]:
        return {"kind": "doubting", "cells": old["doubts"]}
    move = {"column": old["aim"], "jammed_before": old.get("jammed", False)}
    if old["stall"]:
        return {"kind": "stalled", "why": old["stall"], **move}
    return None if old["aim"] is None else {"kind": "aimed", **move}


def _phase(old: Json) -> Json | phases.Phase:
    game, thinking = load(RobotGame, old["game"]), old["thinking"] is not None
    if saved := _saved_phase(old):
        return saved
    if game.robots_turn:
        return phases.Choosing(thinking)
    if game.persons_turn:
        return phases.PersonsTurn(old["marked"], old["hint"], thinking)
    return {"kind": "reviewing" if thinking or old["turning"] else "over", "found": old["turning"]}


def _dialog(old: Json) -> phases.Dialog | None:
    if old["draft"]:
        return phases.Correcting(tuple(old["draft"]), old["draft_turn"])
    return phases.Emptying() if old["emptying"] else None


def _record(old: Json) -> str:
    return "stale" if old["record_stale"] else "written" if old["recorded"] else "none"


def _visitor(old: Json, chosen: Json) -> Json:
    return {"chosen": chosen, "rung": old["rung"], "rung_level": old["rung_level"]}
