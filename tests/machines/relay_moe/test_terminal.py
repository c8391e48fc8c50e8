from rpi_games.games.relay_moe import Position
from rpi_games.machines.relay_moe.terminal import VIEW


def test_status_and_play_draw_the_same_board():
    drawn = VIEW.status_board({"squares": {"5": "green", "1": "red"}}, False)
    assert drawn == VIEW.board(Position.parse("51"), False, ())
    assert drawn[1:4:2] == ["│  X  │  2  │  3  │", "│  4  │  O  │  6  │"]
