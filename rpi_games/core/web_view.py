"""A machine's place on the page."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class WebView:
    folder: Path
