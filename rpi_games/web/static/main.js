// Puts up an exhibit for each machine that the cabinet has, and keeps them all up to date.

import connect4 from "./connect4/index.js";
import { html, onChange, set, write } from "./dom.js";
import { makeDrawer } from "./drawer.js";
import dualLine from "./dual-line/index.js";
import { faultList, makeExhibit } from "./exhibit.js";
import { follow } from "./link.js";
import { materials } from "./materials.js";
import relayMoe from "./relay-moe/index.js";
import { allowSound, sound } from "./sound.js";

const KINDS = [dualLine, relayMoe, connect4];
const byId = (id) => document.getElementById(id);
const hall = byId("hall");
let exhibits = [];
let drawer = null;
let built = null;

/** A switch that this browser remembers, if it may. A wall screen sets it in the address. */
function preference(id, apply) {
  const element = byId(id);
  const isOn = () => element.getAttribute("aria-checked") === "true";
  const turn = (on) => {
    set(element, { "aria-checked": on });
    apply(on);
  };
  const remembered = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  const asked = new URLSearchParams(location.search).get(id);
  turn(asked ? asked !== "off" : remembered((store) => store.getItem(id)) !== "false");
  element.addEventListener("click", () => {
    turn(!isOn());
    remembered((store) => store.setItem(id, isOn()));
  });
  return isOn;
}

function build(state) {
  const kinds = KINDS.filter((kind) => kind.name in state.machines);
  exhibits = kinds.map((kind) => makeExhibit(kind, state));
  hall.replaceChildren(...exhibits.map((exhibit) => exhibit.element));
  const rooms = [{ name: "", title: "All" }, ...kinds];
  const links = rooms.map(({ name, title }) => html("a", { href: `#${name}` }, title));
  if (kinds.length > 1) byId("rooms").replaceChildren(...links);
  write(byId("mode"), state.simulated ? "a simulated cabinet" : "live from the cabinet");
  byId("sound").hidden = !(state.scene && "tone_hz" in state.scene);
  if (state.simulated) {
    drawer = makeDrawer(byId("open-drawer"), kinds);
    allowSound();
  }
  enterRoom();
}

/** The address names one machine, or none for all. Widths keep them to one scale. */
function enterRoom() {
  const chosen = exhibits.find(({ kind }) => location.hash === `#${kind.name}`);
  const shown = chosen ? [chosen] : exhibits;
  for (const exhibit of exhibits) exhibit.element.hidden = !shown.includes(exhibit);
  for (const link of byId("rooms").children) {
    set(link, { "aria-current": link.hash === (chosen ? location.hash : "") ? "page" : null });
  }
  const widths = shown.map(({ kind }) => kind.width);
  const total = widths.reduce((sum, width) => sum + width, 0);
  hall.classList.toggle("together", shown.length > 1);
  hall.style.setProperty("--columns", widths.map((it) => `minmax(0, ${it}fr)`).join(" "));
  hall.style.setProperty("--width", total);
  document.title = [...shown.map(({ kind }) => kind.title), "rpi-games"].join(" · ");
}

const showFaults = faultList(byId("cabinet-faults"));
const soundIsOn = preference("sound", () => sound(0));
const showLink = onChange((lost) => {
  document.body.classList.toggle("lost", lost);
  write(byId("notice"), lost ? "The cabinet does not answer. Reconnecting…" : "");
});

function show(state) {
  // A restart may bring another release, or other machines.
  const cabinet = JSON.stringify([state.version, state.simulated, Object.keys(state.machines)]);
  if (built === null) build(state);
  else if (built !== cabinet) return location.reload();
  built = cabinet;
  showLink(false);
  showFaults(state.faults.filter((fault) => fault.machine === null));
  for (const exhibit of exhibits) exhibit.show(state);
  drawer?.show(state.scene.faults);
  sound(soundIsOn() ? state.scene?.tone_hz : 0);
}

document.body.prepend(materials());
preference("minds", (on) => hall.classList.toggle("mindless", !on));
addEventListener("hashchange", enterRoom);
document.addEventListener("visibilitychange", () => sound(0));
follow({
  state: show,
  screen: (png) => {
    for (const exhibit of exhibits) exhibit.showScreen?.(png);
  },
  lost: () => {
    showLink(true);
    sound(0);
  },
});
