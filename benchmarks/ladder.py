"""Measures every level against the model players and against the level below it.

    python benchmarks/ladder.py [--games 1000] [MACHINE ...]

Prints the tables of docs/opponents.md, and exits with 1 if a ladder breaks one of its promises.
"""

import argparse
import sys
from collections import Counter
from itertools import pairwise
from random import Random

from model_players import MODELS

from rpi_games.games import GAMES, Adaptive

BELOW = "the level below"


def seat(game, who, rng):
    """A level or a model player, ready for one game, as a function from position to move."""
    if who in MODELS:
        return lambda position: MODELS[who](position, rng)
    options = game.deal(rng)
    return lambda position: game.choose(position, who, rng, **options).move


def match(machine: str, level: str, challenger: str, games: int) -> Counter:
    """How often the result was "player" (the challenger), "draw" and "machine"."""
    game, results = GAMES[machine], Counter()
    adaptive = Adaptive(game.LADDER)
    for number in range(games):
        rng = Random(f"{machine} {level} {challenger} {number}")
        seats = {
            game.PLAYER: seat(game, challenger, rng),
            game.MACHINE: seat(game, adaptive.level(rng) if level == "adaptive" else level, rng),
        }
        position = game.Position.parse("", game.MACHINE if number % 2 else game.PLAYER)
        while not position.over:
            position = position.play(seats[position.to_move](position))
        result = {game.PLAYER: "player", game.MACHINE: "machine", None: "draw"}[position.winner]
        adaptive = adaptive.after(result)
        results[result] += 1
    return results


def measure(machine: str, games: int) -> dict[str, dict[str, Counter]]:
    ladder = GAMES[machine].LADDER
    below = {upper: lower for lower, upper in pairwise(ladder)}
    print(f"| `{machine}` | {' | '.join([*MODELS, BELOW])} |\n{'|---' * (len(MODELS) + 2)}|")
    table = {}
    for level in (*ladder, "adaptive"):
        row = table[level] = {model: match(machine, level, model, games) for model in MODELS}
        if level in below:
            row[BELOW] = match(machine, level, below[level], games)
        cells = [
            " / ".join(str(row[it][key]) for key in ("player", "draw", "machine"))
            if it in row
            else ""
            for it in (*MODELS, BELOW)
        ]
        print(f"| `{level}` | {' | '.join(cells)} |", flush=True)
    print()
    return table


def lead(results: Counter) -> int:
    return results["machine"] - results["player"]


def broken_promises(ladder, table):
    for lower, upper in pairwise(ladder):
        gain = sum(lead(table[upper][it]) - lead(table[lower][it]) for it in MODELS)
        if gain <= 0 or lead(table[upper][BELOW]) < 0:
            yield f"{upper} is no stronger than {lower}"
    gentle = table["beginner"]["take and block"]
    if gentle["player"] < 0.6 * gentle.total():
        yield "take and block wins under 60 % against beginner"
    for model in MODELS:
        results = table["adaptive"][model]
        share = results["player"] / max(results["player"] + results["machine"], 1)
        if lead(table["beginner"][model]) < 0 and not 0.35 <= share <= 0.65:
            yield f"{model} wins {share:.0%} of its decisive games against adaptive"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("machines", nargs="*", metavar="MACHINE", help=", ".join(GAMES))
    parser.add_argument("--games", type=int, default=1000, help="games for each pair")
    arguments = parser.parse_args()
    if unknown := set(arguments.machines) - set(GAMES):
        parser.error(f"no such machine: {', '.join(unknown)}")
    print("The challenger's wins / draws / losses.\n")
    problems = [
        f"{machine}: {problem}"
        for machine in arguments.machines or GAMES
        for problem in broken_promises(GAMES[machine].LADDER, measure(machine, arguments.games))
    ]
    print("\n".join(problems) or "Every promise holds.")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
