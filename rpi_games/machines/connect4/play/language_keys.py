"""The keys by which a visitor changes the language. Each language goes by its own name.

The attract page has a key for each. Elsewhere a globe goes on to the next with every tap. That is
a long way round many, so on the board they are then all listed for a moment.
"""

from dataclasses import replace

from rpi_games.core.messages import verbatim
from rpi_games.machines.connect4.play.context import View
from rpi_games.machines.connect4.play.pages import AttractPage, BoardPage, NoticePage, SettingsPage
from rpi_games.machines.connect4.play.sensors import RobotMachine
from rpi_games.screen.layout import Key

_GLOBE = "language"
_MOST_LISTED = 8
_LISTED_FROM = 4
_LISTED_S = 4.0
_TIMER = "languages"


def with_keys(view: View, machine: RobotMachine) -> View:
    page, codes = view.page, machine.languages.codes
    if len(codes) == 1:
        return view
    globe = Key(
        _GLOBE, verbatim(_name(machine, machine.languages.after(machine.language))), "globe"
    )
    match page:
        case AttractPage():
            keys = tuple(_key(machine, it, _name(machine, it)) for it in codes[:_MOST_LISTED])
        case BoardPage() if _TIMER in machine.timers:
            keys = (globe, *(_key(machine, it, _short(machine, it)) for it in _near(machine)))
        case BoardPage() | NoticePage() | SettingsPage():
            keys = (globe,)
        case _:
            return view
    return replace(view, page=replace(page, languages=keys))


def owns(action: str | None) -> bool:
    return action is not None and action.partition(":")[0] == _GLOBE


def press(machine: RobotMachine, action: str, view: View) -> None:
    code, offer = action.partition(":")[2], machine.languages
    machine.choose_language(code or offer.after(machine.language))
    if not code and len(offer.codes) >= _LISTED_FROM and isinstance(view.page, BoardPage):
        machine.wait(_TIMER, _LISTED_S)
    else:
        machine.cancel(_TIMER)


def _key(machine: RobotMachine, code: str, label: str) -> Key:
    style = "chosen" if code == machine.language else "plain"
    return Key(f"{_GLOBE}:{code}", verbatim(label), style)


def _name(machine: RobotMachine, code: str) -> str:
    return machine.languages.name(code)


def _short(machine: RobotMachine, code: str) -> str:
    """Not the code, since a British child would take UK for English."""
    return code.partition("_")[2] or _name(machine, code)[:3]


def _near(machine: RobotMachine) -> tuple[str, ...]:
    """As many as fit in a row, with the present one among them."""
    codes = machine.languages.codes
    first = codes.index(machine.language) // _MOST_LISTED * _MOST_LISTED
    return codes[first : first + _MOST_LISTED]
