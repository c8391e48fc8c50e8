from collections import Counter
from functools import cache
from random import Random

import pytest

from rpi_games.errors import BadInput
from rpi_games.games import relay_moe
from rpi_games.games.relay_moe import Position, revolution
from rpi_games.games.relay_moe.position import ROWS
from rpi_games.games.relay_moe.tree import scores

TURNS = pytest.mark.parametrize("turns", range(4))
MOE_STARTS = Position(first="red")


def reply(position, case, turns):
    return relay_moe.choose(position, "cams", Random(0), case=case, quarter_turns=turns)


def positions_facing(case, turns):
    """Every position in which Moe can come to move, whoever starts, with its answer."""
    waiting = [MOE_STARTS, *(Position((square,)) for square in range(1, 10))]
    while waiting:
        if not (position := waiting.pop()).over:
            choice = reply(position, case, turns)
            yield position, choice
            after = position.play(choice.move)
            waiting += map(after.play, after.legal_moves())


def player_forces_win(position, case, turns):
    if position.over:
        return position.winner == "green"
    moe = position.to_move == "red"
    moves = [reply(position, case, turns).move] if moe else position.legal_moves()
    return any(player_forces_win(position.play(it), case, turns) for it in moves)


def winning_openings(case, turns):
    return sum(player_forces_win(Position((it,)), case, turns) for it in range(1, 10))


@cache
def plain_score(own, other):
    if any(other.issuperset(row) for row in ROWS):
        return -1
    free = set(range(1, 10)) - own - other
    return max((-plain_score(other, own | {it}) for it in free), default=0)


def test_all_5478_boards_are_scored_as_plain_minimax_scores_them():
    boards, waiting = set(), [Position()]
    while waiting:
        position = waiting.pop()
        own = position.held(position.to_move)
        other = frozenset(position.moves) - own
        if (own, other) not in boards:
            boards.add((own, other))
            moves = position.legal_moves()
            assert scores(position) == {it: -plain_score(other, own | {it}) for it in moves}
            waiting += map(position.play, moves)
    assert len(boards) == 5478


@TURNS
def test_case_a_never_loses_nor_lets_a_forced_win_slip(turns):
    for position, choice in positions_facing("A", turns):
        score = scores(position)
        assert score[choice.move] == max(score.values()) >= 0


@TURNS
def test_case_b_can_be_beaten_in_every_game(turns):
    assert winning_openings("B", turns) == 9
    assert player_forces_win(MOE_STARTS, "B", turns)


@TURNS
def test_case_c_can_be_beaten_whoever_starts_but_not_after_every_opening(turns):
    assert 0 < winning_openings("C", turns) < 9
    assert player_forces_win(MOE_STARTS, "C", turns)


@TURNS
def test_case_d_can_be_beaten_only_by_starting_well(turns):
    assert 0 < winning_openings("D", turns) < 9
    assert not player_forces_win(MOE_STARTS, "D", turns)


@TURNS
@pytest.mark.parametrize("case", "ABCD")
def test_the_drum_wins_else_blocks_and_b_and_c_shun_the_centre(case, turns):
    for position, choice in positions_facing(case, turns):
        wins, blocks = position.winning_moves("red"), position.winning_moves("green")
        assert choice.mind["step"] == ("win" if wins else "block" if blocks else "case")
        if wins or blocks:
            assert choice.move in (wins or blocks)
        elif case in "BC" and len(position.moves) < 8:
            assert choice.move != 5


def test_the_articles_example():
    choice = reply(Position.parse("517394", first="red"), "B", 0)
    assert choice.move == 8
    assert choice.mind == {"winning": [8], "blocking": [2], "step": "win", "case": "B", "turns": 0}


def test_the_lowest_square_moves_round_with_the_board():
    assert [reply(MOE_STARTS, "B", turns).move for turns in range(4)] == [2, 6, 8, 4]
    assert [reply(MOE_STARTS, "C", turns).move for turns in range(4)] == [1, 3, 9, 7]


@pytest.mark.parametrize(("level", "case"), [("perfect", "A"), *zip("ABCD", "ABCD", strict=True)])
def test_a_fixed_level_ignores_the_cams(level, case):
    assert relay_moe.choose(MOE_STARTS, level, Random(0), case="C").mind["case"] == case


@pytest.mark.parametrize(
    "shares", [relay_moe.SHARES, {"A": 0, "B": 1, "C": 0, "D": 0}, {"A": 0.1, "B": 0.7, "D": 0.3}]
)
def test_each_case_comes_within_one_game_of_its_share(shares):
    for seed in range(200):
        cases = revolution(Random(seed), shares)
        assert len(cases) == 60
        for case in "ABCD":
            assert abs(cases.count(case) - 60 * shares.get(case, 0) / sum(shares.values())) < 1


def test_revolutions_are_shuffled_and_fair_in_the_long_run():
    revolutions = [revolution(Random(seed)) for seed in range(300)]
    assert {it[0] for it in revolutions} == set("ABCD")
    counts = Counter("".join(revolutions))
    assert {case: round(count / 180) for case, count in counts.items()} == relay_moe.SHARES


@pytest.mark.parametrize("shares", [{}, {"A": 0}, {"A": 2, "B": -1}, {"E": 1}])
def test_senseless_shares_are_refused(shares):
    with pytest.raises(BadInput, match="shares"):
        revolution(Random(0), shares)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("50", "move 2: '0' is not a square"), ("515", "5 is taken"), ("142536", "move 6: .* over")],
)
def test_a_bad_position_names_its_move(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        Position.parse(text)
