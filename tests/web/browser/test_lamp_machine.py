"""A machine of lamps and buttons that brings no page of its own."""

import re

from playwright.sync_api import expect

from tests.web.browser.visitor import LAPTOP, PHONE, QUICK, WALL
from tests.web.odd_machines import odd

NIM = '[nim]\nlevel = "perfect"\npause-s = 0.1\n'


def lit(place):
    return place.locator(".lamp.lit").evaluate_all("all => all.map(it => it.dataset.name)")


def take_one(visitor):
    """From the first row that has a lamp. False once the game is over."""
    printed = visitor.page.locator(".paper-tape li")
    moves, row = printed.count(), lit(visitor.exhibit("nim"))[0][0].upper()
    last_of_row = visitor.button(f"{row}: 1 lamp lit").count()
    visitor.click(f"{row}: ")
    if not last_of_row:
        visitor.told("nim", f"Press {row} again")
        visitor.click("DONE")
    expect(printed).to_have_count(moves + 2)
    going = not visitor.told("nim", "Your turn|(NEXT-GAME)")[1]
    if going:
        left = 12 - sum(int(it[-1]) for it in printed.all_text_contents())
        expect(visitor.exhibit("nim").locator(".lamp.lit")).to_have_count(left)
    return going


def test_a_game_of_nim_by_finger_on_a_phone_and_its_review(nim, visit, service):
    url = service.start(config=NIM, http="127.0.0.1:0").ask("status")["page"]
    visitor = visit(url, PHONE, has_touch=True, is_mobile=True)
    page, exhibit = visitor.page, visitor.exhibit("nim")
    expect(exhibit.locator(".placard")).to_contain_text("Nimatron")
    expect(exhibit.locator(".lamp.lit")).to_have_count(12)
    while take_one(visitor):
        pass
    expect(exhibit.locator(".lamp.lit")).to_have_attribute("data-name", "machine-wins")
    expect(exhibit.locator(".board")).to_contain_text("Row C is dark. Lit: MACHINE WINS.")
    expect(exhibit.locator(".beckon.shown + [data-name=next-game]")).to_be_visible()
    moves = service.ask("status")["machines"]["nim"]["position"].split()

    visitor.click("Past games of Nim")
    past = page.locator(".past")
    expect(past.locator(".moves li")).to_have_count(len(moves))
    past.get_by_role("button", name="Key move").click()
    expect(past.locator(".coach")).to_contain_text("a win into a loss. A better move was a2.")
    assert lit(past)[:3] == ["a-1", "a-2", "b-1"]
    expect(past.locator(".marker.shown")).to_have_count(1)
    assert visitor.barriers() == []
    visitor.press("Escape")
    visitor.click("NEXT-GAME")
    expect(exhibit.locator(".lamp.lit")).to_have_count(12)


def test_nim_beside_our_three_by_keyboard_and_mouse(nim, visit, make_site):
    site = make_site(QUICK + NIM)
    visitor = visit(site.url, WALL)
    page, exhibit = visitor.page, visitor.exhibit("nim")
    expect(page.locator("nav a")).to_have_text(
        ["All", "Dual Line", "Relay Moe", "Connect 4", "Nim"]
    )
    expect(exhibit.locator(".say")).to_be_in_viewport()
    visitor.tab_to("A: 3 lamps lit")
    visitor.press("ArrowDown", "Space")
    expect(visitor.button("B: 3 lamps lit")).to_be_focused()
    visitor.press("Tab", "Enter")
    expect(exhibit.locator(".thought")).to_contain_text("The machine’s last move was")
    page.get_by_label("Level of Nim").select_option("beginner")

    visitor.click("Faults")
    page.locator(".tray.nim").get_by_role("switch", name="Cable unplugged").click()
    expect(exhibit.locator(".faults")).to_contain_text("nim-buttons")
    assert visitor.barriers() == []
    visitor.click("Close")
    visitor.click("Mend: Cable unplugged")
    expect(exhibit.locator(".faults li")).to_have_count(0)
    assert site.machine("nim")["level"] == "beginner"

    # Four machines share a laptop's shelf, and on anything narrower each has its own.
    for width, together in ((LAPTOP[0], 1), (1200, 0), (320, 0)):
        page.set_viewport_size({"width": width, "height": 800})
        expect(page.locator("#hall.together")).to_have_count(together)
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_spectator_sees_nims_lamps_and_its_self_test(nim, visit, make_site):
    site = make_site(NIM, real=True)
    visitor = visit(site.url)
    site.play("press", button="nim.c")
    board = visitor.page.locator(".board")
    expect(board).to_contain_text("Lit in row C: 1, 2, 3, 4.")
    expect(visitor.page.locator(".lamp.lit")).to_have_count(11)
    expect(visitor.page.locator(".spot, select")).to_have_count(0)
    site.call(site.cabinet.station("nim").restart, True)
    expect(board).to_contain_text(re.compile("Row . is dark"))
    expect(visitor.page.locator(".out-of-order")).to_have_count(0)


def test_with_no_placard_and_no_lamps_for_its_positions(plug_in, visit, make_site):
    plug_in("odd", odd("placard = lamps = lambda *_: None"))
    site = make_site("[odd]\npause-s = 0")
    for button in ("a", "done", "next-game"):
        site.play("press", button=f"odd.{button}")
    visitor = visit(site.url)
    expect(visitor.page.locator(".placard")).to_have_text("Odd")
    visitor.click("Past games of Odd")
    expect(visitor.page.locator(".moves li")).to_have_count(2)
    expect(visitor.page.locator(".past .machine")).to_be_hidden()


def test_any_wiring_has_each_lamp_and_button_once_and_no_two_buttons_overlap(
    plug_in, visit, make_site
):
    lamps = [f"{row}{n}" for row in ("top-", "score", "") for n in range(1, 13)] + ["on", "x-1"]
    buttons = ["top", *"123456789", "key-a", "key-b", "red", "yellow", "go", "stop", "again"]
    names = {"lamps": lamps, "buttons": buttons}
    plug_in("odd", odd(view=f"def setup(self): return super().setup() | {names}"))
    page = visit(make_site("[odd]").url).page
    for selector, wanted in ((".lamp", lamps), (".plunger", buttons)):
        drawn = page.locator(selector).evaluate_all("all => all.map(it => it.dataset.name)")
        assert sorted(drawn) == sorted(wanted)
    under = """cap => {
      cap.scrollIntoView({block: "center"});
      const {x, y, width, height} = cap.getBoundingClientRect();
      const all = document.elementsFromPoint(x + width / 2, y + height / 2);
      return all.filter(it => it.matches(".spot")).map(it => it.ariaLabel.split(":")[0]);
    }"""
    found = [page.locator(f".plunger[data-name='{it}']").evaluate(under) for it in buttons]
    assert found == [[it.upper()] for it in buttons]
