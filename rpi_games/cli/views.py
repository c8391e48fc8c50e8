"""How each game looks in the terminal. `--help` imports this, so the games are only annotations."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rpi_games.kits.terminal.text import beside, paint
from rpi_games.machines.connect4 import terminal as connect4
from rpi_games.machines.dual_line import terminal as dual_line
from rpi_games.machines.relay_moe import terminal as relay_moe

if TYPE_CHECKING:
    from rpi_games.games.connect4 import Position as Grid
    from rpi_games.games.dual_line import Position as Pegs
    from rpi_games.games.relay_moe import Position as Squares

OUTCOME_STYLES = {"win": "green", "draw": "", "loss": "dim"}


@dataclass(frozen=True)
class TerminalView:
    title: str
    names: Mapping[str, str]  # of the sides
    styles: Mapping[str, str]
    noun: str  # what a move is
    rules: Callable[[bool], list[str]]  # short enough to stand beside the board
    board: Callable[[Any, bool, Collection[Any]], list[str]]  # with these moves marked
    analysis: Callable[[Any, dict[str, Any], bool], list[str]]
    options: tuple[str, ...] = ()  # the keywords that its functions take
    warning: Callable[[], str | None] = lambda: None  # why its analysis will be slow

    def name(self, side: str, colour: bool) -> str:
        return paint(self.names[side], f"bold {self.styles[side]}", colour)

    def state(self, position: Any, colour: bool) -> str:
        if position.winner:
            return f"{self.name(position.winner, colour)} has won"
        return "a draw" if position.over else f"{self.name(position.to_move, colour)} to move"

    def taken(self, **offered: Any) -> dict[str, Any]:
        """Those of the offered options that this game takes."""
        return {key: value for key, value in offered.items() if key in self.options}


def _listed(items: Collection[Any]) -> str:
    return " ".join(map(str, items)) or "none"


def _dual_line_rules(colour: bool) -> list[str]:
    red, blue = paint("███ ●", "red", colour), paint("███ ○" if colour else "░░░ ○", "blue", colour)
    return [
        f"{red} RED, top to bottom",
        f"{blue} BLUE, left to right",
        "",
        "A peg joins the two posts of",
        "its colour beside its socket,",
        "and cuts the other's line.",
    ]


def _dual_line_board(position: "Pegs", colour: bool, marked: Collection[str]) -> list[str]:
    return dual_line._draw(position.pegs, colour, marked)


def _dual_line_analysis(position: "Pegs", analysis: dict[str, Any], colour: bool) -> list[str]:
    notes = {
        socket: (f"{it['volts']:.2f}+", "green")
        if it["outcome"] == "win"
        else (f"{it['volts']:.2f}", "dim")
        for socket, it in analysis["moves"].items()
    }
    ties = analysis["analogue"]
    can_win = any(it["outcome"] == "win" for it in analysis["moves"].values())
    key = [
        *_dual_line_rules(colour)[:3],
        "Under each free socket is its",
        "share of the voltage.",
        "",
        f"{paint('+', 'green', colour)} wins by force." if can_win else "Every move loses.",
        "",
        "The analogue machine plays",
        *(_listed(ties[at : at + 9]) for at in range(0, len(ties), 9)),
    ]
    return beside(dual_line._draw(position.pegs, colour, notes=notes), ["", *key])


def _squares(position: "Squares") -> dict[int, str]:
    return {square: side for side in relay_moe.MARKS for square in position.held(side)}


def _relay_moe_board(position: "Squares", colour: bool, marked: Collection[int]) -> list[str]:
    return relay_moe._draw(_squares(position), colour, marked)


def _relay_moe_analysis(position: "Squares", analysis: dict[str, Any], colour: bool) -> list[str]:
    notes = {
        int(square): (it["outcome"], OUTCOME_STYLES[it["outcome"]])
        for square, it in analysis["moves"].items()
    }
    cases = ", ".join(f"{case} takes {square}" for case, square in analysis["cases"].items())
    drum = [
        "",
        "The drum tries, in order:",
        f"winning squares   {_listed(analysis['winning'])}",
        f"blocking squares  {_listed(analysis['blocking'])}",
        "",
        cases,
    ]
    return beside(relay_moe._draw(_squares(position), colour, notes=notes), drum)


def _connect4_board(position: "Grid", colour: bool, marked: Collection[Any]) -> list[str]:
    """A marked column stands for its top disc."""
    cells = [(it, position.height(it)) if isinstance(it, int) else it for it in marked]
    return connect4._draw(position.grid, colour, cells)


def _connect4_analysis(position: "Grid", analysis: dict[str, Any], colour: bool) -> list[str]:
    from rpi_games.games.connect4.analysis import moves_to_end

    scores = {int(column): it["score"] for column, it in analysis["moves"].items()}

    def verdict(column: int) -> str:
        if column not in scores:
            return paint(f"column {column}  full", "dim", colour)
        score, outcome = scores[column], analysis["moves"][str(column)]["outcome"]
        text = f"{outcome} in {moves_to_end(position, score)}" if score else outcome
        if score == max(scores.values()):
            return paint(
                f"column {column}  {text:<12}best", "bold green" if score > 0 else "bold", colour
            )
        return paint(f"column {column}  {text}", OUTCOME_STYLES[outcome], colour)

    return beside(connect4._draw(position.grid, colour), [verdict(it) for it in range(1, 8)])


def _connect4_warning() -> str | None:
    from rpi_games.games.connect4.opponents import default_solver

    problem = default_solver().book_problem
    return problem and f"{problem}\nGoing on by search alone."


VIEWS = {
    "dual-line": TerminalView(
        "Dual Line",
        names={"red": "RED", "blue": "BLUE"},
        styles={"red": "red", "blue": "blue"},
        noun="socket",
        rules=_dual_line_rules,
        board=_dual_line_board,
        analysis=_dual_line_analysis,
        options=("handicap",),
    ),
    "relay-moe": TerminalView(
        "Relay Moe",
        names=relay_moe.MARKS,
        styles={"green": "green", "red": "red"},
        noun="square",
        rules=lambda colour: ["Three in a row wins."],
        board=_relay_moe_board,
        analysis=_relay_moe_analysis,
    ),
    "connect4": TerminalView(
        "Connect 4",
        names={"r": "Red", "y": "Yellow"},
        styles={"r": "red", "y": "yellow"},
        noun="column",
        rules=lambda colour: ["Four in a line wins."],
        board=_connect4_board,
        analysis=_connect4_analysis,
        options=("stop",),
        warning=_connect4_warning,
    ),
}
