"""The real service and the manual's recipes, against a stand-in on this computer."""

import base64
import json
import os
import re
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from rpi_games.config.load import parse_config, without_addresses
from rpi_games.errors import BadInput
from rpi_games.service import webhook
from rpi_games.service.webhook import alert_json, post
from tests.process import until

MANUAL = Path(__file__).parents[2] / "docs/unattended.md"
# A key and its self-signed certificate for 127.0.0.1, which are for these tests alone.
CERTIFICATE = Path(__file__).with_name("stand_in.pem")
NAME = 'Зала "2" <!channel> @all [a](b) & {{.x}}'


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.status, self.may_answer = [], 200, threading.Event()
        self.may_answer.set()

    def use_tls(self):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(CERTIFICATE)
        self.get_request = lambda: (context.wrap_socket(self.socket.accept()[0], True), None)
        self.url = self.url.replace("http", "https")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, body))
        self.server.may_answer.wait()
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def stand_in():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


def by_the_recipe(host, stand_in):
    [rest] = re.findall(rf'webhook = "https://{host}(/.*)"', MANUAL.read_text(encoding="utf-8"))
    config = parse_config(f'[relay-moe]\n[alerts]\nwebhook = "{stand_in.url}{rest}"')
    assert post(config.alerts.webhook, alert_json(NAME, "Connect 4", "A jam.")) is None
    return stand_in.requests[0]


def test_the_recipe_for_ntfy(stand_in):
    """With `tpl`, ntfy fills the templates in `t` and `m` from the keys of the body."""
    path, _, body = by_the_recipe("ntfy.sh", stand_in)
    query = {key: it for key, [it] in parse_qs(urlsplit(path).query).items()}
    shown = [re.sub(r"\{\{\.(\w+)\}\}", lambda it: body[it[1]], query[key]) for key in "tm"]
    assert re.fullmatch(r"/[-_A-Za-z0-9]{1,64}", urlsplit(path).path)
    assert (query["tpl"], shown) == ("yes", [f"{NAME}, Connect 4", "A jam."])


def test_the_recipe_for_slack(stand_in):
    """It shows `text`, in which & < and > are its markup."""
    _, headers, body = by_the_recipe("hooks.slack.com", stand_in)
    assert headers["Content-Type"] == "application/json"
    assert not re.search(r"[<>]|&(?!amp;|lt;|gt;)|@\w|\]\(", body["text"])
    assert body["text"].startswith('Зала "2" &lt;!channel&gt;')
    assert body["text"].endswith("Connect 4: A jam.")


def test_a_login_in_the_address_goes_in_a_header(stand_in):
    assert post(stand_in.url.replace("//", "//:tk_a%40b@") + "/grüße 1?a=%20", {}) is None
    [(path, headers, _)] = stand_in.requests
    assert path == "/gr%C3%BC%C3%9Fe%201?a=%20"
    assert base64.b64decode(headers["Authorization"].removeprefix("Basic ")) == b":tk_a@b"


@pytest.mark.parametrize("reason", ["HTTP 302 Found", "HTTP 429 Too Many Requests"])
def test_only_a_success_counts(stand_in, reason):
    stand_in.status = int(reason.split()[1])
    assert post(stand_in.url, {}) == reason
    assert len(stand_in.requests) == 1


@pytest.mark.parametrize(
    "line",
    [
        "webhook = https://127.0.0.1/s3cret",
        "webhook = localhost/s3cret",
        "webhook: localhost/s3cret",
        "webhook localhost/s3cret",
        'webhook = "localhost/s3cret"',
        'webhook = ["https://127.0.0.1/s3cret"]',
        'webhook = "https://127.0.0.1:99999/s3cret"',
        "webhook = “https://127.0.0.1/s3cret”",
        'after-s = "https://127.0.0.1/s3cret"',
    ],
)
def test_no_mistake_gives_the_address_away(line):
    with pytest.raises(BadInput, match=r"webhook|after-s") as refusal:
        parse_config(f"[relay-moe]\n[alerts]\n{line}")
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize(
    "value", ['"""\nhttps://127.0.0.1/\\\n  s3cret"""', '"https://me:it\'s3cret@127.0.0.1/"']
)
def test_a_report_loses_all_of_an_address_and_no_more(value):
    config = f"[relay-moe]\n[alerts]\nwebhook = {value}\nafter-s = 5"
    assert "s3cret" in parse_config(config).alerts.webhook
    assert without_addresses(config) == config.replace(value, '"…"')


def test_a_webhook_that_hangs_is_given_up(stand_in, monkeypatch):
    monkeypatch.setattr(webhook, "TIMEOUT_S", 0.05)
    stand_in.may_answer.clear()
    assert post(stand_in.url, {}) == "no answer within 0.05 s"


def test_only_a_trusted_certificate_of_that_host_gets_an_alert(stand_in, monkeypatch):
    stand_in.use_tls()
    assert re.fullmatch("TLS: self.signed certificate", post(stand_in.url, {}))
    monkeypatch.setenv("SSL_CERT_FILE", str(CERTIFICATE))
    assert post(stand_in.url.replace("127.0.0.1", "localhost"), {}) == "TLS: Hostname mismatch"
    assert stand_in.requests == []
    assert post(stand_in.url, {}) is None


def test_the_systems_certificates_count_although_the_start_hides_them(stand_in, monkeypatch):
    stand_in.use_tls()
    paths = ssl.get_default_verify_paths()._replace(openssl_cafile=str(CERTIFICATE))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    assert post(stand_in.url, {}) is None


def test_the_service_plays_on_and_stops_while_its_webhook_hangs(service, stand_in):
    stand_in.use_tls()
    service.environment["SSL_CERT_FILE"] = str(CERTIFICATE)  # as for an owner's own server
    url = f"{stand_in.url}/s3cret"
    config = f'[relay-moe]\nlevel = "D"\n[alerts]\n# was {url}\nwebhook = "{url}"\nafter-s = 0'
    service.start(config=config)
    service.ask("set", machine="cabinet", key="name", value=NAME)
    assert "has taken" in service.ok("test-alert")
    stand_in.status = 404
    refused = service.run("test-alert")
    assert (refused.returncode, "HTTP 404" in refused.stderr) == (1, True)
    stand_in.may_answer.clear()
    service.sim("fault", name="pi.under-voltage", on=True)
    until(lambda: len(stand_in.requests) == 3)
    service.sim("press", button="relay-moe.1")
    service.sim("wait")
    assert service.ask("status")["machines"]["relay-moe"]["position"] == "15"
    told = [(body["cabinet"], body["code"]) for _, _, body in stand_in.requests]
    assert told == [(NAME, "test"), (NAME, "test"), (NAME, "under-voltage")]
    report = Path(service.ok("report").strip()).read_text()
    assert service.stop() == 0
    assert "s3cret" not in report + service.log.read_text() + refused.stderr
    assert "Traceback" not in service.log.read_text()
