import re
from pathlib import Path

import pytest

from rpi_games.config.load import parse_config
from rpi_games.parts.alsa.config import AlsaWiring
from rpi_games.parts.strips.config import StripTable

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(("page", "table"), [("strips.md", StripTable), ("sound.md", AlsaWiring)])
def test_the_examples_are_sound_and_every_key_is_told(page, table):
    text = (DOCS / page).read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    assert examples and all(parse_config(it).machines for it in examples)
    keys = {field.alias for field in table.model_fields.values()} - {"driver"}
    reference = (DOCS / "config.md").read_text(encoding="utf-8")
    assert [key for key in keys if f"| `{key}` |" not in reference] == []
