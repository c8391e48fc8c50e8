import pytest


def test_visitors_who_may_only_play_can_break_and_set_nothing(make_site):
    site = make_site('[web]\nvisitors = "play"\n[dual-line]\n[relay-moe]\n[connect4]')
    before = site.get("/api/state")
    for action, arguments in (
        ("fault", {"name": "connect4.jam"}),
        ("level", {"machine": "relay-moe", "level": "perfect"}),
        ("set", {"machine": "relay-moe", "key": "opponent", "value": "human"}),
        ("hold", {"button": "relay-moe.5"}),
        ("press", {"button": "relay-moe.5", "hold_s": 600}),
        ("cover", {}),
        ("drop", {"column": 4, "cover_s": 600}),
        ("peg", {"socket": "5", "colour": "red", "half": True}),
    ):
        refusal = (403, {"error": "Here visitors can only play."})
        assert site.post(f"/api/sim/{action}", **arguments) == refusal
    assert site.request("GET", "/api/sim/faults").status == 403
    assert site.get("/api/state") == before
    assert site.post("/api/sim/press", button="relay-moe.5", hold_s=0.2)[0] == 200
    site.sim("wait")
    assert site.machine("relay-moe")["position"].startswith("5")


@pytest.mark.parametrize(("visitors", "prompt"), [("play", None), ("all", "operator")])
def test_they_reach_the_robots_settings_but_not_its_operators_page(make_site, visitors, prompt):
    site = make_site(f'[web]\nvisitors = "{visitors}"\n[connect4]')
    x, y = site.machine("connect4")["buttons"]["settings"]
    assert site.post("/api/sim/touch", x=x, y=y)[0] == 200
    site.sim("wait")
    assert (site.post("/api/sim/touch", x=80, y=20, hold_s=2)[0] == 403) == (visitors == "play")
    site.sim("wait")
    assert site.machine("connect4")["prompt"] == prompt
    x, y = site.machine("connect4")["buttons"]["back"]
    assert site.post("/api/sim/touch", x=x, y=y)[0] == 200
