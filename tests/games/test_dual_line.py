from fractions import Fraction
from random import Random

import pytest

from rpi_games.errors import BadInput
from rpi_games.games import dual_line
from rpi_games.games.dual_line import SOCKETS, Position
from rpi_games.games.dual_line.network import solve
from rpi_games.games.dual_line.opponents import forced_wins
from tests.games import plain

ARTICLES_DEFEAT = "bLG rJE bJF rNF bKF rMH bNG rMG bLF rMF bME rNE bLI rMI"


class FirstOfEquals(Random):
    def choice(self, seq):
        return seq[0]


def held(position, colour):
    return frozenset(it for it, peg in position.pegs.items() if peg == colour)


@pytest.mark.parametrize("text", ["bLG rJE", "BLG,rje", " blg ,\tRJe ", "bLGrJE"])
def test_notation_is_free_and_comes_out_canonical(text):
    assert str(Position.parse(text)) == "bLG rJE"


def test_the_other_colour_is_to_move_and_blue_on_an_empty_board():
    assert [Position.parse(it).to_move for it in ("-", "bLG", "rLG")] == ["blue", "red", "blue"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("LG", "move 1: 'LG' is not a peg"),
        ("bLG rGL", "move 2: 'GL' is not a socket"),
        ("bLG bJE", "move 2: BLUE moves twice"),
        ("bLG rLG", "move 2: LG is taken"),
        (ARTICLES_DEFEAT + " bJI", "move 15: the game is already over"),
    ],
)
def test_a_bad_position_names_its_move(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        Position.parse(text)


def test_a_line_is_seen_as_soon_as_it_is_made_and_has_no_spare_peg():
    for seed in range(100):
        *before, end = plain.random_game(dual_line, seed)
        line = frozenset(end.line)
        assert not plain.joined(held(before[-1], end.winner), end.winner)
        assert end.moves[-1] in before[-1].winning_moves(end.winner)
        assert line <= held(end, end.winner) and plain.joined(line, end.winner)
        assert not any(plain.joined(line - {it}, end.winner) for it in line)


def test_the_network_equals_an_exact_solve_to_the_last_bit():
    for seed in range(12):
        for position in plain.random_game(dual_line, seed)[:-1]:
            exact, network = plain.exact_volts(position.pegs), solve(position)
            assert network.volts == {it: float(volts) for it, volts in exact.items()}
            assert {*network.ties} == {it for it in exact if exact[it] == max(exact.values())}


def test_the_machine_opens_in_the_centre_or_under_the_handicap_at_mg():
    choice = dual_line.choose(Position(), "analogue", Random(0))
    assert (choice.move, choice.mind["volts"]["LG"]) == ("LG", float(Fraction(5, 21)))
    assert dual_line.choose(Position(), "analogue", Random(0), handicap=True).move == "MG"


@pytest.mark.parametrize("level", dual_line.LADDER)
def test_the_handicap_bars_the_centre_for_the_opening_only(level):
    moves = {dual_line.choose(Position(), level, Random(n), handicap=True).move for n in range(60)}
    assert "LG" not in moves
    assert "LG" in Position.parse("bMG").legal_moves(handicap=True)


def red_lines_of_five(junction="start", line=()):
    if junction == "end":
        yield line
    for socket, (_, row) in plain.SOCKETS.items():
        if row == len(line) and junction in (ends := plain.ends(socket, "red")):
            yield from red_lines_of_five(ends[ends[0] == junction], (*line, socket))


def test_the_articles_own_test_forces_the_machine_into_the_gap():
    pairs = [("KE", "LE"), ("ME", "NE"), ("JI", "KI"), ("LI", "MI")]
    partner = dict(pairs) | {b: a for a, b in pairs}
    gaps = set()
    for line in red_lines_of_five():
        for gap in line:
            pegs = {it: "red" for it in line if it != gap}
            if gap in partner:
                assert {*solve(Position.from_pegs(pegs, "blue")).ties} == {gap, partner[gap]}
                pegs[partner[gap]] = "blue"
            assert solve(Position.from_pegs(pegs, "blue")).ties == (gap,)
            gaps.add(gap)
    assert gaps == set(SOCKETS)


def test_the_analogue_machine_can_be_beaten_by_the_articles_line():
    position = Position()
    for peg in ARTICLES_DEFEAT.split():
        assert peg[0] == "r" or peg[1:] in solve(position).ties
        position = position.play(peg[1:])
    assert position.winner == "red"


def test_sixteen_first_replies_beat_the_analogue_machine_whatever_its_ties():
    known = {}

    def red_wins(position):  # with BLUE to move
        key = position.blue, position.red
        if key not in known:
            known[key] = not forced_wins(position) or all(
                not after.over and any(red_wins(after.play(it)) for it in after.legal_moves())
                for after in map(position.play, solve(position).ties)
            )
        return known[key]

    opened = Position.parse("bLG")
    assert sum(red_wins(opened.play(it)) for it in opened.legal_moves()) == 16


def test_the_analogue_machine_draws_lots_among_ties():
    position = Position.from_pegs(dict.fromkeys(["LF", "LG", "LH", "LI"], "red"), "blue")
    moves = {dual_line.choose(position, "analogue", Random(n)).move for n in range(20)}
    assert moves == {"KE", "LE"}


def test_the_winning_openings():
    assert " ".join(forced_wins(Position())) == "KE LE ME NE LF MF LG KH LH JI KI LI MI"


def test_lehman_agrees_with_brute_force_on_late_positions():
    late = [
        position for seed in range(40) for position in plain.random_game(dual_line, seed)[17:-1]
    ]
    assert len(late) > 40
    for position in late:
        own = held(position, position.to_move)
        other = frozenset(position.pegs) - own
        assert {*forced_wins(position)} == plain.wins_by_search(own, other, position.to_move)


@pytest.mark.parametrize("handicap", [False, True])
def test_perfect_starting_wins_against_every_line_of_play(handicap):
    rng, seen, waiting = FirstOfEquals(), set(), [Position()]
    while waiting:
        position = waiting.pop()
        assert not position.over
        position = position.play(dual_line.choose(position, "perfect", rng, handicap=handicap).move)
        if (key := (position.blue, position.red)) not in seen:
            seen.add(key)
            waiting += map(position.play, position.legal_moves())
    assert len(seen) > 10_000


def test_perfect_finishes_else_wins_by_the_highest_voltage_else_leaves_fewest_wins():
    kinds = set()
    for seed in range(30):
        for position in plain.random_game(dual_line, seed)[:-1]:
            choice, winning = (
                dual_line.choose(position, "perfect", Random(0)),
                forced_wins(position),
            )
            volts = choice.mind["volts"]
            if position.winning_moves(position.to_move):
                kinds.add("finish")
                assert position.play(choice.move).over
            elif winning:
                kinds.add("win")
                assert choice.move in winning
                assert volts[choice.move] == max(volts[it] for it in winning)
            else:
                kinds.add("lost")
                replies = {it: len(forced_wins(position.play(it))) for it in volts}
                assert replies[choice.move] == min(replies.values())
    assert len(kinds) == 3


@pytest.mark.parametrize("level", dual_line.LADDER)
def test_every_level_answers_boards_that_no_game_reaches(level):
    rng, answered = Random(0), 0
    for _ in range(300):
        pegs = {it: rng.choice(["red", "blue"]) for it in rng.sample(SOCKETS, rng.randrange(25))}
        position = Position.from_pegs(pegs, "blue")
        if not position.over:
            answered += 1
            assert dual_line.choose(position, level, rng).move in set(SOCKETS) - set(pegs)
    assert answered > 100
