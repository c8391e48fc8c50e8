// The drawer of faults. It is not modal, so that the machines can be watched as they cope.

import { button, html, set, write } from "./dom.js";
import { ask, makeHand } from "./link.js";
import { message, nameOf } from "./messages.js";

const FAULTS = message("page.faults", "Faults");
const FAULTS_ON = message("page.faults-on", "Faults ({count} on)");
const DRAWER = message("page.drawer", "The drawer of faults");
const INVITATION = message(
  "page.break",
  "Break something, then play on and watch the machine cope.",
);
const MORE = message("page.more-faults", "{count} more");
const WEAK_SUPPLY = message("page.weak-supply", "Weak supply");
export const CLOSE = message("page.close", "Close");

const PI = { name: "pi", title: "Raspberry Pi", faults: { "under-voltage": WEAK_SUPPLY() } };

const codeOf = (kind, name) => name.slice(kind.name.length + 1);
const favourite = (kind, name) => kind.faults?.[codeOf(kind, name)];

export const faultTitle = (kind, name) =>
  favourite(kind, name) ?? nameOf("fault", name, codeOf(kind, name).replaceAll("-", " "));

export function makeDrawer(handle, kinds) {
  const refusal = html("p", { class: "refusal", role: "alert" });
  const hand = makeHand((text) => write(refusal, text));
  const trays = html("div", { class: "trays" });
  const switches = new Map();
  let [on, trayOf] = [[], new Map()];

  function control(kind, { name, description }) {
    const more = !favourite(kind, name) && html("small", {}, nameOf("about", name, description));
    // The rest are a maker's, and go by the names that the command line has for them.
    const lang = more && !nameOf("fault", name) ? "en" : null;
    const words = html("span", { lang }, faultTitle(kind, name), more);
    const flip = () => hand.act("fault", { name, on: !on.includes(name) });
    if (kind.accidents?.includes(codeOf(kind, name))) {
      return button(words, flip, { class: "accident" });
    }
    switches.set(name, button(words, flip, { role: "switch" }));
    return switches.get(name);
  }

  function tray(kind, faults) {
    const own = faults.filter((fault) => fault.name.startsWith(`${kind.name}.`));
    const rest = own.filter((fault) => !favourite(kind, fault.name));
    const first = Object.keys(kind.faults ?? {}).flatMap((code) =>
      own.filter((fault) => codeOf(kind, fault.name) === code),
    );
    const controls = (some) => some.map((fault) => control(kind, fault));
    const summary = html("summary", {}, MORE({ count: rest.length }));
    const more = html("details", {}, summary, html("div", {}, controls(rest)));
    const parts = [html("h3", {}, kind.title), html("div", {}, controls(first)), more];
    return own.length ? html("div", { class: `tray ${kind.name}` }, parts) : "";
  }

  function show(names) {
    on = names;
    for (const [name, element] of switches) set(element, { "aria-checked": on.includes(name) });
    write(handle, on.length ? FAULTS_ON({ count: on.length }) : FAULTS());
  }

  /** A phone shows one tray at a time, so that of the machine on show comes first. */
  function arrange() {
    const here = trayOf.get(location.hash.slice(1));
    trays.replaceChildren(...new Set([here ?? "", ...trayOf.values()]));
    drawer.scrollTop = 0;
  }

  async function toggle() {
    if (drawer.open) drawer.close();
    else drawer.show();
    set(handle, { "aria-expanded": drawer.open });
    if (switches.size) return;
    try {
      const faults = await ask("sim/faults");
      if (!switches.size) trayOf = new Map([...kinds, PI].map((it) => [it.name, tray(it, faults)]));
      arrange();
      write(refusal, "");
      show(on);
    } catch (error) {
      write(refusal, error.message);
    }
  }

  const keydown = (event) => event.key === "Escape" && toggle();
  const heading = html(
    "div",
    { class: "heading" },
    html("h2", { id: "drawer-title" }, DRAWER()),
    html("p", {}, INVITATION()),
    button(CLOSE(), toggle),
  );
  const about = { class: "drawer", "aria-labelledby": "drawer-title", keydown };
  const drawer = html("dialog", about, heading, refusal, trays);
  document.body.append(drawer);
  addEventListener("hashchange", arrange);
  set(handle, { hidden: null, click: toggle });
  return { show };
}
