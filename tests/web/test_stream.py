import base64
import io
import json
import socket
from contextlib import closing

from PIL import Image

from rpi_games.web import stream
from rpi_games.web.faults import PORT_TAKEN
from tests.process import until

MOE = "[relay-moe]\ndrum-s = 0\n"


def state_where(events, holds):
    states = (json.loads(data) for kind, data in events if kind == "state")
    return next(filter(holds, states))


def metric(site, name):
    lines = site.request("GET", "/metrics").body.decode().splitlines()
    return next(float(it.split()[1]) for it in lines if it.startswith(f"rpi_games_{name} "))


def test_everybody_gets_the_state_at_once_and_then_each_change(make_site):
    site = make_site(MOE)
    crowd = [site.events() for _ in range(100)]
    for events in crowd:
        assert state_where(events, bool)["machines"]["relay-moe"]["position"] == ""
    site.sim("press", button="relay-moe.5")
    for events in crowd:
        state_where(events, lambda state: "relay-moe.green-5" in state["scene"]["lamps"])
        events.close()
    until(lambda: metric(site, "page_watchers") == 0)


def test_a_change_is_spelt_once_for_all_and_not_at_all_for_nobody(make_site, monkeypatch):
    spelt, state_of = [], stream.state_of
    monkeypatch.setattr(stream, "state_of", lambda *it: spelt.append(1) or state_of(*it))
    site = make_site(MOE, real=True)
    site.play("press", button="relay-moe.5")
    assert spelt == []
    crowd = [site.events() for _ in range(10)]
    for events in crowd:
        next(events)
    site.sim("wait")
    spelt.clear()
    site.call(site.cabinet.set_fault, "test", PORT_TAKEN("a port"))
    for events in crowd:
        state_where(events, lambda state: not state["healthy"])
    assert spelt == [1]


def test_an_idle_stream_carries_only_pings(make_site, monkeypatch):
    monkeypatch.setattr(stream, "PING_S", 0.05)
    with closing(make_site(MOE).events()) as events:
        assert [next(events)[0] for _ in range(4)] == ["state", "ping", "ping", "ping"]


def test_the_screen_is_sent_pixel_for_pixel(make_site):
    site = make_site("[connect4]")
    with closing(site.events("?screen")) as events:
        png = next(data for kind, data in events if kind == "screen")
    picture = Image.open(io.BytesIO(base64.b64decode(png)))
    assert picture.tobytes() == site.call(site.world.screenshot).tobytes()


def test_a_slow_watcher_is_dropped_and_the_others_go_on(make_site, monkeypatch):
    monkeypatch.setattr(stream, "STALL_S", 0.2)
    site = make_site("[connect4]")
    flips = iter(range(1000))

    def repaint_and_count():
        site.sim("fault", name="connect4.colours-swapped", on=next(flips) % 2 == 0)
        return metric(site, "page_dropped_total")

    with site.stalled_watcher():
        assert until(repaint_and_count) == 1
    with closing(site.events()) as events:
        assert state_where(events, bool)["healthy"]
        assert metric(site, "page_watchers") == 1


def test_watchers_and_connections_have_limits(make_site, monkeypatch):
    monkeypatch.setattr(stream, "MOST_WATCHERS", 2)
    site = make_site(MOE)
    crowd = [site.events() for _ in range(2)]
    for events in crowd:
        next(events)
    assert site.request("GET", "/api/events").status == 503
    monkeypatch.setattr("rpi_games.web.app.MOST_CONNECTIONS", 2)
    with socket.create_connection(("127.0.0.1", site.port), 60) as link:
        assert link.recv(1) == b""
