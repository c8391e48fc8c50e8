// One machine with all that stands round it: its placard, what to do next, its level and its mind.
//
// A machine's index.js exports a function that returns its `kind`. docs/web.md lists the keys.

import { makeChoices } from "./choices.js";
import { button, explain, html, onChange, set, uncover, withCommands, write } from "./dom.js";
import { faultTitle } from "./drawer.js";
import { lampRunner } from "./lamps.js";
import { makeHand } from "./link.js";
import { message } from "./messages.js";
import { OUT_OF_ORDER_WIDTH, outOfOrderPanel } from "./out-of-order.js";
import { openPastGames, PAST_GAMES_OF } from "./past-games.js";

const MEND = message("page.mend", "Mend");
const MEND_FAULT = message("page.mend-fault", "Mend: {fault}");
const PAST_GAMES = message("page.past-games", "Past games");
const NOT_SHOWN = message("page.not-shown", "The page cannot show this machine just now.");
const SCRIPT_FAILED = message("page.script-failed", "Its script met an error: {reason}");
const SCRIPT_CURE = message(
  "page.script-cure",
  "Load the page again. If that does not help, mend or upgrade the package that provides it.",
);

const DOUBLE_CLICK_MS = 400; // nothing may move under the second half

export function faultList(list) {
  const item = ({ problem, cure }) =>
    html("li", {}, html("strong", {}, withCommands(problem)), " ", withCommands(cure));
  return onChange((faults) => list.replaceChildren(...faults.map(item)));
}

/** Typography only: a pair of words in capitals, such as NEXT-GAME, is bold and never broken. */
function withButtonNames(sentence) {
  const parts = sentence.split(/(\p{Lu}{2,}[- ]\p{Lu}{2,})/u);
  return html(
    "span",
    {},
    parts.map((part, n) => (n % 2 ? html("b", {}, part) : withCommands(part))),
  );
}

/** What was switched on in the drawer, where its effects are seen. */
function sabotageList(kind, hand) {
  const element = html("ul", { class: "sabotage" });
  const item = (name) => {
    const mend = () => hand.act("fault", { name, on: false });
    const fault = faultTitle(kind, name);
    return html("li", {}, fault, button(MEND(), mend, { "aria-label": MEND_FAULT({ fault }) }));
  };
  return { element, show: onChange((names) => element.replaceChildren(...names.map(item))) };
}

/** It waits for the slowest reader, and goes at the next click or when the card changes. */
function refusalLine(exhibit) {
  const element = html("p", { class: "refusal", role: "alert" });
  const show = (words) => explain(element, words);
  // The second half of a double click must not wipe out the answer to the first.
  exhibit.addEventListener("click", ({ detail }) => detail > 1 || show(""), { capture: true });
  return { element, show };
}

function mindCase(kind) {
  const mind = kind.mind();
  const caption = html("p", { class: "thought" });
  const words = html("div", {}, html("h3", {}, kind.mindTitle), caption);
  const element = html("div", { class: "mind" }, html("div", {}, mind.element, words));
  const draw = onChange((machine) => write(caption, mind.show(machine)));
  return { element, show: ({ lamps: _lamps, ...machine }) => draw(machine) };
}

/** The card can slide anywhere within `side`, or within `bench` where that is one column. */
function layOut(kind, { rules, stage, voice, desk, mind }) {
  return [
    html(
      "header",
      { class: "placard" },
      html("h2", { id: `${kind.name}-title` }, kind.title),
      html("p", { class: "maker" }, kind.maker),
      rules ?? html("p", { class: "rules" }, kind.rules),
    ),
    html(
      "div",
      { class: "bench" },
      html("div", { class: "stage" }, stage),
      html(
        "div",
        { class: "side" },
        html("div", { class: "voice" }, voice),
        html("div", { class: "desk" }, desk),
        mind,
      ),
    ),
  ];
}

