"""The page in each language: that it follows the viewer, and that its words fit."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from rpi_games.core.languages.files import read_ours
from rpi_games.core.languages.offer import SHIPPED
from tests.languages.pseudo import offering
from tests.web.browser.misfits import misfits, set_the_scene, views
from tests.web.browser.visitor import IN_SIGHT, PHONE, QUICK
from tests.web.site import Site

WORDS = {"de": "Los!", "fr": "Allez !"}


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    with closing(Site(tmp_path_factory.mktemp("scene"), QUICK + offering())) as site:
        set_the_scene(site)
        yield site


@pytest.fixture
def site(make_site, tmp_path):
    for code, words in WORDS.items():
        text = f'msgctxt "relay-moe.start"\nmsgid "-"\nmsgstr "{words}"\n'
        (tmp_path / f"{code}.po").write_text(text, encoding="utf-8")
    return make_site("[relay-moe]\n" + offering("de", ["fr", "en"]), folder=tmp_path)


def is_in(visitor, code):
    expect(visitor.page.locator(".say")).to_have_text(WORDS[code])
    expect(visitor.page.locator("html")).to_have_attribute("lang", code)
    expect(visitor.button(SHIPPED[code])).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("language", SHIPPED)
def test_every_word_fits_a_phone_and_a_desktop(scene, visit, language):
    visitor = visit(f"{scene.url}?lang={language}")
    page = visitor.page
    found = {view: misfits(page) for view in views(page, scene.config.machines)}
    visitor.forget_refusals()
    assert len(found) == 22
    expect(page.locator("html")).to_have_attribute("lang", re.compile(f"^{language}"))
    assert {view: words for view, words in found.items() if words} == {}


def test_words_that_do_not_fit_are_found(make_site, tmp_path, visit):
    long = {"page.past-games": "W" * 60, "relay-moe.panel.draw": "UNENTSCHIEDEN " * 3}
    text = "".join(f'msgctxt "{it}"\nmsgid "-"\nmsgstr "{words}"\n' for it, words in long.items())
    (tmp_path / "en.po").write_text(text)
    page = visit(make_site("[relay-moe]", folder=tmp_path).url, PHONE).page
    found = "\n".join(misfits(page))
    assert "shrunk too far: UNENTSCHIEDEN" in found
    assert "WWW" in found


@pytest.mark.parametrize(
    ("part", "style", "words", "told"),
    [
        (".say", "", "Run `this`.", "shows a backtick"),
        (".say", "width: 4rem; overflow-wrap: anywhere", "Gemiddelde", "breaks the word"),
        (".mind h3", "display: inline", "Cams", "runs into what follows"),
        (".thought", "margin-top: -1.4rem", "Moe tries", "overprints its neighbour"),
        (".band", "padding: 0", "клітинка клітинка", "touches the edge of li.band"),
    ],
)
def test_other_blemishes_are_found(scene, visit, part, style, words, told):
    page = visit(f"{scene.url}#relay-moe", PHONE).page
    spoil = "(it, [style, words]) => { it.style.cssText = style; it.textContent = words; }"
    page.locator(f".exhibit.relay-moe {part}").first.evaluate(spoil, [style, words])
    assert [it for it in misfits(page) if it.startswith(told)]


def test_a_command_in_a_cure_is_set_as_code(make_site, visit):
    site = make_site("[dual-line]")
    site.play("fault", name="dual-line.multiplexer-swapped")
    page = visit(site.url, PHONE).page
    expect(page.locator(".faults code").first).to_have_text("rpi-games doctor")
    assert misfits(page) == []


def test_the_card_leaves_the_buttons_of_the_machine_that_is_played(make_site, visit):
    site = make_site("[dual-line]\n[relay-moe]\n" + offering())
    site.play("fault", name="pi.under-voltage")
    visitor = visit(f"{site.url}#dual-line", (360, 700))
    go = visitor.button("BLUE GO")
    assert not visitor.sees(go)
    visitor.click("Socket JE, empty")
    visitor.page.wait_for_function(IN_SIGHT, arg=go.element_handle())


@pytest.mark.parametrize("font", ["400 1em Jost", "600 1em Fraunces"])
def test_our_own_fonts_have_every_letter(scene, visit, font):
    """The browser says which fonts it took them from."""
    texts = [it for code in SHIPPED if code != "en" for it in read_ours(code).values()]
    letters = {letter for it in texts for letter in "".join(it.forms)}
    letters |= set("".join(SHIPPED.values()) + "ҐґЄєІіЇї")
    page = visit(scene.url).page
    page.evaluate(
        """async ([font, text]) => {
          const sample = document.body.appendChild(document.createElement("p"));
          [sample.id, sample.style.font, sample.textContent] = ["sample", font, text];
          await document.fonts.load(font, text);
          sample.getBoundingClientRect();
        }""",
        [font, " ".join(sorted(letters))],
    )
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    sample = tools.send("DOM.querySelector", {"nodeId": root, "selector": "#sample"})
    fonts = tools.send("CSS.getPlatformFontsForNode", sample)["fonts"]
    assert len(fonts) >= 2
    assert [it for it in fonts if not it["isCustomFont"]] == []


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_one_tap_changes_one_viewers_language_and_is_remembered(site, visit, browser):
    visitor, neighbour = visit(f"{site.url}?lang=de", browser=browser), visit(site.url, locale="ja")
    visitor.click("Français")
    is_in(visitor, "fr")
    is_in(neighbour, "de")
    visitor.page.goto(site.url)
    is_in(visitor, "fr")
    assert visitor.barriers() == []


def test_it_follows_the_browser_until_the_operator_stops_offering_that(site, visit):
    visitor = visit(site.url, PHONE, locale="fr-CA")
    is_in(visitor, "fr")
    site.call(site.cabinet.change_setting, "languages", "en")
    is_in(visitor, "de")


def test_a_kiosk_returns_to_the_default_once_it_is_left_alone(site, visit):
    visitor = visit(f"{site.url}?kiosk", locale="fr")
    is_in(visitor, "de")
    visitor.page.clock.install()
    visitor.click("Français")
    is_in(visitor, "fr")
    for _ in range(2):
        visitor.page.clock.fast_forward(100_000)
        visitor.press("Shift")
    assert "lang=fr" in visitor.page.url
    visitor.page.clock.fast_forward(121_000)
    is_in(visitor, "de")
    assert visitor.context.cookies() == []


def test_dates_and_numbers_are_the_languages_own(make_site, visit):
    site = make_site("[relay-moe]\n" + offering("de"))
    site.record("relay-moe", {"position": "12547", "result": None})
    page = visit(f"{site.url}?lang=de").page
    number = """import("./static/messages.js").then((it) => it.message("n", "{n}")({n: 12345.5}))"""
    assert page.evaluate(number) == "12.345,5"
    page.locator(".open-past").click()
    day = int(site.get("/api/games")[0]["ended"][8:10])
    expect(page.locator(".past")).to_contain_text(re.compile(rf"· 0?{day}\."))
