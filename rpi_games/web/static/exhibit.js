// One machine with all that stands round it: its placard, what to do next, its level and its mind.
//
// A kind of machine gives its words, and:
//   panel()                          a drawing, with show(view)
//   simulated(scene), known(machine) a view of the simulator, or of what a real machine knows
//   describe(view, machine)          that view in words
//   controls(panel, hand)            buttons over the drawing, and tools to go beside it
//   mind()                           a drawing, with show(machine), which returns a caption
//   replayed(steps, line)            the view after some moves of a past game

import { button, capital, html, onChange, set, write } from "./dom.js";
import { faultTitle } from "./drawer.js";
import { lampRunner } from "./lamps.js";
import { makeHand } from "./link.js";
import { openPastGames } from "./past-games.js";

const REFUSAL_MS = 4000;

export function faultList(list) {
  const item = ({ problem, cure }) => html("li", {}, html("strong", {}, problem), " ", cure);
  return onChange((faults) => list.replaceChildren(...faults.map(item)));
}

/** Names such as NEXT-GAME stand out, and stay on one line. */
function withButtonNames(sentence) {
  const parts = sentence.split(/([A-Z]{2,}[- ][A-Z]{2,})/);
  return html(
    "span",
    {},
    parts.map((part, n) => (n % 2 ? html("b", {}, part) : part)),
  );
}

function levelChooser(kind, levels, hand) {
  const name = (level) => (level.length === 1 ? `Case ${level}` : capital(level));
  if (!hand) {
    const shown = html("strong");
    const element = html("p", { class: "level" }, "Level ", shown);
    return { element, show: (level) => write(shown, name(level)) };
  }
  const change = () => hand.act("level", { machine: kind.name, level: select.value });
  const options = levels.map((level) => html("option", { value: level }, name(level)));
  const select = html("select", { change, "aria-label": `Level of ${kind.title}` }, options);
  const show = onChange((level) => {
    select.value = level;
  });
  return { element: html("label", { class: "level" }, "Level ", select), show };
}

/** What was switched on in the drawer, where its effects are seen. */
function sabotageList(hand) {
  const element = html("ul", { class: "sabotage" });
  const item = (name) => {
    const mend = () => hand.act("fault", { name, on: false });
    const about = { "aria-label": `Mend: ${faultTitle(name)}` };
    return html("li", {}, faultTitle(name), button("Mend", mend, about));
  };
  return { element, show: onChange((names) => element.replaceChildren(...names.map(item))) };
}

function refusalLine() {
  const element = html("p", { class: "refusal", role: "alert" });
  let timer;
  const show = (message) => {
    write(element, message);
    clearTimeout(timer);
    timer = setTimeout(write, REFUSAL_MS, element, "");
  };
  return { element, show };
}

function mindCase(kind) {
  const mind = kind.mind();
  const caption = html("p", { class: "thought" });
  const words = html("div", {}, html("h3", {}, kind.mindTitle), caption);
  const element = html("div", { class: "mind" }, html("div", {}, mind.element, words));
  const draw = onChange((machine) => write(caption, mind.show(machine)));
  return { element, show: ({ lamps: _lamps, keys: _keys, ...machine }) => draw(machine) };
}

export function makeExhibit(kind, first) {
  const { name, title } = kind;
  const own = (names) => names.filter((it) => it.startsWith(`${name}.`));
  const short = (names) => own(names).map((it) => it.slice(name.length + 1));
  const [panel, mind, refusal] = [kind.panel(), mindCase(kind), refusalLine()];
  const hand = first.simulated ? makeHand(refusal.show) : null;
  const controls = hand ? kind.controls(panel, hand) : null;
  const level = levelChooser(kind, first.machines[name].levels, hand);
  const sabotage = sabotageList(hand);
  const say = html("p", { class: "say", role: "status" });
  const showSay = onChange((sentence) => say.replaceChildren(withButtonNames(sentence)));
  const board = html("p", { class: "unseen board", role: "status" });
  const faults = html("ul", { class: "faults" });
  const showFaults = faultList(faults);
  const past = button("Past games", () => openPastGames(kind), {
    "aria-label": `Past games of ${title}`,
  });
  const toolGroups = [controls?.tools ?? [], [level.element, past]]
    .filter((tools) => tools.length)
    .map((tools) => html("div", {}, tools));

  const element = html(
    "section",
    { class: `exhibit ${name}`, "aria-labelledby": `${name}-title` },
    html(
      "header",
      { class: "placard" },
      html("h2", { id: `${name}-title` }, title),
      html("p", { class: "maker" }, kind.maker),
      html("p", { class: "rules" }, kind.rules),
    ),
    html(
      "div",
      { class: "bench" },
      html("div", { class: "stage" }, panel.element, refusal.element),
      html("div", { class: "voice" }, say, board),
    ),
    html(
      "div",
      { class: "desk" },
      html("div", { class: "tools" }, toolGroups),
      sabotage.element,
      faults,
    ),
    mind.element,
  );
  element.style.setProperty("--width", kind.width);

  let state;
  const runner = lampRunner(() => draw());
  function draw() {
    const [machine, { scene }] = [state.machines[name], state];
    const view = scene
      ? { ...kind.simulated(scene, machine), lamps: short(scene.lamps), down: short(scene.pressed) }
      : { ...kind.known(machine), lamps: runner.lit, down: [] };
    panel.show(view);
    controls?.show(view, machine);
    write(board, kind.describe(view, machine));
  }

  function show(latest) {
    state = latest;
    const machine = state.machines[name];
    if (state.scene) sabotage.show(own(state.scene.faults));
    else runner.run(machine.lamps);
    draw();
    showSay(machine.say);
    set(element, { "data-result": machine.result, "data-prompt": machine.prompt });
    level.show(machine.level);
    showFaults(state.faults.filter((fault) => fault.machine === name));
    mind.show(machine);
  }

  return { kind, element, show, showScreen: panel.showScreen };
}
