import io
from pathlib import Path

from PIL import Image
from prometheus_client.parser import text_string_to_metric_families

from rpi_games.games import connect4, relay_moe
from rpi_games.service.faults import CONFIG_BROKEN
from rpi_games.web import past_games
from tests.process import until
from tests.web.site import JSON

MOE = '[relay-moe]\nlevel = "perfect"\ndrum-s = 0\n'
ROBOT = "[connect4]\n[connect4.robot]\nsettle-s = 0.1\nhand-clear-s = 0.1\n"


def lose_to_moe(site):
    """1 and 2 are answered at 5 and 3, and 4 leaves Moe its diagonal."""
    for square in "124":
        site.play("press", button=f"relay-moe.{square}")


def metrics_of(site):
    families = text_string_to_metric_families(site.request("GET", "/metrics").body.decode())
    return {
        (sample.name.removeprefix("rpi_games_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


def test_a_press_goes_through_the_simulated_panel(make_site):
    site = make_site(MOE)
    assert site.post("/api/sim/press", button="relay-moe.1") == (200, {"settles_s": 0.2})
    site.sim("wait")
    state = site.get("/api/state")
    assert sorted(state["scene"]["lamps"]) == ["relay-moe.green-1", "relay-moe.red-5"]
    assert list(state["machines"]) == ["relay-moe"]
    assert state["machines"]["relay-moe"]["mind"]["step"] == "case"

    site.post("/api/sim/fault", name="relay-moe.button-2-dead")
    site.post("/api/sim/press", button="relay-moe.2")
    site.sim("wait")
    assert site.machine("relay-moe")["position"] == "15"
    assert [it["name"] for it in site.get("/api/sim/faults") if it["on"]] == [
        "relay-moe.button-2-dead"
    ]


def test_the_network_follows_the_pegs_before_the_machine_is_asked(make_site):
    site = make_site("[dual-line]")
    network = site.machine("dual-line")["mind"]["network"]
    assert (network["ties"], network["volts"]["LG"]) == (["LG"], round(5 / 21, 4))
    site.play("peg", socket="LG", colour="red")
    assert "LG" not in site.machine("dual-line")["mind"]["network"]["volts"]


def test_the_screens_keys_can_be_touched_where_they_are_said_to_be(make_site):
    site = make_site(ROBOT)
    keys = {key["label"]: key["rect"] for key in site.machine("connect4")["keys"]}
    left, top, right, bottom = keys["Settings"]
    site.post("/api/sim/touch", x=(left + right) // 2, y=(top + bottom) // 2)
    site.sim("wait")
    assert "Real discs" in [it["label"] for it in site.machine("connect4")["keys"] if it["chosen"]]
    picture = Image.open(io.BytesIO(site.request("GET", "/api/sim/screen.png").body))
    assert picture.tobytes() == site.call(site.world.screenshot).tobytes()


def test_bad_requests_are_told_the_cause_and_change_nothing(make_site):
    site = make_site()
    before = site.get("/api/state")["machines"]
    for route, body, headers, status, cause in [
        ("drop", '{"column": 9}', JSON, 400, "from 1 to 7"),
        ("drop", '{"column": NaN}', JSON, 400, "from 1 to 7"),
        ("drop", '{"row": 1}', JSON, 400, "takes column"),
        ("dorp", "{}", JSON, 400, "drop"),
        ("peg", '{"socket": ["LG"], "colour": {}}', JSON, 400, "colour"),
        ("drop", "[4]", JSON, 400, "JSON object"),
        ("drop", b"\xff{", JSON, 400, "JSON object"),
        ("drop", "[" * 4000, JSON, 400, "JSON object"),
        ("drop", " " * 5000, JSON, 413, "limits"),
        ("drop", '{"column": 4}', {"Content-Type": "text/plain"}, 415, "application/json"),
        ("level", '{"machine": "connect4", "level": "x"}', JSON, 400, "Choose from beginner"),
        ("level", '{"machine": "chess", "level": "easy"}', JSON, 400, "chess"),
        ("level", '{"machine": 4}', JSON, 400, "a machine and a level"),
    ]:
        response = site.request("POST", f"/api/sim/{route}", body, headers)
        assert (response.status, cause in response.body.decode()) == (status, True), response.body
    assert site.get("/api/state")["machines"] == before
    assert site.post("/api/sim/level", machine="connect4", level="easy")[0] == 200
    until(lambda: site.machine("connect4")["level"] == "easy")


def test_a_real_cabinet_can_only_be_looked_at(make_site):
    site = make_site(MOE + '[connect4]\npin = "86427531"\n', real=True)
    for route in ("sim/press", "sim/level", "sim/fault", "state", "events", "games", "games/1"):
        for method in ("POST", "PUT", "PATCH", "DELETE"):
            body = '{"button": "relay-moe.5"}'
            assert site.request(method, f"/api/{route}", body, JSON).status in (404, 405)
    assert site.request("GET", "/api/sim/screen.png").status == 404

    site.play("press", button="relay-moe.1")
    state = site.get("/api/state")
    assert (state["simulated"], state["scene"]) == (False, None)
    assert state["machines"]["relay-moe"]["lamps"]["frames"] == [["green-1", "red-5"]]

    broken = CONFIG_BROKEN(reason="connect4.pin cannot be '86427531x'.")
    site.call(site.cabinet.set_fault, "config", broken)
    for route in ("/api/state", "/metrics"):
        body = site.request("GET", route).body
        assert b"config-broken" in body
        assert b"86427531" not in body


def test_a_past_game_is_reviewed_once_however_many_ask(make_site, monkeypatch):
    monkeypatch.setattr(past_games, "_LIST_KEEPS_S", 0)
    monkeypatch.setattr(past_games, "RECENT", 1)
    reviewed, review = [], relay_moe.review
    monkeypatch.setattr(relay_moe, "review", lambda it: reviewed.append(it) or review(it))
    site = make_site(MOE)
    assert site.get("/api/games") == []
    lose_to_moe(site)
    [game] = site.get("/api/games?machine=relay-moe")
    assert (game["position"], game["result"]) == ("152347", "machine")
    for _ in range(3):
        answer = site.get(f"/api/games/{game['id']}")
    assert len(reviewed) == 1
    assert (answer["turning_point"], answer["line"]) == (5, [3, 5, 7])
    assert answer["steps"][4] | {"move": 4, "after": "loss", "better": 7} == answer["steps"][4]

    for button in ("next-game", "5", "next-game"):
        site.play("press", button=f"relay-moe.{button}")
    assert site.request("GET", f"/api/games/{game['id']}").status == 404
    assert site.request("GET", "/api/games?machine=connect4").status == 400


def test_a_game_too_deep_for_the_coach_still_has_its_moves(make_site, monkeypatch):
    def out_of_time(*_, **__):
        raise connect4.Unfinished("cut short")

    site = make_site(ROBOT)
    site.play("drop", column=1)
    site.call(site.cabinet.station("connect4").command, "new", {})
    site.sim("wait")
    monkeypatch.setattr(connect4, "review", out_of_time)
    answer = site.get("/api/games/1")
    assert (answer["judged"], [it["side"] for it in answer["steps"]]) == (False, ["r", "y"])


def test_metrics_count_games_drops_and_faults(make_site):
    site = make_site(MOE + ROBOT)
    before = metrics_of(site)
    assert before["healthy",] == 1
    assert before["games_total", "perfect", "relay-moe", "machine"] == 0
    assert (before["temperature_celsius",], before["under_voltage",]) == (48.7, 0)

    site.sim("fault", name="pi.under-voltage")
    site.sim("fault", name="connect4.misdrop")
    site.play("drop", column=4)
    lose_to_moe(site)
    after = until(lambda: (found := metrics_of(site))["under_voltage",] and found)
    aim = str(site.machine("connect4")["mind"]["move"])
    assert after["games_total", "perfect", "relay-moe", "machine"] == 1
    assert (after["drops_total", aim], after["misdrops_total", aim]) == (1, 1)
    assert (after["healthy",], after["unproved_moves_total",]) == (0, 0)
    assert [key for key in after if key[0] == "faults"] == [
        ("faults", site.get("/api/state")["faults"][0]["code"], "")
    ]
    assert after["uptime_seconds",] > before["uptime_seconds",]

    manual = (Path(__file__).parents[2] / "docs/web.md").read_text(encoding="utf-8")
    assert [name for name, *_ in after if f"`rpi_games_{name}`" not in manual] == []
