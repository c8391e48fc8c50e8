from rpi_games.games import connect4
from rpi_games.games.connect4 import Position
from rpi_games.machines.connect4.terminal import Connect4View

VIEW = Connect4View(connect4)


def test_a_marked_column_stands_for_its_top_disc():
    drawn = VIEW.board(Position.parse("44"), False, [4])
    assert drawn[-3:-1] == ["│ ·  ·  · [Y] ·  ·  · │", "│ ·  ·  ·  R  ·  ·  · │"]


def test_status_shows_the_discs_as_they_lie_even_if_no_game_fits_them():
    drawn = VIEW.status_board({"discs": ["y", "y", "", "", "", "", ""]}, False)
    assert drawn[-2] == "│ Y  Y  ·  ·  ·  ·  · │"
