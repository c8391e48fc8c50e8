"""rpi-games wiring"""

from pathlib import Path

import click

from rpi_games.cli.printing import language_option, printing_in
from rpi_games.core.paths import SYSTEM_CONFIG
from rpi_games.errors import BadInput, Failure

_OUR_README = b"Made from the config by `rpi-games wiring`"


@click.command()
@click.option(
    "--config",
    "config_path",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The cabinet to draw. Without it: the installed one, or else all the machines.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="my-wiring",
    show_default=True,
    metavar="DIR",
    help="Where the files go.",
)
@language_option
def wiring(config_path: Path | None, out: Path, language: str | None) -> None:
    """Draw the schematics, pin tables, parts list, templates and cards."""
    from rpi_games.config.load import all_machines, load_config, parse_config
    from rpi_games.wiring.wiring_set import WiringSet

    if config_path is None and SYSTEM_CONFIG.exists():
        config_path = SYSTEM_CONFIG
    config = load_config(config_path) if config_path else parse_config(all_machines(), lenient=True)
    with printing_in(config, language) as catalogue:
        plans = WiringSet(config, catalogue)
    files = {"README.md": plans.readme(), **plans.files}
    try:
        _refuse_other_files(out, list(files))
        out.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (out / name).write_text(content, encoding="utf-8")
    except OSError as error:
        raise Failure(f"cannot write to {out}: {error.strerror}. Choose another --out.") from None
    click.echo("\n".join(str(out / name) for name in files))
    source = config_path or "the reference design"
    click.echo(f"Drew {plans.title} from {source}. Start with {out / 'README.md'}.", err=True)
    for fault in plans.broken.values():
        click.echo(f"rpi-games: {fault.message}", err=True)
    if older := sorted(it.name for it in out.glob("*.svg") if it.name not in files):
        click.echo(f"Not part of this cabinet, and left alone: {', '.join(older)}.", err=True)


def _refuse_other_files(out: Path, names: list[str]) -> None:
    """Such as the real config.txt, or a project's README."""
    readme = out / "README.md"
    if readme.is_file() and _OUR_README in readme.read_bytes():
        return
    for path in (out / name for name in names):
        if path.exists():
            raise BadInput(f"{path} exists and is not one of our drawings. Choose another --out.")
