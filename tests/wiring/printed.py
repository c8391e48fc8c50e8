"""The cards and panels of enough cabinets to show every message that is printed."""

from rpi_games.config.load import parse_config
from rpi_games.wiring.wiring_set import WiringSet

CABINETS = {
    "all": """[cabinet]
        name = "Hall 2"
        [dual-line]
        handicap = true
        [relay-moe]
        [connect4.wiring]
        sensors.kind = "break-beam"
        hopper.pin = "gpio2"
    """,
    "robot": "[connect4]",
    "screen": "[connect4.wiring]\nrobot = false",
    "moe": "[relay-moe]",
}


def printed(catalogue):
    """Each different sheet once, by cabinet and file name."""
    sheets = {}
    for cabinet, text in CABINETS.items():
        for name, content in WiringSet(parse_config(text), catalogue).files.items():
            if name.endswith(("-card.svg", "-panel.svg")) and content not in sheets.values():
                sheets[f"{cabinet}/{name}"] = content
    return sheets
