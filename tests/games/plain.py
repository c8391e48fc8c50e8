"""Slow, obvious versions of the engines, written from the rules and sharing no code with them."""

from fractions import Fraction
from functools import cache
from random import Random

SOCKETS = {"JKLMN"[c] + "EFGHI"[r]: (c, r) for r in range(5) for c in range(5)}


def random_game(game, seed):
    """Every position of one game of random moves, either side starting."""
    rng = Random(seed)
    positions = [game.Position.parse("", rng.choice([game.PLAYER, game.MACHINE]))]
    while not positions[-1].over:
        positions.append(positions[-1].play(rng.choice(positions[-1].legal_moves())))
    return positions


@cache
def ends(socket, colour):
    c, r = SOCKETS[socket]
    falling = ((c + r) % 2 == 0) == (colour == "blue")
    points = ((c, r), (c + 1, r + 1)) if falling else ((c, r + 1), (c + 1, r))
    axis = 0 if colour == "blue" else 1
    return tuple({0: "start", 5: "end"}.get(point[axis], point) for point in points)


def reached(junction, sockets, colour):
    seen = {junction}
    while (
        more := {j for it in sockets if seen & {*ends(it, colour)} for j in ends(it, colour)} - seen
    ):
        seen |= more
    return frozenset(seen)


@cache
def joined(sockets: frozenset, colour):
    return "end" in reached("start", sockets, colour)


@cache
def wins_by_search(own: frozenset, other: frozenset, colour):
    """The sockets with which `colour`, to move, forces a line."""
    opponent = "red" if colour == "blue" else "blue"
    return {
        it
        for it in SOCKETS.keys() - own - other
        if joined(own | {it}, colour) or not wins_by_search(other, own | {it}, opponent)
    }


def exact_volts(pegs):
    """Kirchhoff's current law at every junction, solved in fractions."""
    blue = [it for it in pegs if pegs[it] == "blue"]
    links = {
        it: [reached(end, blue, "blue") for end in ends(it, "blue")]
        for it in SOCKETS
        if it not in pegs
    }
    fixed = {reached("start", blue, "blue"): 0, reached("end", blue, "blue"): 1}
    nodes = list({node for link in links.values() for node in link} | set(fixed))
    rows = {node: dict.fromkeys([*nodes, "="], Fraction(0)) for node in nodes}
    for socket, (a, b) in links.items():
        for here, there in ((a, b), (b, a)):
            conductance = Fraction(1, 3300 if socket == "LG" else 2200)
            rows[here][here] += conductance
            rows[here][there] -= conductance
    for node, volts in fixed.items():
        rows[node] = dict.fromkeys(nodes, Fraction(0)) | {node: Fraction(1), "=": Fraction(volts)}
    for node in nodes:
        pivot = rows[node][node] = rows[node][node] or Fraction(1)  # earths a floating part
        for other in nodes:
            if other != node and (factor := rows[other][node] / pivot):
                rows[other] = {it: rows[other][it] - factor * rows[node][it] for it in rows[node]}
    potential = {node: rows[node]["="] / rows[node][node] for node in nodes}
    return {socket: abs(potential[a] - potential[b]) for socket, (a, b) in links.items()}


def _runs(length):
    runs = (
        [(c + i * across, r + i * up) for i in range(length)]
        for c in range(7)
        for r in range(6)
        for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
    return [frozenset(run) for run in runs if all(0 <= c < 7 and 0 <= r < 6 for c, r in run)]


THREES, FOURS = _runs(3), _runs(4)
FOURS_THROUGH = {(c, r): [it for it in FOURS if (c, r) in it] for c in range(7) for r in range(6)}
CELL_VALUES = {cell: len(fours) for cell, fours in FOURS_THROUGH.items()} | {(3, 0): 15}


def cells(position, colour):
    grid = enumerate(position.grid)
    return frozenset((c, r) for c, stack in grid for r, it in enumerate(stack) if it == colour)


@cache
def worth(discs: frozenset):
    return sum(map(CELL_VALUES.get, discs)) + 10 * sum(three <= discs for three in THREES)


@cache
def minimax(own: frozenset, other: frozenset, depth, ply=1):
    """The value of each open column, numbered from 1, with no pruning."""
    values, taken = {}, own | other
    for c in range(7):
        cell = next(((c, r) for r in range(6) if (c, r) not in taken), None)
        if cell is None:
            continue
        discs = own | {cell}
        if any(four <= discs for four in FOURS_THROUGH[cell]):
            values[c + 1] = 10000 - ply
        elif len(taken) == 41:
            values[c + 1] = 0
        elif ply == depth:
            values[c + 1] = worth(discs) - worth(other)
        else:
            values[c + 1] = -max(minimax(other, discs, depth, ply + 1).values())
    return values
