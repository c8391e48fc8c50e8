"""With a catalogue of nonsense in place of a translation, no English is left on the page."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from rpi_games.core import installed
from tests.languages.pseudo import nonsense, offering
from tests.plugins import NIM
from tests.web.browser.visitor import QUICK
from tests.web.odd_machines import odd
from translating.extract import PACKAGE, to_translate

CONFIG = QUICK.replace("[connect4]", '[connect4]\ntaunts = "taunts.txt"') + "[nim]\npause-s = 0\n"
DEAD_LAMP = "relay-moe.lamp-draw-dead"  # a fault that is English, unless an owner translates it
WORDS = """() => {
  const all = [...document.querySelectorAll("title, body *")].filter(
    (it) => !it.closest("[lang=en]"), // the drawer's further faults
  );
  const own = (it) => [...it.childNodes].map((node) => node.data ?? "");
  return all.flatMap((it) => [...own(it), it.ariaLabel ?? ""]).join("\\n");
}"""
NOTATION = r"\b([J-N][E-I]|[abc][1-5]|[A-N])\b"  # sockets, Nim's moves, rows and Moe's cases


def entry(name, english, plural, *forms):
    lines = {"msgctxt": name, "msgid": english, "msgstr": forms[0]}
    if plural:
        del lines["msgstr"]
        lines |= {"msgid_plural": plural} | {f"msgstr[{n}]": it for n, it in enumerate(forms)}
    return "".join(f"{key} {json.dumps(it, ensure_ascii=False)}\n" for key, it in lines.items())


@cache
def messages():
    return [*to_translate(PACKAGE), *to_translate(NIM / "rpi_games_nim")]


@pytest.fixture
def site_in_nonsense(make_site, tmp_path):
    """By an owner's file. Ukrainian lends it its dates and its plural forms."""

    def make(config, real=False, **own_forms):
        entries = (
            entry(it.id, it.english, it.plural, *own_forms.get(it.id, forms))
            for it in messages()
            if (forms := [nonsense(it.plural or it.english)] * 3)
        )
        by_code = (entry(f"{it}.{DEAD_LAMP}", "-", "", "жжж") for it in ("fault", "about"))
        (tmp_path / "uk.po").write_text("".join((*entries, *by_code)), encoding="utf-8")
        (tmp_path / "taunts.txt").write_text("Ха!", encoding="utf-8")
        return make_site(f"{config}\n{offering('uk', ())}", real=real, folder=tmp_path)

    return make


def english(visitor):
    """Names and notation are no English, and nor is the markup inside <noscript>."""
    names = [
        "</?p>",
        "rpi-games",
        "Raspberry Pi",
        *(it.title for it in installed.machines().values()),
    ]
    words = re.sub("|".join([*names, NOTATION]), "", visitor.page.evaluate(WORDS))
    return {line for line in words.splitlines() if re.search("[A-Za-z]", line)}


def play(site):
    site.play("peg", socket="JE", colour="red")
    for button in ("dual-line.blue-go", "relay-moe.1", "relay-moe.2", "nim.a", "nim.done"):
        site.play("press", button=button)
    site.play("drop", column=1)


@pytest.mark.parametrize("real", [False, True], ids=["simulated", "real"])
def test_before_and_during_games(nim, visit, site_in_nonsense, real):
    site = site_in_nonsense(CONFIG, real)
    visitor = visit(site.url)
    assert english(visitor) == set()
    play(site)
    expect(visitor.page.locator(".stacks .disc")).to_have_count(2)
    assert english(visitor) == set()
    assert visitor.page.evaluate("document.documentElement.lang") == "uk"


def test_past_games_and_the_drawer(nim, visit, site_in_nonsense):
    site = site_in_nonsense(CONFIG)
    play(site)
    site.play("unpeg")
    for name in ("relay-moe", "connect4", "nim"):
        site.call(site.cabinet.station(name).command, "new", {})
    site.play("fault", name=DEAD_LAMP)
    visitor = visit(site.url)
    page = visitor.page
    for name in site.config.machines:
        visitor.exhibit(name).locator(".open-past").click()
        expect(page.locator(".moves li").first).to_be_visible()
        for _ in range(page.locator(".moves li").count() + 1):
            assert english(visitor) == set()
            visitor.press("ArrowRight")
        visitor.press("Escape")
        expect(page.locator(".past")).to_have_count(0)
    page.locator("#open-drawer").click()
    expect(page.locator(".tray")).to_have_count(5)
    assert english(visitor) == set()


def test_a_count_chooses_among_the_languages_own_plural_forms(nim, visit, site_in_nonsense):
    forms = ("{count} лампа", "{count} лампи", "{count} ламп")
    site = site_in_nonsense("[nim]", **{"lamps.page.row-button": forms})
    visitor = visit(site.url)
    for _ in range(2):
        site.play("press", button="nim.a")
    for name in ("1 лампа", "4 лампи", "5 ламп"):
        expect(visitor.page.get_by_role("button", name=name, exact=True)).to_be_visible()


def test_a_machine_that_is_out_of_order(plug_in, visit, site_in_nonsense):
    plug_in("odd", odd("def web(self): raise OSError"))
    site = site_in_nonsense("[odd]")
    [line] = english(visit(site.url))
    assert re.findall("[A-Za-z]+", line) == ["odd", "OSError"]
