"""`python -m translating`."""

from pathlib import Path

import click

from translating.extract import PACKAGE


@click.group()
def main() -> None:
    """A translator's tools."""


@main.command()
@click.argument("languages", nargs=-1)
@click.option(
    "--package",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    default=PACKAGE,
    help="The folder of a machine's package, in place of rpi_games.",
)
def update(languages: tuple[str, ...], package: Path) -> None:
    """Extract the template, update every catalogue, and begin one for each of LANGUAGES."""
    from babel import UnknownLocaleError

    from translating import catalogues

    try:
        catalogues.update(package, languages)
    except (ValueError, UnknownLocaleError) as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("catalogue")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def pictures(catalogue: str, folder: Path) -> None:
    """Save pictures of the page in FOLDER, and list what does not fit.

    CATALOGUE is a language's code, or a .po file.
    """
    from translating.pictures import take_pictures

    if misfits := take_pictures(catalogue, folder):
        raise click.ClickException("\n".join(["These do not fit:", *misfits]))


main()
