"""Pictures of a language's cards and engravings: `python -m docs.proofs de FOLDER`.

It needs Chromium, and the extras `plans` and `browser`. It names each message that does not fit.
"""

import sys
from collections.abc import Iterator
from gettext import NullTranslations
from pathlib import Path

from shapely import affinity

from rpi_games.config.load import parse_config
from rpi_games.core import installed
from rpi_games.core.languages.library import Languages
from rpi_games.core.messages import speaking
from rpi_games.plans.choices import Choices
from rpi_games.wiring.typeset import misfits
from tests.web.browser.visitor import chromium, playwright
from tests.wiring.printed import printed

# The parts that bear words.
_ENGRAVED = {
    "dual-line": ("Panel", "Lip"),
    "relay-moe": ("Panel",),
    "connect4": ("Desk panel", "Desk side", "Slide", "Rear cover", "Head plate"),
}


def engraved(catalogue: NullTranslations) -> Iterator[str]:
    for machine, names in _ENGRAVED.items():
        design = installed.machines()[machine].plans()
        assert design
        with speaking(catalogue):
            model = design(parse_config(f"[{machine}]"), Choices())
        for part in (it for it in model.parts if it.name in names):
            outline, marks = (
                affinity.scale(it, 1, -1, origin=(0, 0)) for it in (part.outline, part.marks)
            )
            left, top, right, bottom = outline.bounds
            width, height = right - left, min(bottom - top, 250)
            yield (
                f'<svg viewBox="{left} {top} {width} {height}" width="{2 * width}">'
                f"{outline.svg(0, '#dfc08c', 1)}{marks.svg(0, '#3a2410', 1)}</svg>"
            )


def draw(catalogue: NullTranslations, folder: Path) -> list[str]:
    """Returns what does not fit."""
    with misfits() as found:
        sheets = printed(catalogue)
        pages = {
            "cards": [it for name, it in sheets.items() if "card" in name and "staff" not in name],
            "staff": [it for name, it in sheets.items() if "staff" in name],
            "panels": [it for name, it in sheets.items() if "panel" in name],
            "engraved": [*engraved(catalogue)],
        }
    folder.mkdir(parents=True, exist_ok=True)
    with playwright() as driver, chromium(driver) as browser:
        page = browser.new_page(viewport={"width": 1720, "height": 100})
        for name, pictures in pages.items():
            page.set_content(f"<style>svg{{margin:2px}}</style>{''.join(pictures)}")
            page.evaluate("document.fonts.ready")
            page.screenshot(path=folder / f"{name}.png", full_page=True)
            print(folder / f"{name}.png")
    return found


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    languages = Languages([sys.argv[1]])
    if languages.faults:
        sys.exit(str(languages.faults[0].message))
    sys.exit("\n".join(draw(languages.catalogue(sys.argv[1]), Path(sys.argv[2]))) or 0)
