"""The staff page on a phone."""

import pytest
from playwright.sync_api import expect

from tests.languages.pseudo import Pseudo, offering, speak_only
from tests.web.browser.misfits import misfits
from tests.web.browser.visitor import PHONE
from tests.web.staff.member import PASSWORD, set_password

CABINET = '[cabinet]\nname = "<b>Hall</b> 2"\n[relay-moe]\ndrum-s = 0.1\n[connect4]'


@pytest.fixture
def sign_in(visit):
    def sign_in(site, size=PHONE, **options):
        set_password(site.cabinet.state_dir)
        visitor = visit(site.url, size, **options)
        visitor.page.goto(f"{site.url}staff/")
        visitor.page.locator("#password").fill(PASSWORD)
        visitor.page.keyboard.press("Enter")
        expect(visitor.page.locator(".chart").first).to_be_visible()
        visitor.forget_refusals()
        return visitor

    return sign_in


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_the_staff_look_after_a_machine(make_site, sign_in, browser):
    site = make_site(CABINET, real=True)
    site.play("press", button="relay-moe.5")
    staff = sign_in(site, browser=browser)
    page, moe = staff.page, staff.page.locator("#relay-moe")
    expect(page.locator("h1")).to_contain_text("<b>Hall</b> 2")
    moe.get_by_role("button", name="New game").click()
    page.get_by_role("alertdialog").get_by_role("button", name="New game").click()
    expect(moe.locator(".state")).to_have_text("Ready")
    moe.get_by_label("Level").select_option("perfect")
    page.get_by_label("Volume").fill("40")
    moe.get_by_role("button", name="Close").click()
    expect(moe.locator(".state")).to_have_text("Closed")
    assert (site.machine("relay-moe")["level"], site.machine("relay-moe")["closed"]) == (
        "perfect",
        "staff",
    )
    assert site.cabinet.station("connect4").store.settings.volume == 40
    staff.button("30 days").click()
    expect(page.locator(".chart").first.locator("li")).to_have_count(30)
    expect(page.get_by_role("row").nth(1).get_by_role("cell").nth(1)).to_have_text("1")
    site.play("fault", name="pi.under-voltage")
    expect(page.locator(".faults time")).to_contain_text("Since")
    assert staff.barriers() == []
    set_password(site.cabinet.state_dir)
    expect(page.get_by_text("not encrypted")).to_be_visible()
    assert staff.barriers() == []
    staff.forget_refusals()


def test_a_proxys_own_error_page_reads_as_no_answer(make_site, sign_in):
    staff = sign_in(make_site("[relay-moe]"))
    staff.page.route("**/api/state*", lambda it: it.fulfill(status=502, body="<h1>Bad Gateway"))
    expect(staff.page.locator("#notice")).to_contain_text("The cabinet does not answer")
    staff.errors[:] = [it for it in staff.errors if "502" not in it]


def test_a_closed_robot_tells_its_spectators_of_nobodys_turn(make_site, visit):
    site = make_site("[connect4]", real=True)
    screen = visit(site.url, PHONE).page.locator("p.words")
    expect(screen).to_contain_text("Red to play")
    site.call(site.cabinet.close_machine, "connect4")
    expect(screen).to_have_text("")


def test_longer_words_fit_a_small_phone(make_site, sign_in, monkeypatch):
    speak_only(monkeypatch, Pseudo(longer=0.4))
    staff = sign_in(make_site(offering("de") + "[relay-moe]\n[connect4]"), (320, 568))
    assert "Statistics" not in staff.page.locator("main").inner_text()
    # A word that no line can hold has to break. No shipped language has one.
    assert [it for it in misfits(staff.page) if not it.startswith("breaks the word")] == []


def test_visitors_who_may_only_play_are_offered_nothing_else(make_site, visit):
    site = make_site('[web]\nvisitors = "play"\n[dual-line]\n[relay-moe]')
    visitor = visit(site.url, PHONE)
    visitor.button("Square 5").click()
    expect(visitor.button("Square 5, green nought")).to_be_visible()
    expect(visitor.button("Faults")).to_be_hidden()
    assert visitor.page.locator(".exhibit :is(select, [role=switch])").count() == 0
