"""The robot on the page."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from rpi_games.core.machine import Status, Texts
from rpi_games.core.web_view import WebView
from rpi_games.games import Game, Review, Stop, connect4
from rpi_games.games.connect4.solver import FrugalSolver
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.play.pages import Page, SettingsPage
from rpi_games.machines.connect4.play.status import RobotDetails
from rpi_games.machines.connect4.play.taunts import retold
from rpi_games.screen.layout import GAP
from rpi_games.screen.placement import PAGE_SIZE

_COACH = FrugalSolver(table_mb=4)  # the robot's own solver must never wait for the page


class Connect4WebView(WebView):
    MISCHIEF: ClassVar = ("cover", "cover_s")

    def as_built(self, settings: Connect4Section) -> Mapping[str, object]:
        if not settings.wiring.robot:
            return {"alone": True}
        if not settings.robot.hangs:
            return {}
        from rpi_games.machines.connect4.mechanism.design import Design
        from rpi_games.machines.connect4.mechanism.drawing import drawing

        return {"chute": drawing(Design())}

    def state(self, status: Status, simulated: bool) -> Mapping[str, object]:
        """What a finger can touch, for those who cannot see the pixels."""
        if not (simulated and isinstance(page := status.page, Page)):
            return {}
        labels = {button.action: button.label for button in page.buttons}
        chosen = {button.action for button in page.buttons if button.style == "chosen"}
        targets = page.targets()
        if isinstance(page, SettingsPage):  # for a long press
            title = page.title_rect
            targets["operator"] = title._replace(right=title.right - GAP)
        keys = [
            {"action": it, "label": labels.get(it), "chosen": it in chosen, "rect": rect}
            for it, rect in targets.items()
        ]
        return {"keys": keys}

    def retold(self, status: Status, texts: Texts, language: str) -> Mapping[str, object]:
        if isinstance(details := status.details, RobotDetails):
            return {"taunt": retold(details.taunt, texts, language)}
        return {}

    def is_mischief(self, status: Status, action: str, arguments: Mapping[str, object]) -> bool:
        match action, arguments, status.page:
            case "touch", {"x": int(x) | float(x), "y": int(y) | float(y)}, SettingsPage() as page:
                on_page = 0 <= x < PAGE_SIZE[0] and 0 <= y < PAGE_SIZE[1]
                return on_page and page.hit(int(x), int(y), long=True) == "operator"
        return super().is_mischief(status, action, arguments)

    def final_board(self, board: str) -> Mapping[str, object]:
        grid, to_move = board.split(" ")
        position = connect4.Position.from_grid(grid.split("/"), to_move)
        return {"discs": position.grid, "line": position.line}

    def review(self, game: Game, position: connect4.Position, stop: Stop) -> Review | None:
        try:
            return connect4.review(position, solver=_COACH, stop=stop)
        except connect4.Unfinished:
            return None


VIEW = Connect4WebView(Path(__file__).with_name("page"))
