"""Reads the simulated panel's pixels."""

from rpi_games.machines.connect4.play.layout import cell_rect
from rpi_games.screen import colours


def board_on_screen(rig):
    rig.wait()
    picture = rig.screenshot()

    def disc(column, row):
        x, y = cell_rect(column, row).centre
        # Both sides, since the band behind a winning four may lie over one.
        for pixel in (picture.getpixel((x - 9, y)), picture.getpixel((x + 9, y))):
            for letter, colour in (("r", colours.RED), ("y", colours.YELLOW)):
                if all(abs(a - b) <= 3 for a, b in zip(pixel, colour, strict=False)):
                    return letter
        return " "

    return ["".join(disc(column, row) for row in range(1, 7)).rstrip() for column in range(1, 8)]


def count(grid, colour):
    return "".join(grid).count(colour)


def mechanism(rig):
    return rig.sim.worlds["connect4"].mechanism
