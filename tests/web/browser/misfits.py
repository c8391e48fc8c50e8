"""Walks the page in any language, and says which words do not fit."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.web.browser.visitor import LAPTOP
from tests.web.staff.member import PASSWORD, set_password

SIZES = {"phone": (360, 740), "desktop": LAPTOP}
STAFF_SIZES = {"small-phone": (320, 568), "phone": (390, 844)}
SMALLEST_SHARE = 0.7  # of its size, to which a drawing's label may shrink
_MISFITS = """async (smallest) => {
  await document.fonts.ready;
  for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
  const found = [];
  const over = document.documentElement.scrollWidth - innerWidth;
  if (over > 0) found.push("the page scrolls sideways");
  const top = document.querySelector(":modal") ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const collide = (a, b) =>
    shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > 0.6 * a.height;
  let before = [];
  while (texts.nextNode()) {
    const [node, part] = [texts.currentNode, texts.currentNode.parentElement];
    if (!/\\p{L}{2}/u.test(node.data) || part.closest(".unseen, noscript, option")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const words = range.getBoundingClientRect();
    if (!words.width || !part.checkVisibility()) continue;
    const say = (what) => found.push(`${what}: ${node.data}`);
    // The card may lie over anything.
    const lines = part.closest(".voice") ? [] : [...range.getClientRects()];
    if (lines.some((a) => before.some((b) => collide(a, b)))) say("overprints its neighbour");
    before = lines;
    if (node.data.includes("`")) say("shows a backtick");
    const heading = part.matches(":is(h2, h3):not(.placard *)");
    if (heading && getComputedStyle(part).display === "inline") say("runs into what follows");
    // An address or a command may be too long for any line.
    for (const word of part.closest("code, h1") ? [] : node.data.matchAll(/\\p{L}{2,24}/gu)) {
      const letters = document.createRange();
      letters.setStart(node, word.index);
      letters.setEnd(node, word.index + word[0].length);
      const tops = [...letters.getClientRects()].map((it) => it.top);
      if (Math.max(...tops) - Math.min(...tops) > 8) say(`breaks the word ${word[0]}`);
    }
    if (part.dataset.room && part.style.fontSize) {
      const fitted = part.style.fontSize;
      part.style.fontSize = "";
      const share = Number.parseFloat(fitted) / Number.parseFloat(getComputedStyle(part).fontSize);
      part.style.fontSize = fitted;
      if (share < smallest) say("shrunk too far");
    }
    for (let box = part; box !== document.documentElement; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (box.ownerSVGElement || ["inline", "contents"].includes(style.display)) continue;
      if (style.overflowX === "auto" && !box.matches("dialog")) break;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // A past game shows only the board out of a larger drawing.
      if (box.matches("svg") && words.bottom < top) break;
      const cuts = box.matches("button") || ["hidden", "clip"].includes(style.overflowY);
      const tall = cuts && (words.top < top - 4 || words.bottom > bottom + 4);
      if (tall || words.left < left - 2 || words.right > right + 2) {
        say(`sticks out of ${box.localName}.${box.classList}`);
        break;
      }
      const painted = style.backgroundImage !== "none" || !style.backgroundColor.endsWith(", 0)");
      if (painted && Math.min(words.left - left, right - words.right) < 2) {
        say(`touches the edge of ${box.localName}.${box.classList}`);
        break;
      }
      if (box.matches("dialog") || style.overflowY === "auto") break;
    }
  }
  return found;
}"""


def misfits(page):
    return page.evaluate(_MISFITS, SMALLEST_SHARE)


def set_the_scene(site):
    """Each machine has a past game and one under way, and one has a fault."""
    site.record("dual-line", {"position": "rJE bLG rJF", "result": None})
    site.record("relay-moe", {"position": "12547", "result": None, "level": "cams"})
    site.record("connect4", {"position": "4455667", "result": "player", "opponent": "human"})
    site.play("peg", socket="JE", colour="red")
    for button in ("dual-line.blue-go", "relay-moe.1"):
        site.play("press", button=button)
    site.play("drop", column=4)
    site.play("fault", name="pi.under-voltage")
    set_password(site.cabinet.state_dir)


def views(page, machines):
    """Shows each in turn, and yields its name and size."""

    def at_each_size(name, sizes=SIZES):
        for size, (width, height) in sizes.items():
            page.set_viewport_size({"width": width, "height": height})
            yield f"{name}-{size}"

    yield from at_each_size("all")
    for name in machines:
        page.evaluate(f"location.hash = '{name}'")
        yield from at_each_size(name)
        page.locator(f".exhibit.{name} .open-past").dispatch_event("click")
        expect(page.locator(".moves li").first).to_be_visible()
        yield from at_each_size(f"past-{name}")
        page.keyboard.press("Escape")
        expect(page.locator(".past")).to_have_count(0)
    page.locator("#open-drawer").dispatch_event("click")
    expect(page.locator(".tray").first).to_be_visible()
    yield from at_each_size("drawer")
    address = urlsplit(page.url)
    page.goto(address._replace(path="/staff", fragment="").geturl())
    expect(page.locator("#password")).to_be_visible()
    yield from at_each_size("sign-in", STAFF_SIZES)
    page.locator("#password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".chart").first).to_be_visible()
    yield from at_each_size("staff", STAFF_SIZES)
    page.locator(".periods button").last.click()
    expect(page.locator(".chart").first.locator("li").nth(11)).to_be_attached()
    yield from at_each_size("staff-year", STAFF_SIZES)
