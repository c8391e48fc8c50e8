"""A thing to build: its parts, what joins them, what moves, and the order of assembly."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rpi_games.plans.choices import Choices, Material
from rpi_games.plans.shapes import NOTHING, Shape, union, without
from rpi_games.plans.solids import Solid, prism
from rpi_games.plans.space import Array, Plane, Point, Vector

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config


@dataclass(eq=False)
class Part:
    """Cut from a sheet. Its outline is the finished size: the kerf is added in the cut files."""

    name: str
    material: Material
    plane: Plane
    outline: Shape
    marks: Shape = NOTHING
    paint: str | None = None  # its colour in the pictures, if not the material's
    number_near: Point | None = None  # else its number goes near the lower left corner
    inks: dict[str, Shape] = field(default_factory=dict)  # marks to fill with paint, by its colour

    @property
    def thickness_mm(self) -> float:
        return self.material.thickness_mm

    @property
    def colour(self) -> str:
        return self.paint or self.material.colour

    @property
    def solid(self) -> Solid:
        return prism(self.outline, self.plane, -self.thickness_mm, 0)

    def cut(self, *holes: Shape) -> None:
        self.outline = without(self.outline, *holes)

    def extend(self, *shapes: Shape) -> None:
        self.outline = union(self.outline, *shapes)

    def engrave(self, *marks: Shape) -> None:
        self.marks = union(self.marks, *marks)


@dataclass(eq=False)
class Bought:
    """Things of one name are counted together in the list."""

    name: str
    solid: Solid
    colour: str = "#555b63"
    # A fastener needs no step: it goes in as soon as all that it holds are together.
    holds: "tuple[Item, ...]" = ()
    comes_from: Vector | None = None
    room_mm: float = 0  # how far that way must be clear then, for it and its tool
    grams: float = 0  # give it for what is heavy and high up
    core: Solid | None = None  # if given, pictures show the rest of `solid` as a clear box


Item = Part | Bought


@dataclass(frozen=True)
class Tab:
    """A finger or a tab, drawn on its own part and on the one that receives it."""

    owner: Part
    shape: Shape
    receiver: Part
    slot: Shape
    along: Vector  # the joint's line


@dataclass(frozen=True, eq=False)
class Motion:
    name: str
    items: Sequence[Item]
    pose: Callable[[float], Array]  # from `turning` or `sliding`. The model is drawn at 0
    travel: tuple[float, float]
    clearance_mm: float = 0.5
    bears_on: Sequence[Item] = ()  # these it may touch


@dataclass(frozen=True)
class Passage:
    """Space that must be empty, with the moving parts in those places."""

    name: str
    solid: Solid
    poses: Mapping[Motion, float] = field(default_factory=dict)
    ignoring: Sequence[Item] = ()


@dataclass(frozen=True)
class Move:
    """Items that go in as one, in a straight line from that side."""

    items: Sequence[Item]
    comes_from: Vector
    distance_mm: float = 40  # how far the picture draws them out, and the way must be clear


@dataclass(frozen=True)
class Step:
    title: str
    text: str  # {name of a part} becomes that name with its number
    moves: Sequence[Move]
    bench: str = ""  # the name of a subassembly that is built apart
    view: tuple[float, float] = (30, 25)  # degrees to the right of the player, and above
    close_up: bool = False


@dataclass(eq=False)
class Model:
    title: str
    choices: Choices
    introduction: str = ""  # Markdown, before the lists
    afterword: str = ""  # and after the last step
    cautions: list[str] = field(default_factory=list)  # where it does not suit the config
    items: list[Item] = field(default_factory=list)
    tabs: list[Tab] = field(default_factory=list)
    bonds: list[tuple[Item, Item]] = field(default_factory=list)
    loose: list[Item] = field(default_factory=list)  # meant to be: a tray, a disc
    motions: list[Motion] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    supplies: dict[str, str] = field(default_factory=dict)  # how much of what is not drawn
    trials: "dict[str, Model]" = field(default_factory=dict)  # to cut first, by file name
    files: dict[str, str] = field(default_factory=dict)  # further text files, by name
    # The machine's own checks. Each yields a sentence for each thing that is wrong.
    checks: "list[Callable[[Model], Iterable[str]]]" = field(default_factory=list)
    view: tuple[float, float] = (25, 18)

    @property
    def parts(self) -> list[Part]:
        return [it for it in self.items if isinstance(it, Part)]

    def named(self, *names: str) -> list[Item]:
        return [it for name in names for it in self.items if it.name == name]

    def move(self, side: Vector, distance_mm: float, *names: str) -> Move:
        return Move(self.named(*names), side, distance_mm)

    def on_bench(self, bench: str) -> list[Item]:
        """What the steps so far have put into that subassembly."""
        moves = (move for step in self.steps if step.bench == bench for move in step.moves)
        return [it for move in moves for it in move.items]

    def part(
        self, name: str, plane: Plane, outline: Shape, material: Material | None = None
    ) -> Part:
        """Plywood unless it says otherwise. Parts of one name and shape share a number."""
        part = Part(name, material or self.choices.plywood, plane, union(outline))
        self.items.append(part)
        return part

    def buy(
        self, name: str, solid: Solid, colour: str = "#555b63", on: Item | None = None
    ) -> Bought:
        """`on` is what it is fixed to by its own nut, clip or glue."""
        bought = Bought(name, solid, colour)
        self.items.append(bought)
        if on:
            self.glue(on, bought)
        return bought

    def glue(self, base: Item, *items: Item) -> None:
        """Each must touch the base."""
        self.bonds += [(base, it) for it in items]

    def step(
        self,
        title: str,
        text: str,
        *moves: Move,
        bench: str = "",
        view: tuple[float, float] = (30, 25),
        close_up: bool = False,
    ) -> None:
        """The moves are made in order. Moving a subassembly's items takes them off its bench."""
        self.steps.append(Step(title, text, moves, bench, view, close_up))

    def with_fasteners(self, items: Iterable[Item]) -> list[Item]:
        """Those items, and the fasteners that hold nothing else."""
        group = dict.fromkeys(items)
        inner = (
            it
            for it in self.items
            if isinstance(it, Bought) and it.holds and all(held in group for held in it.holds)
        )
        return list(group | dict.fromkeys(inner))


# What a machine's spec offers. It raises BadInput for choices that cannot work.
Design = Callable[["Config", Choices], Model]
