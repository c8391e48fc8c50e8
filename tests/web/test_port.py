import socket
from contextlib import closing

import pytest

from rpi_games.errors import BadInput
from rpi_games.web import stream
from rpi_games.web.address import parse_address
from tests.process import until
from tests.web.site import Client, free_port


def fault_codes(service):
    return [fault["code"] for fault in service.ask("status")["faults"]]


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("127.0.0.1:8956", "http://127.0.0.1:8956/"),
        (" LocalHost:80 ", "http://localhost:80/"),
        ("0.0.0.0:8956", "http://localhost:8956/"),
        ("[::1]:8956", "http://[::1]:8956/"),
    ],
)
def test_addresses(text, url):
    assert parse_address(text).url == url


@pytest.mark.parametrize("text", ["", "8956", ":8956", "pi", "pi:", "pi:65536", "http://pi:80"])
def test_a_bad_address_is_shown_a_good_one(text):
    with pytest.raises(BadInput, match=r"127\.0\.0\.1:8956"):
        parse_address(text)


def test_a_bad_flag_stops_the_service_before_it_starts(service):
    done = service.run("run", "--sim", "--state-dir", service.state_dir, "--http", "8956")
    assert (done.returncode, "--http cannot be '8956'" in done.stderr) == (2, True)
    assert not service.state_dir.exists()


def test_the_flag_overrides_the_config_and_a_watcher_does_not_hold_up_the_stop(service):
    service.start(config='[relay-moe]\n[web]\nlisten = "off"\n', http="127.0.0.1:0")
    url = service.ask("status")["page"]
    with closing(Client(int(url.rstrip("/").rpartition(":")[2])).events()) as events:
        assert next(events)[0] == "state"
        assert service.stop() == 0
    assert f"Open {url}" in service.log.read_text()
    assert "Traceback" not in service.log.read_text()


def test_without_a_page_aiohttp_is_never_imported(service):
    service.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    service.start(config="[relay-moe]", http="off")
    assert service.ask("status")["page"] is None
    assert "rpi_games.web.port" in service.log.read_text()
    assert " aiohttp" not in service.log.read_text()


def test_a_taken_port_is_a_fault_until_it_is_free(service):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        service.start(config="[relay-moe]", http=f"127.0.0.1:{port}")
        assert fault_codes(service) == ["web-port-taken"]
        assert service.ask("status")["page"] is None
        service.sim("press", button="relay-moe.5")
        service.sim("wait")
    until(lambda: not fault_codes(service))
    assert service.ask("status")["page"] == f"http://127.0.0.1:{port}/"
    assert Client(port).machine("relay-moe")["position"].startswith("5")


def test_after_an_error_the_page_comes_back(make_site, monkeypatch, caplog):
    monkeypatch.setattr("rpi_games.web.port.RETRY_S", 0.05)
    site = make_site("[relay-moe]", listen=f"127.0.0.1:{free_port()}")
    with monkeypatch.context() as broken:
        broken.setattr(stream, "state_of", None)
        assert list(site.events()) == []
    until(lambda: "web-cannot-listen" in caplog.text)
    until(lambda: site.call(site.cabinet.status)["healthy"])
    assert next(site.events())[0] == "state"


def test_a_config_whose_port_cannot_exist_is_a_fault(make_site):
    site = make_site("[relay-moe]", listen="127.0.0.1:70000")
    assert [it["code"] for it in site.call(site.cabinet.status)["faults"]] == ["web-cannot-listen"]
