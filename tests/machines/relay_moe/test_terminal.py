from rpi_games.games import relay_moe
from rpi_games.games.relay_moe import Position
from rpi_games.machines.relay_moe.terminal import RelayMoeView

VIEW = RelayMoeView(relay_moe)


def test_status_and_play_draw_the_same_board():
    drawn = VIEW.status_board({"position": "51", "first": "player"}, False)
    assert drawn == VIEW.board(Position.parse("51"), False, ())
    assert drawn[1:4:2] == ["│  X  │  2  │  3  │", "│  4  │  O  │  6  │"]
