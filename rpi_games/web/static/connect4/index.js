import { hotspot, keypad } from "../controls.js";
import { button, html, set } from "../dom.js";
import { makeConsole } from "./console.js";
import { makeFrame } from "./frame.js";
import { makeMind } from "./mind.js";
import { COLOURS, COLUMNS, columnX, FRAME_SIZE, PITCH } from "./parts.js";
import { touchable } from "./touch.js";

const EMPTY = COLUMNS.map(() => "");
const ENDINGS = { player: "Red wins!", machine: "Yellow wins!", draw: "A draw!" };
const BY_HAND = ["refill", "drop-my-disc"];

function makePanel({ boardOnly = false } = {}) {
  const drawn = makeFrame();
  const frame = html("div", { class: "frame" }, drawn.element);
  const desk = boardOnly ? null : makeConsole();
  const show = (view) => {
    drawn.show(view);
    desk?.show(view);
  };
  const element = html("div", { class: "machine robot" }, frame, desk?.element);
  return { element, frame, screen: desk?.screen, show, showScreen: desk?.showScreen };
}

function moodOf({ turn, aim, opponent, prompt, result }) {
  if (result === "player" && opponent !== "human") return "beaten";
  if (turn !== "machine" || opponent === "human" || prompt) return "waiting";
  return aim ? "dropping" : "thinking";
}

function simulated(scene, machine) {
  return {
    discs: scene.discs,
    flights: scene.flights,
    covered: scene.covered,
    hopper: scene.hopper,
    hopperSize: scene.hopper_size,
    ramp: scene.ramp_column,
    releaseOpen: scene.release_open,
    singing: scene.tone_hz > 0,
    four: machine.four ?? [],
    mood: moodOf(machine),
  };
}

function known(machine) {
  const { discs = EMPTY, four = [], result, turn, aim, mode, taunt, blocked, last } = machine;
  const mood = moodOf(machine);
  const ramp = mood === "dropping" && mode === "robot" ? aim : 1;
  const headline = ENDINGS[result] ?? (turn === "machine" ? "Yellow to play" : "Red to play");
  return { discs, four, ramp, mood, headline, taunt, covered: blocked, last: result ? null : last };
}

const stackInWords = (stack) => [...stack].map((it) => COLOURS[it]).join(", ") || "empty";

function controls(panel, hand) {
  let [ramp, colour] = [1, "red"];
  const drop = (column) => {
    if (column >= Math.round(ramp)) hand.act("drop", { column, colour });
    else hand.refused(`The ramp covers column ${column}. Wait until it has gone back.`);
  };
  const spots = COLUMNS.map((column) => {
    const box = [columnX(column) - PITCH / 2, 146, PITCH, 378];
    return hotspot(FRAME_SIZE, box, { class: "spot column", click: () => drop(column) });
  });
  panel.frame.append(keypad("Drop a disc", spots, 7, 3));
  const showKeys = touchable(panel.screen, hand);
  const empty = button("Empty the grid", () => hand.act("empty"));
  const refill = button("Fill the hopper", () => hand.act("refill"));

  function show(view, { prompt, opponent, turn, keys = [] }) {
    ramp = view.ramp;
    const yellow = BY_HAND.includes(prompt) || (opponent === "human" && turn === "machine");
    colour = yellow ? "yellow" : "red";
    set(panel.element, { "data-held": colour });
    for (const [n, spot] of spots.entries()) {
      set(spot, { "aria-label": `Drop in column ${n + 1}: ${stackInWords(view.discs[n])}` });
    }
    showKeys(keys);
    const clearing = prompt === "empty-grid";
    empty.classList.toggle("main", clearing && view.discs.some(Boolean));
    const wanted = clearing || prompt === "refill";
    refill.classList.toggle("main", wanted && view.hopper < view.hopperSize);
  }

  return { tools: [empty, refill], show };
}

function describe({ hopper }, { discs = EMPTY, last, taunt }) {
  const letter = last && discs[last[0] - 1][last[1] - 1];
  const disc = letter ? `Last disc: ${COLOURS[letter]}, column ${last[0]}, row ${last[1]}.` : "";
  const quoted = taunt ? `The robot says: ${taunt}` : "";
  if (hopper !== undefined) return `${disc} ${hopper ? "" : "The hopper is empty."} ${quoted}`;
  // A spectator has no columns to go through, and so is told them.
  const stacks = discs.map((stack, n) => (stack ? `Column ${n + 1}: ${stackInWords(stack)}.` : ""));
  return `${disc} ${stacks.join(" ")}`;
}

function replayed(steps, line) {
  const discs = [...EMPTY];
  const step = steps.at(-1);
  for (const { move, side } of steps) discs[move - 1] += side;
  const last = step && [step.move, discs[step.move - 1].length];
  const better = step?.better && [step.better, discs[step.better - 1].length + 1];
  const hopper = 21 - steps.filter(({ side }) => side === "y").length;
  return { discs, four: line, last, better, hopper };
}

export default {
  name: "connect4",
  title: "Connect 4",
  maker: "A student’s robot for MIT’s course 6.115, 2024",
  rules:
    "You are red: drop a disc into any column, and the robot answers with a yellow one. " +
    "Four in a row wins, across, upwards or on a slant.",
  mindTitle: "It weighs every column",
  width: 810,
  colours: { player: "r", machine: "y" },
  sides: { r: "Red", y: "Yellow" },
  moveName: (column) => `column ${column}`,
  panel: makePanel,
  mind: makeMind,
  simulated,
  known,
  controls,
  describe,
  replayed,
};
