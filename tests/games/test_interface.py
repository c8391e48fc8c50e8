"""What holds for every game."""

import doctest
import json
import runpy
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest

from benchmarks.model_players import blocker
from rpi_games.errors import BadInput
from rpi_games.games import GAMES, Adaptive, Step, connect4, dual_line, relay_moe
from tests.games import plain

EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
EVERY_LEVEL = pytest.mark.parametrize(
    ("name", "level"),
    [(name, it) for name, game in GAMES.items() for it in game.LEVELS if it != "adaptive"],
)


def against_blocker(game, level, seed):
    """The last position, and the machine's choices."""
    rng, choices = Random(seed), []
    options = game.deal(rng)
    position = game.Position.parse("", game.MACHINE if seed % 2 else game.PLAYER)
    while not position.over:
        if position.to_move == game.PLAYER:
            position = position.play(blocker(position, rng))
        else:
            choices.append(game.choose(position, level, rng, **options))
            position = position.play(choices[-1].move)
    return position, choices


@EVERY_GAME
def test_a_position_survives_its_notation(game):
    for seed in range(10):
        for position in plain.random_game(game, seed):
            assert game.Position.parse(str(position), position.first) == position


@EVERY_GAME
def test_any_text_is_a_position_or_bad_input(game):
    rng, refused = Random(0), 0
    for _ in range(500):
        text = "".join(rng.choices("1459 0,-brLGJEß\x00٣", k=rng.randrange(7)))
        try:
            game.Position.parse(text)
        except BadInput:
            refused += 1
    assert 100 < refused < 500


@EVERY_LEVEL
def test_a_seed_repeats_the_game_and_the_mind_survives_json(name, level):
    end, choices = against_blocker(GAMES[name], level, seed=1)
    assert [json.loads(json.dumps(it.mind)) for it in choices] == [it.mind for it in choices]
    if (name, level) != ("connect4", "perfect"):  # which has a clock to think by
        assert against_blocker(GAMES[name], level, seed=1)[0] == end


@EVERY_GAME
def test_choose_refuses_what_it_cannot_answer(game):
    start, *_, end = plain.random_game(game, 0)
    for position, level, complaint in [
        (start, "expert", "Use one of: beginner"),
        (start, "adaptive", "Adaptive.level"),
        (end, "beginner", "over"),
    ]:
        with pytest.raises(BadInput, match=complaint):
            game.choose(position, level, Random(0))


@EVERY_GAME
def test_whoever_takes_wins_and_blocks_losses_usually_beats_the_beginner(game):
    winners = [against_blocker(game, "beginner", seed)[0].winner for seed in range(300)]
    assert winners.count(game.PLAYER) >= 180
    assert winners.count(game.MACHINE) >= 15


@EVERY_GAME
def test_the_review_and_the_hint_agree_with_the_analysis(game):
    positions = plain.random_game(game, 3)
    review = game.review(positions[-1])
    assert len(review.steps) == len(positions) - 1
    for position, step in list(zip(positions, review.steps, strict=False))[-8:]:
        outcomes = {move: it["outcome"] for move, it in game.analyse(position)["moves"].items()}
        best = max(outcomes.values(), key=["loss", "draw", "win"].index)
        assert (step.before, step.after) == (best, outcomes[str(step.move)])
        assert outcomes[str(step.better if step.changed else step.move)] == best
        assert outcomes[str(game.hint(position).move)] == best


def test_the_turning_point_is_the_last_move_that_changed_the_result():
    review = relay_moe.review(relay_moe.Position.parse("976345"))
    assert [it.number for it in review.steps if it.changed] == [2, 5]
    assert review.turning_point == Step(5, "green", 4, "win", "loss", True, 5)


def test_a_faultless_game_has_no_turning_point():
    assert relay_moe.review(relay_moe.Position.parse("519328647")).turning_point is None


def test_the_review_respects_the_handicap():
    opened = dual_line.Position.parse("bMG")
    assert dual_line.review(opened).turning_point.better == "LG"
    assert dual_line.review(opened, handicap=True).turning_point.better in ("LF", "LH")


def test_a_grid_without_moves_has_no_review():
    with pytest.raises(BadInput, match="no review"):
        connect4.review(connect4.Position.from_grid(["rr", *[""] * 6], "y"))


def test_adaptive_climbs_with_wins_falls_with_losses_and_stays_on_the_ladder():
    adaptive, rungs = Adaptive(relay_moe.LADDER), []
    for result in ["machine", "player", "draw", None, *["player"] * 4, "machine"]:
        adaptive = adaptive.after(result)
        rungs.append(adaptive.rung)
    assert rungs == [0, 0.5, 0.5, 0.5, 1, 1.5, 2, 2, 1.5]
    assert {adaptive.level(Random(seed)) for seed in range(20)} == {"cams", "perfect"}
    assert Adaptive(**json.loads(json.dumps(asdict(adaptive)))) == adaptive


@pytest.mark.parametrize("game", [dual_line, relay_moe])
def test_adaptive_lets_the_player_win_about_half(game):
    adaptive, results = Adaptive(game.LADDER), []
    for seed in range(200):
        winner = against_blocker(game, adaptive.level(Random(-seed)), seed)[0].winner
        results.append({game.PLAYER: "player", game.MACHINE: "machine", None: "draw"}[winner])
        adaptive = adaptive.after(results[-1])
    assert 0.35 < results.count("player") / (len(results) - results.count("draw")) < 0.65


def test_the_example_runs(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "coach.py"))
    output = capsys.readouterr().out
    assert all(f"{name}: " in output for name in GAMES)
    assert "would have kept it" in output


def test_the_api_page_is_true():
    page = Path(__file__).parents[2] / "docs" / "api.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted and not failed