/** Fills `element`, and returns what keeps it up to date. */
function putUp(kind, element, first, faults, guarded) {
  const { name } = kind;
  const own = (names) => names.filter((it) => it.startsWith(`${name}.`));
  const short = (names) => own(names).map((it) => it.slice(name.length + 1));
  const [panel, mind, refusal] = [kind.panel(), kind.mind && mindCase(kind), refusalLine(element)];
  const hand = first.simulated ? makeHand(refusal.show) : null;
  const controls = hand ? kind.controls(panel, hand) : null;
  const mayMeddle = first.visitors === "all";
  const choices = makeChoices(kind, first.machines[name], mayMeddle ? hand : null);
  const rules = html("p", { class: "rules" });
  const sabotage = sabotageList(kind, hand);
  const say = html("p", { class: "say", role: "status" });
  const showSay = onChange((sentence) => {
    say.replaceChildren(withButtonNames(sentence));
    refusal.show("");
  });
  const board = html("p", { class: "unseen board", role: "status" });
  const past = button(PAST_GAMES(), () => openPastGames(kind), {
    class: "open-past",
    "aria-label": PAST_GAMES_OF(kind),
  });
  const rows = [controls?.tools ?? [], choices.tools].filter((row) => row.length);
  const shorter = rows.findLast((row) => row.length <= rows[0].length);
  const lines = rows.map((row) => html("div", {}, row, row === shorter && past));
  const tools = html("div", { class: "tools" }, lines);
  const parts = {
    rules,
    stage: panel.element,
    voice: [say, refusal.element, board],
    desk: [tools, choices.explanation, sabotage.element, faults],
    mind: mind?.element,
  };
  element.replaceChildren(...layOut(kind, parts));
  // On a phone the card can lie over the lowest buttons of the machine that is being played.
  const clear = () => uncover(panel.element, say);
  panel.element.addEventListener("click", () => setTimeout(clear, DOUBLE_CLICK_MS));

  let state;
  const runner = lampRunner(() => guarded(draw));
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
    if (state.scene) sabotage.show(mayMeddle ? own(state.scene.faults) : []);
    else runner.run(machine.lamps);
    draw();
    showSay(machine.say);
    set(element, { "data-result": machine.result, "data-prompt": machine.prompt });
    write(rules, (machine.opponent === "human" && kind.rulesForTwo) || (kind.rules ?? ""));
    choices.show(machine);
    mind?.show(machine);
  }

  return { show, showScreen: panel.showScreen, stop: runner.stop };
}

/** Runs a machine's index.js, unless the service found it broken. This never throws. */
export async function loadKind({ name, title, setup }) {
  const bare = { name, title, width: OUT_OF_ORDER_WIDTH };
  if (!setup) return { ...bare, broken: true };
  try {
    const makeKind = (await import(`./${name}/index.js`)).default;
    return { ...bare, ...makeKind({ ...setup, name, title }), name, title };
  } catch (error) {
    console.error(error);
    return { ...bare, broken: true, error };
  }
}

/** Whatever a machine's script throws puts only its own exhibit out of order. */
export function makeExhibit(kind, first) {
  const { name } = kind;
  const about = { class: `exhibit ${name}`, "aria-labelledby": `${name}-title` };
  const element = html("section", about);
  const faults = html("ul", { class: "faults" });
  const showFaults = faultList(faults);
  const exhibit = { kind, element, outOfOrder: false, show, showScreen };
  let [working, scriptFaults] = [null, []];

  function close(error) {
    working?.stop();
    [working, exhibit.outOfOrder] = [null, true];
    if (error) scriptFaults = [{ problem: SCRIPT_FAILED({ reason: error }), cure: SCRIPT_CURE() }];
    const voice = html("p", { class: "say", role: "status" }, NOT_SHOWN());
    set(element, { class: `exhibit ${name} out-of-order`, "data-result": null });
    element.replaceChildren(...layOut(kind, { stage: outOfOrderPanel(), voice, desk: faults }));
  }

  function guarded(act) {
    try {
      act();
    } catch (error) {
      console.error(error);
      close(error);
    }
  }

  function show(state) {
    const own = state.faults.filter((fault) => fault.machine === name);
    if (working && own.some((fault) => fault.code === "web-exhibit-broken")) close();
    guarded(() => working?.show(state));
    showFaults([...own, ...scriptFaults]);
  }

  function showScreen(png) {
    guarded(() => working?.showScreen?.(png));
  }

  element.style.setProperty("--width", kind.width);
  guarded(() => {
    if (kind.broken) close(kind.error);
    else working = putUp(kind, element, first, faults, guarded);
  });
  return exhibit;
}
