import re

from docs.generate import ROOT

GUIDE = (ROOT / "docs/adding-a-part.md").read_text(encoding="utf-8")
SOURCES = [
    path.read_text(encoding="utf-8")
    for path in (ROOT / "pyproject.toml", *ROOT.glob("rpi_games/parts/*/*.py"))
]


def test_the_guide_quotes_the_code_as_it_is():
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", GUIDE, re.S)
    assert len(blocks) > 5
    assert [it for it in blocks if not any(it in source for source in SOURCES)] == []
