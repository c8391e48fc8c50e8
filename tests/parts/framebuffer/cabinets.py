"""Connect 4 on a screen that the kernel drives."""

from PIL import ImageChops

from rpi_games.machines.connect4.screen.painter import RobotPainter


def config(display="", simulated="", wiring="robot = false"):
    return f"""
[connect4]
level = "easy"
[connect4.wiring]
tone = "none"
{wiring}
[connect4.wiring.display]
driver = "framebuffer"
{display}
[connect4.wiring.display.simulated]
{simulated}
"""


def screen_of(rig):
    return rig.sim.worlds["connect4"].screen


def worst_difference(first, second):
    assert first.size == second.size
    return max(most for _, most in ImageChops.difference(first, second).getextrema())


def shows_its_page(rig):
    """Every pixel, as a painter that starts afresh has it at that size. RGB565 drops three bits."""
    rig.wait()
    seen = screen_of(rig).whole_picture()
    painted, _ = RobotPainter().paint(rig.page(), 0, seen.size)
    return worst_difference(seen, painted) <= (7 if screen_of(rig).framebuffer.bits == 16 else 0)
