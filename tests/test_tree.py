"""What import-linter cannot see: names in strings, and the shape of the tests."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "rpi_games"
OWNERS = ("machines", "parts", "games")
A_NAME = re.compile(
    r"(dual.line|relay.moe|connect4|mcp\w+|ili9341|xpt2046)(\.[\w.-]*)?", re.IGNORECASE
)


def test_only_its_own_folder_holds_the_name_of_a_machine_or_a_chip():
    """As a value to compare or look up. A help text may still give one as an example."""
    shared = [it for it in PACKAGE.rglob("*.py") if it.relative_to(PACKAGE).parts[0] not in OWNERS]
    shared.remove(PACKAGE / "diagnose/stock_overlays.py")  # the kernel names some after their chips
    found = [
        (path.name, node.value)
        for path in (*shared, *ROOT.glob("systemd/installer/*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and A_NAME.fullmatch(str(node.value))
    ]
    assert len(shared) > 100
    assert found == []


def test_the_tests_mirror_the_tree():
    outside_the_package = {"examples", "formats", "install", "system", "systemd", "web/browser"}
    with_their_own_libraries = {"boards", "kits/plans", "machines/connect4/physics", "prometheus"}
    folders = {it.parent.relative_to(ROOT / "tests") for it in ROOT.glob("tests/*/**/test_*.py")}
    strays = {str(it) for it in folders if not (PACKAGE / it).is_dir()}
    assert strays == outside_the_package | with_their_own_libraries
