"""Pictures of the page and the staff page in one language, from a simulated cabinet in Chromium."""

import logging
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import click

from rpi_games.core.languages.library import Languages
from rpi_games.errors import BadInput
from tests.languages.pseudo import offering
from tests.web.browser.misfits import misfits, set_the_scene, views
from tests.web.browser.visitor import QUICK, Visitor, chromium, playwright
from tests.web.site import Site


def take_pictures(catalogue: str, folder: Path) -> list[str]:
    """Returns what does not fit."""
    logging.disable(logging.WARNING)  # of the fault that is posed
    with tempfile.TemporaryDirectory() as scratch:
        language = _put_in_place(catalogue, Path(scratch))
        folder.mkdir(parents=True, exist_ok=True)
        with (
            closing(Site(Path(scratch), QUICK + offering(language))) as site,
            playwright() as driver,
            chromium(driver) as browser,
        ):
            set_the_scene(site)
            page = Visitor(browser, f"{site.url}?lang={language}").page
            found = []
            for view in views(page, site.config.machines):
                found += [f"{view}: {it}" for it in misfits(page)]
                whole = not view.startswith(("past", "drawer"))
                page.screenshot(path=folder / f"{view}.png", full_page=whole)
    return found


def _put_in_place(catalogue: str, folder: Path) -> str:
    """As an owner would. Returns its language."""
    if Path(catalogue).is_file():
        shutil.copy(catalogue, folder)
    language = Path(catalogue).name.partition(".")[0]
    languages = Languages([language], folder)
    try:
        languages.require([language])
    except BadInput as error:
        raise click.ClickException(str(error)) from None
    if languages.faults:
        raise click.ClickException(str(languages.faults[0].problem))
    return language
