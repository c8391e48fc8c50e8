// The drawer of faults. It is not modal, so that the machines can be watched as they cope.

import { button, html, set, write } from "./dom.js";
import { ask, makeHand } from "./link.js";

const FAVOURITES = {
  "dual-line.wire-LG-broken": "Broken wire at socket LG",
  "dual-line.button-blue-go-stuck": "BLUE GO stuck down",
  "dual-line.adc-missing": "Socket reader unplugged",
  "relay-moe.button-5-stuck": "Centre button stuck down",
  "relay-moe.expander-missing": "Cable unplugged",
  "relay-moe.expander-reset": "Make the power dip",
  "connect4.jam": "Jammed hopper",
  "connect4.misdrop": "Discs miss their column",
  "connect4.sensor-4-blocked": "Sunlight on sensor 4",
  "connect4.double-release": "Two discs at once",
  "connect4.late-disc": "A disc sticks on the ramp",
  "connect4.hopper-empty": "Steal the robot’s discs",
  "pi.under-voltage": "Weak supply",
};
// These are over as soon as they have happened, so they have no "off".
const ACCIDENTS = /\.(expander-reset|hopper-empty|phantom-disc)$/;

export const faultTitle = (name) => FAVOURITES[name] ?? name.split(".")[1].replaceAll("-", " ");

export function makeDrawer(handle, kinds) {
  const message = html("p", { class: "refusal", role: "alert" });
  const hand = makeHand((text) => write(message, text));
  const trays = html("div", { class: "trays" });
  const switches = new Map();
  let on = [];

  function control({ name, description }) {
    const more = name in FAVOURITES ? null : html("small", {}, description);
    const words = html("span", {}, faultTitle(name), more);
    const flip = () => hand.act("fault", { name, on: !on.includes(name) });
    if (ACCIDENTS.test(name)) return button(words, flip, { class: "accident" });
    switches.set(name, button(words, flip, { role: "switch" }));
    return switches.get(name);
  }

  function tray({ name, title }, faults) {
    const own = faults.filter((fault) => fault.name.startsWith(`${name}.`));
    const rest = own.filter((fault) => !(fault.name in FAVOURITES));
    const first = Object.keys(FAVOURITES).flatMap((it) => own.filter((fault) => fault.name === it));
    const summary = html("summary", {}, `${rest.length} more`);
    const more = html("details", {}, summary, html("div", {}, rest.map(control)));
    const parts = [html("h3", {}, title), html("div", {}, first.map(control)), more];
    return own.length ? html("div", { class: `tray ${name}` }, parts) : "";
  }

  function show(names) {
    on = names;
    for (const [name, element] of switches) set(element, { "aria-checked": on.includes(name) });
    write(handle, on.length ? `Faults (${on.length} on)` : "Faults");
  }

  async function toggle() {
    if (drawer.open) drawer.close();
    else drawer.show();
    set(handle, { "aria-expanded": drawer.open });
    if (switches.size) return;
    try {
      const faults = await ask("sim/faults");
      const all = [...kinds, { name: "pi", title: "Raspberry Pi" }];
      if (!switches.size) trays.replaceChildren(...all.map((kind) => tray(kind, faults)));
      write(message, "");
      show(on);
    } catch (error) {
      write(message, error.message);
    }
  }

  const keydown = (event) => event.key === "Escape" && toggle();
  const heading = html(
    "div",
    { class: "heading" },
    html("h2", { id: "drawer-title" }, "The drawer of faults"),
    html("p", {}, "Break something, then play on and watch the machine cope."),
    button("Close", toggle),
  );
  const about = { class: "drawer", "aria-labelledby": "drawer-title", keydown };
  const drawer = html("dialog", about, heading, message, trays);
  document.body.append(drawer);
  set(handle, { hidden: null, click: toggle });
  return { show };
}
