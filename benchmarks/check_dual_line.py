"""Checks Dual Line's engine against positions worked out elsewhere.

    python benchmarks/check_dual_line.py dual-line.jsonl

Each line is a JSON object with `position` and `winner`, and for an unfinished game `to_move`,
`winning` (the sockets that win by force), `analogue` (those that tie for the highest voltage) and
`volts` (a fraction such as "5/21" for each free socket). Voltages must match to the last bit.
"""

import argparse
import json
import sys
from fractions import Fraction

from rpi_games.games import dual_line


def differences(known: dict) -> list[str]:
    position = dual_line.Position.parse(known["position"])
    agrees = {"winner": position.winner == known["winner"]}
    if known["winner"] is None:
        analysis = dual_line.analyse(position)
        moves = analysis["moves"]
        agrees |= {
            "to_move": position.to_move == known["to_move"],
            "winning": {it for it in moves if moves[it]["outcome"] == "win"} == {*known["winning"]},
            "analogue": {*analysis["analogue"]} == {*known["analogue"]},
            "volts": {it: moves[it]["volts"] for it in moves}
            == {it: float(Fraction(volts)) for it, volts in known["volts"].items()},
        }
    return [field for field in agrees if not agrees[field]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=argparse.FileType(encoding="utf-8"))
    with parser.parse_args().file as file:
        positions = [json.loads(line) for line in file if line.strip()]
    wrong = 0
    for known in positions:
        if fields := differences(known):
            wrong += 1
            print(f"{known['position'] or '-'}: differs in {', '.join(fields)}")
    print(f"{len(positions) - wrong} of {len(positions)} positions agree.")
    return bool(wrong or not positions)


if __name__ == "__main__":
    sys.exit(main())
