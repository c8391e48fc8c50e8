"""Draws every screen of the Connect 4 robot in one language, and lists the words that do not fit.

python -m docs.contact_sheets de /tmp/sheets
"""

import argparse
import sys
from pathlib import Path

from PIL import Image, ImageDraw

from rpi_games.core.languages.library import Languages
from rpi_games.core.messages import speaking
from rpi_games.errors import BadInput
from rpi_games.machines.connect4.screen.painter import RobotPainter
from tests.machines.connect4.screen.every_page import every_page
from tests.machines.connect4.screen.misfits import (
    Longer,
    all_marks,
    ids_in,
    misfit,
    misfits,
    overprinted,
    words_on,
)

ACROSS, DOWN, GAP = 5, 5, 6
WIDTH, HEIGHT = 320, 240


def worth_a_look(language, catalogue):
    """The pages that have a text which no earlier one has, or has as small, with their words."""
    smallest = {}
    for page in every_page(language):
        words = words_on(page, catalogue)
        sizes = {it.text: 0 if misfit(it) else it.fit()[0] for it in words if ids_in(it.source)}
        if news := {key: it for key, it in sizes.items() if it < smallest.get(key, 99)}:
            smallest |= news
            yield page, words


def picture(page, words, catalogue):
    with speaking(catalogue):
        image, _ = RobotPainter().paint(page, 0)
    for it in filter(misfit, words):
        ImageDraw.Draw(image).rectangle(it.rect, outline="magenta", width=2)
    return image


def write_sheets(pictures, folder, name):
    folder.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(pictures), ACROSS * DOWN), 1):
        sheet = Image.new("RGB", (ACROSS * (WIDTH + GAP), DOWN * (HEIGHT + GAP)), "grey")
        for n, image in enumerate(pictures[first : first + ACROSS * DOWN]):
            sheet.paste(image, (n % ACROSS * (WIDTH + GAP), n // ACROSS * (HEIGHT + GAP)))
        sheet.save(path := folder / f"{name}-{number}.png")
        print(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", help="a code such as de, or `longer` for stretched English")
    parser.add_argument("out", type=Path, help="the folder for the sheets")
    parser.add_argument("--own", type=Path, help="a folder with .po files of your own")
    given = parser.parse_args()
    if given.language == "longer":
        language, catalogue = "en", Longer(0.35)
    else:
        language, languages = given.language, Languages([given.language], given.own)
        try:
            languages.require([language])
        except BadInput as error:
            parser.error(str(error))
        for fault in languages.faults:
            parser.error(str(fault.problem))
        catalogue = languages.catalogue(language)
    shown = list(worth_a_look(language, catalogue))
    write_sheets([picture(*it, catalogue) for it in shown], given.out, given.language)
    all_words = [it for _, words in shown for it in words]
    for text in sorted({it.text for it in all_words if len(it.pieces()) > 1 and not misfit(it)}):
        print(f"In two pieces, which is allowed but slower to read: {text!r}")
    found = misfits(all_words)
    found += {it for marks in all_marks(language, catalogue) for it in overprinted(marks)}
    print(*found, f"Texts that do not fit: {len(found)}", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
