"""The progress bar. rich takes a while to import, so this is left until a bar is due."""

import sys

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn
from rich.segment import Segments


class LineProgress(Progress):
    def __init__(self) -> None:
        self._stderr = Console(file=sys.stderr, soft_wrap=True)
        count = "{task.completed}/{task.total} lines,"
        super().__init__(
            *(BarColumn(30), count, TimeRemainingColumn(compact=True), "left"),
            console=self._stderr,
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
        )

    def start(self) -> None:
        super().start()
        self._stderr.show_cursor()  # Ctrl-C ends `solve` with no chance to bring it back

    def get_renderable(self) -> Segments:
        """Laid out once for each refresh, and not again for each answer that scrolls by."""
        return Segments(self._stderr.render(super().get_renderable()))
