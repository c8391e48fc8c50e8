"""Plays each machine's beginner against its historical opponent, and says where the game turned."""

from random import Random

from rpi_games.games import GAMES

rng = Random(1)

for name, game in GAMES.items():
    levels = {game.PLAYER: "beginner", game.MACHINE: game.DEFAULT_LEVEL}
    options = game.deal(rng)  # what the machine draws by lot before a game
    position = game.Position.parse("", first=game.PLAYER)
    while not position.over:
        choice = game.choose(position, levels[position.to_move], rng, **options)
        position = position.play(choice.move)

    print(f"{name}: {position}")
    print(f"  {levels[position.winner]} won" if position.winner else "  a draw")
    if step := game.review(position).turning_point:
        print(
            f"  move {step.number}, {step.move}, turned a {step.before} into a {step.after};"
            f" {step.better} would have kept it"
        )
