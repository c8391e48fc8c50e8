// Puts up an exhibit for each machine that the cabinet has, and keeps them all up to date.

import { html, onChange, set, write } from "./dom.js";
import { makeDrawer } from "./drawer.js";
import { faultList, loadKind, makeExhibit } from "./exhibit.js";
import { picker } from "./languages.js";
import { follow } from "./link.js";
import { materials } from "./materials.js";
import { message } from "./messages.js";
import { allowSound, sound } from "./sound.js";

const MACHINES = message("page.machines", "Machines");
const ALL = message("page.all", "All");
const MINDS = message("page.minds", "Minds");
const SOUND = message("page.sound", "Sound");
const SIMULATED = message("page.simulated", "a simulated cabinet");
const LIVE = message("page.live", "live from the cabinet");
const RECONNECTING = message("page.reconnecting", "The cabinet does not answer. Reconnecting…");

// A shelf holds this many of the drawings' units for each pixel, before the words get cramped.
// Past the width at which the lettering grows with the window, it holds no more.
const [UNITS_PER_PX, WIDEST_PX] = [1.6, 1920];

const byId = (id) => document.getElementById(id);
const hall = byId("hall");
const cabinet = JSON.parse(byId("cabinet").textContent);
let exhibits = [];
let drawer = null;
let built = null;

/** A switch that this browser remembers, if it may. A wall screen sets it in the address. */
function preference(id, label, apply) {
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
  write(element, label);
  turn(asked ? asked !== "off" : remembered((store) => store.getItem(id)) !== "false");
  element.addEventListener("click", () => {
    turn(!isOn());
    remembered((store) => store.setItem(id, isOn()));
  });
  return isOn;
}

function build(state) {
  exhibits = kinds.map((kind) => makeExhibit(kind, state));
  hall.replaceChildren(...exhibits.map((exhibit) => exhibit.element));
  const rooms = [{ name: "", title: ALL() }, ...kinds];
  const links = rooms.map(({ name, title }) => html("a", { href: `#${name}` }, title));
  if (kinds.length > 1) byId("rooms").replaceChildren(...links);
  write(byId("mode"), state.simulated ? SIMULATED() : LIVE());
  byId("sound").hidden = !(state.scene && "tone_hz" in state.scene);
  if (state.simulated) {
    if (state.visitors === "all") drawer = makeDrawer(byId("open-drawer"), kinds);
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
  const fit = total <= UNITS_PER_PX * Math.min(innerWidth, WIDEST_PX);
  hall.classList.toggle("together", shown.length > 1 && fit);
  hall.style.setProperty("--columns", widths.map((it) => `minmax(0, ${it}fr)`).join(" "));
  hall.style.setProperty("--width", total);
  const titles = shown.map(({ kind }) => kind.title);
  document.title = [...titles, byId("name").textContent].join(" · ");
}

const showName = onChange((name) => {
  write(byId("name"), name || "rpi-games");
  enterRoom();
});

const showFaults = faultList(byId("cabinet-faults"));
const soundIsOn = preference("sound", SOUND(), () => sound(0));
const showLink = onChange((lost) => {
  document.body.classList.toggle("lost", lost);
  write(byId("notice"), lost ? RECONNECTING() : "");
});

/** A restart may bring another release or other machines, or mend one that was out of order. */
function isStale({ version, simulated, visitors, machines }) {
  if (`${[version, Object.keys(machines)]}` !== `${[cabinet.version, cabinet.machines]}`)
    return true;
  if (built === null) return false;
  if (built.visitors !== visitors) return true;
  const returned = document.body.classList.contains("lost");
  return built.simulated !== simulated || (returned && exhibits.some((it) => it.outOfOrder));
}

function show(state) {
  if (isStale(state)) return location.reload();
  if (built === null) build(state);
  built = state;
  showLink(false);
  showName(state.name);
  showFaults(state.faults.filter((fault) => !kinds.some(({ name }) => name === fault.machine)));
  for (const exhibit of exhibits) exhibit.show(state);
  drawer?.show(state.scene.faults);
  sound(soundIsOn() ? state.scene?.tone_hz : 0);
}

document.querySelector(".masthead").append(picker());
document.body.prepend(materials());
set(byId("rooms"), { "aria-label": MACHINES() });
preference("minds", MINDS(), (on) => hall.classList.toggle("mindless", !on));
const kinds = await Promise.all(cabinet.exhibits.map(loadKind));
for (const name of ["hashchange", "resize"]) addEventListener(name, enterRoom);
document.addEventListener("visibilitychange", () => sound(0));
follow({
  state: show,
  screen: (png) => {
    for (const exhibit of exhibits) exhibit.showScreen(png);
  },
  lost: () => {
    showLink(true);
    sound(0);
  },
});
