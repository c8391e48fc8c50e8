"""Cabinets with their lamps on strips."""

from rpi_games.machines.dual_line.config import DualLineWiring

CHIPS = ("ws2812", "apa102")


def moe(chip="ws2812", keys="", select="spi0.0"):
    """An LED for each square, and a tenth for all three results."""
    lamps = {f"{colour}-{n + 1}": n for colour in ("red", "green") for n in range(9)}
    lamps |= dict.fromkeys(("machine-wins", "draw", "player-wins"), 9)
    table = f'[strips.hall]\nchip = "{chip}"\nselect = "{select}"\n{keys}\n'
    return table + _lamps("relay-moe", lamps)


def dual_line(first_led=10):
    return _lamps("dual-line", {it: n for n, it in enumerate(DualLineWiring.LAMPS, first_led)})


def _lamps(machine, leds):
    lines = "".join(f'{lamp} = "hall.{led}"\n' for lamp, led in leds.items())
    return f"[{machine}.wiring.lamps]\n{lines}"
