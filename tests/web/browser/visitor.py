"""Somebody in front of the page in a browser, who goes only by what the page says and shows."""

import re
import shutil
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.system.players import LOOK_S
from tests.tools import need

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
PHONE, LAPTOP, WALL = (390, 844), (1366, 768), (1920, 1080)
SIZES = {"phone": (390, 664), "landscape": (844, 390), "desktop": LAPTOP}
PATIENCE_MS = 60_000  # only there to end a test that has failed
QUICK = """
[dual-line]
[relay-moe]
drum-s = 0.1
[connect4]
[connect4.robot]
settle-s = 0.25
hand-clear-s = 0.2
"""
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Firefox's own errands are off, and it can look up no name.
_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.region.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.telemetry.enabled": False,
}
IN_SIGHT = """(part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
  const pointable = part.style.pointerEvents;
  part.style.pointerEvents = "auto";
  const seen = points.every((it) => part.contains(document.elementFromPoint(...it)));
  part.style.pointerEvents = pointable;
  return seen;
}"""


@contextmanager
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as driver:
        yield driver


def chromium(driver):
    program = shutil.which("chromium-browser") or need("chromium")
    return closing(driver.chromium.launch(executable_path=program, args=_FLAGS))


def firefox(driver):
    """The system's own, over WebDriver BiDi."""
    program = shutil.which("firefox") or need("firefox-esr")
    options = {"executable_path": program, "firefox_user_prefs": _PREFERENCES}
    return closing(driver.firefox.launch(channel="moz-firefox", **options))


BROWSERS = {"chromium": chromium, "firefox": firefox}


def _fulfil(source, route):
    route.fulfill(body=source, content_type="text/javascript; charset=utf-8")


class Visitor:
    """`files` are scripts that it gets in place of the service's."""

    def __init__(self, browser, url, size=LAPTOP, script=None, files=(), **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        self._by_finger = options.get("has_touch", False)
        self.errors, self.requests, self.album, self._stage = [], [], {}, None
        page.on("console", lambda it: it.type != "error" or self.errors.append(it.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda it: self.requests.append((it.method, it.url)))
        if script:
            page.add_init_script(script)
        for name, source in dict(files).items():
            page.route(url + name, partial(_fulfil, source))
        page.goto(url)
        expect(page.locator(".say:visible").first).not_to_be_empty()

    def exhibit(self, machine):
        return self.page.locator(f".exhibit.{machine}")

    def button(self, name):
        """By the start of the name that a screen reader would give it."""
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def click(self, name):
        button = self.button(name)
        (button.tap if self._by_finger else button.click)()

    def click_again(self, name):
        """Where it clicked last, and late enough to be no double click."""
        expect(self.button(name)).to_be_visible()
        self.page.wait_for_timeout(350)
        self.click(name)

    def sees(self, part):
        """Whether all of it is on the screen, with nothing in front."""
        return part.evaluate(IN_SIGHT)

    def picture(self, name, of=None):
        """For a person to look at: one at each size in `album`, if there is any."""
        own = self.page.viewport_size
        for folder, (width, height) in self.album.items():
            self.page.set_viewport_size({"width": width, "height": height})
            if part := of or (len(self.album) > 1 and self._stage):
                part.evaluate("it => it.scrollIntoView({block: 'center'})")
            self.page.wait_for_timeout(300)  # for discs to land
            self.page.screenshot(path=folder / f"{name}.png")
        if self.album:
            self.page.set_viewport_size(own)
            # For each picture Playwright adds a style, which Firefox rightly refuses.
            self.errors[:] = [it for it in self.errors if "blocked an inline style" not in it]

    def forget_refusals(self):
        """Chromium logs each 401."""
        self.errors[:] = [it for it in self.errors if "401" not in it]

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, name):
        for _ in range(60):
            self.press("Tab")
            if self.page.evaluate("document.activeElement.ariaLabel") == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    def barriers(self):
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Without `preload` axe fetches no style sheet itself, which the page's policy might refuse.
        found = self.page.evaluate("axe.run({preload: false})")["violations"]
        return [(it["id"], [node["target"] for node in it["nodes"]]) for it in found]

    def first_free(self, kind, state):
        """Its name, such as LG or 5."""
        free = self.page.get_by_role("button", name=re.compile(f"^{kind} .*, {state}$"))
        return re.split("[ ,]", free.first.get_attribute("aria-label"))[1]

    def switch(self, name):
        return self.page.get_by_role("switch", name=name, exact=True)

    def told(self, machine, pattern):
        """Waits until the machine's line fits, and gives the match."""
        line = self.exhibit(machine).locator(".say")
        self._stage = self.exhibit(machine).locator(".stage")
        while True:
            expect(line).to_have_text(re.compile(pattern))
            if found := re.search(pattern, line.text_content()):
                return found

    def dual_line_turn(self, socket):
        """Red's peg, then blue's. False once the game is over."""
        self.click(f"Socket {socket}, empty")
        if self.told("dual-line", "Press BLUE GO when|(wins)")[1]:
            return False
        self.click("BLUE GO")
        self.click(f"Socket {self.told('dual-line', r'blue peg in (..),')[1]}, empty")
        return not self.told("dual-line", "Your turn|(wins)")[1]

    def moe_turn(self, square):
        crosses = self.page.locator(".square-red.lit")
        replies = crosses.count()
        self.click(f"Square {square}, free")
        return self._answered("relay-moe", crosses.nth(replies))

    def connect4_turn(self, column):
        yellows = self.page.locator(".exhibit .stacks .yellow")
        replies = yellows.count()
        self.click(f"Drop in column {column}")
        going = self._answered("connect4", yellows.nth(replies))
        if going:
            self.ramp_at_rest()
        return going and not self.told("connect4", "Drop a red|(New game)")[1]

    def ramp_at_rest(self):
        expect(self.page.locator(".exhibit .ramp")).to_have_attribute(
            "style", re.compile(r"rotate: [67]\d")
        )
        self.page.wait_for_timeout(1000 * LOOK_S)

    def _answered(self, machine, reply):
        over = self.page.locator(f".exhibit.{machine}[data-result]")
        expect(reply.or_(over).first).to_be_attached()
        return not over.count()
