"""The language of what `wiring` prints and `plans` engraves."""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config

language_option = click.option(
    "--language",
    metavar="CODE",
    help="For what visitors and staff read, as in de. Without it: the config's language.",
)


@contextmanager
def printing_in(config: "Config", language: str | None) -> Iterator[NullTranslations]:
    """Gives the catalogue, and afterwards tells of words that did not fit."""
    from rpi_games.config.languages import languages_of
    from rpi_games.wiring.typeset import misfits

    settings = config.cabinet
    code = (settings if language is None else settings.with_setting("language", language)).language
    languages = languages_of(config, [code])
    languages.require([code])
    with misfits() as found:
        yield languages.catalogue(code)
    for problem in (*(it.message for it in languages.faults), *found):
        click.echo(f"rpi-games: {problem}", err=True)
