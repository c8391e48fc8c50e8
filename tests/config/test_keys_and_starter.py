"""The config reference's examples, and the config that the installer writes."""

import re
from itertools import combinations

import pytest

from docs.generate import ROOT
from rpi_games.config.keys import tables_of
from rpi_games.config.load import parse_config
from rpi_games.config.starter import starter_config
from rpi_games.wiring.wiring_set import WiringSet
from tests.rig import ALL_MACHINES, MACHINES

EXAMPLES = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/config.md").read_text("utf-8"), re.S)
CHOICES = [it for size in (1, 2, 3) for it in combinations(MACHINES, size)]


def test_the_first_example_is_one_machine_in_a_few_lines():
    assert len(parse_config(EXAMPLES[0]).machines) == 1
    assert len(EXAMPLES[0].splitlines()) <= 3


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_loads_and_can_be_drawn(example):
    assert "## Connections" in WiringSet(parse_config(example)).readme()


def test_every_key_is_described():
    tables = [it for it in tables_of(parse_config(ALL_MACHINES)) if not it.description]
    assert [key.name for table in tables for key in table.keys if not key.description] == []


@pytest.mark.parametrize("machines", CHOICES, ids="+".join)
def test_the_starter_config_is_the_reference_design_with_or_without_its_hashes(machines):
    reference = list(tables_of(parse_config("".join(f"[{name}]\n" for name in machines))))
    text = starter_config(machines)
    usual = re.sub(r"(?<!example:\n)^#(?=\S)", "", text, flags=re.M)
    assert usual.count("\nlevel = ") == len(machines)
    assert list(tables_of(parse_config(text))) == reference
    assert list(tables_of(parse_config(usual))) == reference


def test_the_starter_configs_examples_are_valid():
    config = parse_config(re.sub(r"^#(?=\S)", "", starter_config(MACHINES), flags=re.M))
    assert all(key.value for table in tables_of(config) for key in table.keys)
