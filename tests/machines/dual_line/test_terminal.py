from rpi_games.games import dual_line
from rpi_games.games.dual_line import Position
from rpi_games.machines.dual_line.terminal import POSTS, DualLineView
from tests.games import plain

VIEW = DualLineView(dual_line)


def test_each_peg_is_drawn_between_posts_of_its_own_colour():
    empty = VIEW.board(Position(), False, ())
    for socket in plain.SOCKETS:
        for side, bar in (("red", "█"), ("blue", "░")):
            drawn = VIEW.board(Position.parse("", side).play(socket), False, ())
            covered = [
                was
                for before, after in zip(empty, drawn, strict=True)
                for was, now in zip(before, after, strict=False)
                if now == bar and was in "●○"
            ]
            assert covered == [POSTS[side]] * 2


def test_status_shows_the_pegs_as_they_stand_even_if_no_game_fits_them():
    drawn = "".join(VIEW.status_board({"pegs": {"JE": "blue", "KE": "blue"}}, False))
    assert [drawn.count(it) for it in "·╲╱"] == [23, 1, 1]
