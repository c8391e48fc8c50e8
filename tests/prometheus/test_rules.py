"""The shipped alert rules under promtool, fed with what the real service exports."""

import json
import re
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.process import until
from tests.tools import need
from tests.web.site import Site

RULES = Path(__file__).parents[2] / "examples/prometheus/alerts.yml"
NAME = 'Зала "2" \\ {{ <b> }}'
TARGET = {"job": "rpi-games", "instance": "pi:8956"}
EVERY_RULE = re.findall(r"- alert: (\w+)", RULES.read_text(encoding="utf-8"))


def promtool(*arguments):
    command = [need("promtool"), *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def site(tmp_path):
    config = f"[relay-moe]\n[cabinet]\nname = {json.dumps(NAME)}"
    with closing(Site(tmp_path, config)) as site:
        yield site


def scrape(site, holding=""):
    def text():
        return holding in (it := site.request("GET", "/metrics").body.decode()) and it

    samples = {("up", ()): 1}
    for family in text_string_to_metric_families(until(text)):
        samples |= {(it.name, tuple(it.labels.items())): it.value for it in family.samples}
    return samples


def assert_firing(scrapes, *wanted):
    """After these scrapes, one a minute. `wanted` are the rules, each with its own labels."""

    def series(name, labels):
        pairs = (f"{key}={json.dumps(it, ensure_ascii=False)}" for key, it in labels.items() if it)
        return f"{name}{{{','.join(pairs)}}}"

    inputs = [
        {
            "series": series(key[0], TARGET | dict(key[1])),
            "values": " ".join(str(it.get(key, "stale")) for it in scrapes),
        }
        for key in {key for it in scrapes for key in it}
    ]
    query = 'sum without (severity, alertstate, job, instance) (ALERTS{alertstate="firing"})'
    samples = [{"labels": series("", it), "value": 1} for it in wanted]
    check = {"expr": query, "eval_time": f"{len(scrapes) - 1}m", "exp_samples": samples}
    test = {"interval": "1m", "input_series": inputs, "promql_expr_test": [check]}
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        json.dump({"rule_files": [str(RULES)], "tests": [test]}, file, ensure_ascii=False)
        file.flush()
        promtool("test", "rules", file.name)


def alert(name, **labels):
    return {"alertname": name, "cabinet": NAME, **labels}


def test_the_rules_are_sound_and_each_has_a_test():
    promtool("check", "rules", RULES)
    assert [it for it in EVERY_RULE if f'"{it}"' not in Path(__file__).read_text("utf-8")] == []


def test_a_healthy_cabinet_and_one_outside_its_hours_fire_nothing(site):
    healthy = scrape(site)
    site.call(site.cabinet.change_setting, "hours", "closed")
    assert_firing([healthy] * 30 + [scrape(site, 'by="hours",machine="relay-moe"} 1')] * 400)


def test_a_fault_fires_after_five_minutes_until_it_clears(site):
    healthy = scrape(site)
    site.sim("fault", name="relay-moe.expander-missing", on=True)
    faulty = scrape(site, "expander-silent")
    assert_firing([healthy] + [faulty] * 4)
    firing = alert("CabinetFault", machine="relay-moe", code="expander-silent")
    assert_firing([healthy] + [faulty] * 7, firing)
    assert_firing([faulty] * 7 + [healthy])


def test_a_cabinet_that_is_gone(site):
    down = {("up", ()): 0}
    assert_firing([scrape(site)] + [down] * 5)
    assert_firing([scrape(site)] + [down] * 12, {"alertname": "CabinetDown"})


def test_a_cabinet_that_keeps_restarting(site):
    young, older = scrape(site), scrape(site)
    assert_firing([older, young, older])
    assert_firing([older, young] * 3 + [{("up", ()): 0}], alert("CabinetKeepsRestarting"))


def test_a_dip_of_the_supply(site):
    healthy = scrape(site)
    site.sim("fault", name="pi.voltage-dip", on=True)
    dipped = scrape(site, "under_voltage_dips 1")
    assert_firing([healthy, healthy, dipped], alert("CabinetSupplyDips"))


def test_a_hot_pi(site):
    site.sim("fault", name="pi.hot", on=True)
    assert_firing([scrape(site, "temperature_celsius 8")] * 17, alert("CabinetHot"))


def test_a_machine_that_was_left_closed(site):
    site.call(site.cabinet.close_machine, "relay-moe")
    closed = scrape(site)
    assert_firing([closed] * 300)
    assert_firing([closed] * 365, alert("MachineLeftClosed", machine="relay-moe", by="staff"))
