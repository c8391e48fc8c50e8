"""The page that goes with the cut files: what to cut, what to buy, and each step."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rpi_games.plans import fit_test
from rpi_games.plans.assembly import Stage
from rpi_games.plans.model import Bought, Item, Model
from rpi_games.plans.nesting import Sheet
from rpi_games.plans.numbering import Kind
from rpi_games.wiring.markdown import table

MARK = "Made by `rpi-games plans`"
_CUT_MM_PER_S = 10


@dataclass(frozen=True)
class Job:
    """A model, ready to cut."""

    name: str  # what its files' names begin with
    model: Model
    kinds: Sequence[Kind]
    sheets: Mapping[str, Sheet]  # by file name, without the ending
    stages: Mapping[str, Stage]  # by the name of its picture


def guide(main: Job, fit_tests: Sequence[Job], trials: Sequence[Job]) -> str:
    model, choices = main.model, main.model.choices
    sections = [
        f"# Plans for {model.title}",
        f"{MARK}, for sheets of {choices.sheet_mm[0]:g} × {choices.sheet_mm[1]:g} mm, a "
        f"thickness of {choices.thickness_mm:g} mm and a kerf of {choices.kerf_mm:g} mm. **Nobody "
        "has cut these yet.** The parts have been put together and checked only in a computer.",
        *(f"**Before you cut.** {it}" for it in model.cautions),
        f"![{model.title}, assembled](whole.png)",
        model.introduction,
        "[model.glb](model.glb) is the same in 3D, for any glTF viewer.",
        "## Cut these first",
        "### Fit test",
        _sheets(*fit_tests),
        fit_test.INSTRUCTIONS,
    ]
    for trial in trials:
        sections += [f"### {trial.model.title}", trial.model.introduction, _sheets(trial)]
        sections += [*_steps(trial, "####"), trial.model.afterword]
    cut_m = sum(it.cut_m for it in main.sheets.values())
    sections += [
        "## Sheets",
        "Engrave layer `ENGRAVE` first, then cut layer `CUT`, which is red. The files are in mm: "
        "check one part's size after importing. Keep each part's number on the side where the "
        "pictures have it. Where it shows on wood, it sands off.",
        _sheets(main),
        f"That is {cut_m:.0f} m of cutting: about {round(cut_m * 1000 / _CUT_MM_PER_S / 300) * 5} "
        f"minutes at {_CUT_MM_PER_S} mm a second, without the engraving.",
        "## Parts",
        table(("No.", "Part", "Quantity", "Size, mm", "Sheet"), _part_rows(main)),
        "## To buy",
        table(("Quantity", "Item"), _shopping_rows(main)),
        "## Assembly",
        "Try each step dry before you glue it. In the pictures, what is already built is pale, "
        "and a clear box round a circuit board is the room that its parts and plugs take.",
        *_steps(main, "###"),
        model.afterword,
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def _stock(sheet: Sheet) -> str:
    return f"{sheet.material.name}, {sheet.material.thickness_mm:g} mm"


def _sheets(*jobs: Job) -> str:
    def row(name: str, sheet: Sheet) -> tuple[str, ...]:
        files = f"[{name}.svg]({name}.svg), [DXF]({name}.dxf), [picture]({name}.png)"
        return files, _stock(sheet), "{:.0f} × {:.0f}".format(*sheet.used_mm), f"{sheet.cut_m:.1f}"

    rows = (row(name, sheet) for job in jobs for name, sheet in job.sheets.items())
    return table(("Files", "Material", "Area used, mm", "Cut, m"), rows)


def _part_rows(job: Job) -> Iterator[tuple[object, ...]]:
    for kind in job.kinds:
        sheets = enumerate(job.sheets.values(), 1)
        on = ", ".join(str(n) for n, sheet in sheets if any(it.kind is kind for it in sheet.placed))
        name = kind.name + " (too small to bear its number)" * kind.label.is_empty
        size = "{:.0f} × {:.0f}".format(*(it + 0.013 for it in kind.size_mm))
        yield kind.number, name, len(kind.parts), size, on


def _shopping_rows(job: Job) -> Iterator[tuple[object, str]]:
    for stock, count in Counter(map(_stock, job.sheets.values())).items():
        yield count, "Sheet of {}, {:g} × {:g} mm".format(stock, *job.model.choices.sheet_mm)
    yield "some", "Offcuts of the same sheets, for the pieces to cut first"
    yield from ((count, name) for name, count in _bought(job.model.items))
    yield from ((amount, name) for name, amount in job.model.supplies.items())


def _bought(items: Iterable[Item]) -> list[tuple[str, int]]:
    counts = Counter(it.name for it in items if isinstance(it, Bought))
    return sorted(counts.items(), key=lambda it: re.sub(r"\d+", lambda n: n[0].zfill(4), it[0]))


def _needed(kind: Kind, stage: Stage, model: Model) -> int:
    """Loose pieces that are alike are all made when the first is."""
    if kind.parts[0] in model.loose:
        return len(kind.parts) * (kind.parts[0] in stage.fresh)
    return sum(it in stage.fresh for it in kind.parts)


def _steps(job: Job, level: str) -> Iterator[str]:
    def numbered(found: re.Match[str]) -> str:
        name, plural = found[1], found[2]
        numbers = [it.number for it in job.kinds if it.name.lower() == name.lower()]
        if not numbers:
            raise KeyError(f"a step names {name}, which is no part")
        return f"{name}{plural} ({', '.join(numbers)})"

    for number, (picture, stage) in enumerate(job.stages.items(), 1):
        counts = ((it, _needed(it, stage, job.model)) for it in job.kinds)
        needs = [f"{count} × {it.name} ({it.number})" for it, count in counts if count]
        needs += [f"{count} × {name}" for name, count in _bought(stage.fresh)]
        yield f"{level} {number}. {stage.step.title}"
        yield f"![{stage.step.title}]({picture})"
        yield f"You need: {'; '.join(needs)}." if needs else ""
        yield re.sub(r"\{([^}]+)\}(s?)", numbered, stage.step.text)
