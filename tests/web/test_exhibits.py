"""The page takes each machine from its spec, and a broken one spoils only its own place."""

import pytest

from tests.web.odd_machines import odd

MOE = "[relay-moe]\ndrum-s = 0\n"
ODD = '[odd]\nlevel = "perfect"\npause-s = 0\n'


def give_up_a_game(site):
    for button in ("a", "done", "next-game"):
        site.play("press", button=f"odd.{button}")
    [game] = site.get("/api/games?machine=odd")
    return f"/api/games/{game['id']}"


def test_each_machine_has_its_files_under_its_name(nim, make_site):
    site = make_site("[nim]\n[connect4]\n[dual-line]")
    index = site.request("GET", "/").body.decode()
    for name in ("dual-line", "connect4", "nim"):
        script = site.request("GET", f"/static/{name}/index.js")
        assert script.headers["Content-Type"].startswith("text/javascript")
        known = {"If-None-Match": script.headers["ETag"]}
        assert site.request("GET", f"/static/{name}/index.js", headers=known).status == 304
        assert f'href="static/{name}/style.css"' in index
    assert index.index('"Dual Line"') < index.index('"Connect 4"') < index.index('"Nim"')
    assert site.request("GET", "/static/relay-moe/index.js").status == 404


def test_a_strangers_machine_has_its_state_past_games_and_metrics(plug_in, make_site):
    plug_in("odd", odd('metrics = (Metric("input", "presses_total", "Presses.", "row", ("a",)),)'))
    site = make_site(ODD)
    review = site.get(give_up_a_game(site))
    assert [(it["side"], it["changed"]) for it in review["steps"]] == [
        ("green", True),
        ("red", False),
    ]
    assert [len(lamps) for lamps in review["lamps"][:2]] == [12, 11]
    assert site.machine("odd")["levels"] == ["beginner", "casual", "perfect", "adaptive"]
    assert b'rpi_games_presses_total{row="a"} 1.0' in site.request("GET", "/metrics").body


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (odd("def web(self): raise KeyError('gone')"), "KeyError: 'gone'"),
        (odd("def web(self): raise SystemExit(1)"), "SystemExit"),
        (odd("def web(self): return None"), "AttributeError"),
        (odd("def web(self): return WebView(Path(__file__).with_name('no'))"), "no index.js"),
        (odd(view="def setup(self): return {'set': {1}}"), "not JSON"),
        (odd(view="def state(self, *_): return 1 / 0"), "ZeroDivisionError"),
        (odd(view="def state(self, *_): return {'volts': float('nan')}"), "not JSON"),
        (odd("metrics = (Metric('a', 'b', 'c', parts=None),)"), "TypeError"),
    ],
    ids=["raises", "exits", "none", "no-script", "setup", "state", "nan", "metrics"],
)
def test_a_broken_view_is_a_fault_and_all_play_on(plug_in, make_site, caplog, source, reason):
    plug_in("odd", source)
    site = make_site(MOE + ODD)
    for button in ("relay-moe.5", "odd.machine-first"):
        site.play("press", button=button)
    for _ in range(2):
        assert b'machine="relay-moe"' in site.request("GET", "/metrics").body
        state = site.get("/api/state")
        [fault] = state["faults"]
        assert (fault["code"], fault["machine"]) == ("web-exhibit-broken", "odd")
        assert reason in fault["problem"]
        assert [bool(it["position"]) for it in state["machines"].values()] == [True, True]
    assert site.request("GET", "/static/relay-moe/index.js").status == 200
    assert [it["code"] for it in site.call(site.cabinet.status)["faults"]] == [fault["code"]]
    assert caplog.text.count("the page cannot show odd") == 1


def test_a_review_that_raises_spoils_only_itself(plug_in, make_site, caplog):
    plug_in("odd", odd(view="def review(self, *_): raise SystemExit(1)"))
    site = make_site(ODD)
    route = give_up_a_game(site)
    assert [site.request("GET", route).status for _ in range(2)] == [503, 503]
    assert caplog.text.count("cannot be reviewed") == 1
    assert site.get("/api/state")["healthy"]
