"""rpi-games plans"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import click

from rpi_games.cli.machines import piece_of, running_code_of
from rpi_games.cli.printing import language_option, printing_in
from rpi_games.core import installed
from rpi_games.core.paths import SYSTEM_CONFIG
from rpi_games.core.spelling import unknown
from rpi_games.errors import BadInput, Failure
from rpi_games.plans.choices import Choices

_Command = TypeVar("_Command", bound=Callable[..., Any])
_LIBRARIES = ("shapely", "ezdxf", "manifold3d")
_CUT_FILE_OR_PICTURE = r"([\w-]+-)?(sheet-\d+-\w+|step-\d+|plywood|acrylic|panel)\.(svg|dxf|png)"


class _Millimetres(click.ParamType):  # type: ignore[type-arg]
    """One length, or several with an x between them. A decimal comma and "mm" are welcome."""

    name = "mm"

    def __init__(self, example: str) -> None:
        self._example = example

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        words = re.split("[x×*]", str(value).lower().replace("mm", "").replace(",", "."))
        if len(words) == len(self._example.split("x")) and all(
            re.fullmatch(r"\s*-?([0-9]+\.?[0-9]*|\.[0-9]+)\s*", it) for it in words
        ):
            return tuple(map(float, words)) if len(words) > 1 else float(words[0])
        return self.fail(f"{value!r:.40} is not a size in mm, such as {self._example}.", param, ctx)


def _size(option: str, example: str, text: str) -> Callable[[_Command], _Command]:
    metavar = example if "x" in example else "N"
    return click.option(option, type=_Millimetres(example), metavar=metavar, help=text)


@click.command()
@click.argument("machine")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="my-plans",
    show_default=True,
    metavar="DIR",
    help="Where the files go. They replace earlier plans there.",
)
@click.option(
    "--config",
    "config_path",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The cabinet to make them for. Without it: the installed one, or the reference design.",
)
@_size("--thickness-mm", "3", "The sheets' measured thickness.  [default: 3]")
@_size("--kerf-mm", "0.15", "The width that the beam burns away.  [default: 0.15]")
@_size("--sheet-mm", "600x400", "The sheets' width and height.  [default: 600x400]")
@_size("--margin-mm", "4", "The edge of a sheet that stays uncut.  [default: 4]")
@_size("--acrylic-mm", "3", "The clear sheets' thickness, if it is not the same.")
@_size("--disc-mm", "32", "The diameter of a machine's discs.  [default: 32]")
@_size("--servo-mm", "40.5x20.2", "A servo's body, without its lugs.  [default: 40.5x20.2]")
@_size("--horn-mm", "16", "From the top of its lugs to the top of its horn.  [default: 16]")
@click.option("--break-beams", is_flag=True, help="Mounts for beams, whatever the config says.")
@language_option
def plans(
    machine: str, out: Path, config_path: Path | None, language: str | None, **sizes: Any
) -> None:
    """Make a machine's laser-cut files, parts list and assembly guide."""
    from rpi_games.config.load import load_config, parse_config
    from rpi_games.core.messages import speaking

    machine, known = machine.lower(), [*installed.machines(), *installed.broken_machines()]
    if machine not in known:
        raise BadInput(unknown("machine", machine, known))
    choices = Choices(**{name: it for name, it in sizes.items() if it is not None})
    if missing := [it for it in _LIBRARIES if not find_spec(it)]:
        raise Failure(
            f"the plans need {', '.join(missing)}, which a cabinet does without. In the project's "
            "folder on any computer, run: pip install '.[plans]'"
        )
    from rpi_games.plans.guide import MARK
    from rpi_games.plans.plan_set import PlanSet

    if (design := piece_of(machine, lambda spec: spec.plans())) is None:
        raise Failure(f"{machine} comes without plans. `rpi-games wiring` draws what it has.")
    source = config_path or (SYSTEM_CONFIG if SYSTEM_CONFIG.exists() else None)
    config = load_config(source) if source else parse_config(f"[{machine}]")
    if machine not in config.machines:
        raise BadInput(f"{source} has no [{machine}]. Add that line, or name another --config.")
    with _writing_to(out):
        earlier = _earlier_plans(out, MARK)
    with printing_in(config, language) as catalogue, running_code_of(machine):
        with speaking(catalogue):
            model = design(config, choices)
        made = PlanSet(model)
        click.echo("Checking the parts in 3D, and drawing them...", err=True)
        made.check()
        files = made.files()
    with _writing_to(out):
        _write(out, files, earlier)
    click.echo("\n".join(str(out / name) for name in files))
    for caution in model.cautions:
        click.echo(f"Before you cut: {caution}", err=True)
    count = len(made.main.sheets)
    sheets = f"{count} sheet{'s' * (count != 1)}"
    click.echo(
        f"Cut {sheets} for {made.main.model.title}. Start with {out / 'README.md'}.", err=True
    )


@contextmanager
def _writing_to(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"cannot write to {out}: {error.strerror}. Choose another --out.") from None


def _earlier_plans(out: Path, mark: str) -> set[str]:
    """Their files' names. It refuses what it can at once, since the plans take a while to make."""
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, and the plans need a folder. Choose another --out.")
    readme = out / "README.md"
    text = readme.read_text("utf-8", "replace") if readme.is_file() else ""
    if mark in text:
        return {readme.name, *re.findall(r"\]\(([\w-]+\.\w+)\)", text)}
    _refuse_if_there(readme)
    return set()


def _refuse_if_there(path: Path) -> None:
    if path.exists():
        raise BadInput(f"{path} exists and is not from our plans. Choose another --out.")


def _write(out: Path, files: Mapping[str, bytes], ours: set[str]) -> None:
    """What earlier plans left is removed, lest somebody cut a sheet that no longer fits."""
    for name in sorted(set(files) - ours):
        _refuse_if_there(out / name)
    out.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (out / name).write_bytes(content)
    for name in ours - set(files):
        if re.fullmatch(_CUT_FILE_OR_PICTURE, name):
            (out / name).unlink(missing_ok=True)
