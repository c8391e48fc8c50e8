"""Stand-ins for people, who know the rules of a game and nothing of its strategy."""

from random import Random


def wanderer(position, rng: Random):
    """Plays at random."""
    return rng.choice(position.legal_moves())


def blocker(position, rng: Random):
    """Takes a win and blocks a loss, and otherwise plays at random."""
    moves = position.legal_moves()
    opponent = position.play(moves[0]).to_move
    urgent = position.winning_moves(position.to_move) or position.winning_moves(opponent)
    return rng.choice(urgent or moves)


def planner(position, rng: Random):
    """Looks four plies ahead: makes a double threat if it can, and avoids allowing one."""
    if wins := position.winning_moves(position.to_move):
        return rng.choice(wins)
    safe = _safe_moves(position)
    if not safe:
        return blocker(position, rng)
    moves = rng.sample(list(safe), len(safe))
    for move in moves:
        if _cannot_stop(safe[move], position.to_move):
            return move
    for move in moves:
        after = safe[move]
        if not any(_cannot_stop(it, after.to_move) for it in _safe_moves(after).values()):
            return move
    return moves[0]


def _safe_moves(position):
    """The moves that leave the opponent no win at once, and where each leads."""
    results = {move: position.play(move) for move in position.legal_moves()}
    return {move: it for move, it in results.items() if not it.winning_moves(it.to_move)}


def _cannot_stop(position, attacker) -> bool:
    threats = position.winning_moves(attacker)
    return bool(threats) and bool(position.play(threats[0]).winning_moves(attacker))


MODELS = {"random": wanderer, "take and block": blocker, "four plies": planner}
