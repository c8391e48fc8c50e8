from PIL import Image

from rpi_games.screen.kept import Shelf


def test_the_pictures_used_longest_ago_make_room():
    shelf, drawn = Shelf(limit_bytes=3_100_000), []

    @shelf.keep
    def megabyte(name):
        drawn.append(name)
        return Image.new("RGBA", (500, 500))

    for name in "abcadab":
        megabyte(name)
        assert shelf.size_bytes <= shelf.limit_bytes
    assert "".join(drawn) == "abcdb"
