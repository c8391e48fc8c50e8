"""Answers Dual Line's questions: the next move, or where a game turned."""

from random import Random

from rpi_games.games import Stop, dual_line
from rpi_games.games.dual_line.position import BLUE, Position
from rpi_games.machines.base import Brain, Json


class DualLineBrain(Brain):
    def answer(self, question: Json, stop: Stop) -> Json:
        handicap = question["handicap"]
        if "review" in question:
            review = dual_line.review(Position.parse(question["review"]), handicap=handicap)
            return {"turning_point": review.turning_point and vars(review.turning_point)}
        if question["position"] is None:
            position = Position.from_pegs(question["pegs"], BLUE)
        else:
            position = Position.parse(question["position"])
        chance = Random(question["seed"])
        choice = dual_line.choose(position, question["level"], chance, handicap=handicap)
        return {"move": choice.move, "mind": choice.mind}
