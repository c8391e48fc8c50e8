import { hotspot, keypad } from "../controls.js";
import { button, html, set } from "../dom.js";
import { listed, message, sentences } from "../messages.js";
import { makeConsole } from "./console.js";
import { makeFrame } from "./frame.js";
import { makeMind } from "./mind.js";
import { COLUMNS, columnX, FRAME_SIZE, PITCH } from "./parts.js";
import { touchable } from "./touch.js";

const MAKER = message("connect4.page.maker", "A student’s robot for MIT’s course 6.115, 2024");
const RULES = message(
  "connect4.page.rules",
  "You are red: drop a disc into any column, and the robot answers with a yellow one.",
);
const GOAL = message("connect4.page.goal", "Four in a row wins, across, upwards or on a slant.");
const MIND = message("connect4.page.mind", "It weighs every column");
const COLUMN = message("connect4.page.column", "column {column}");
const BETTER = message("connect4.page.better", "Column {column}, in the dashed ring, was better.");
const ENDINGS = {
  player: message("connect4.page.red-wins", "Red wins!"),
  machine: message("connect4.page.yellow-wins", "Yellow wins!"),
  draw: message("connect4.page.draw", "A draw!"),
};
const WORDS = {
  r: {
    side: message("connect4.page.red", "Red"),
    disc: message("connect4.page.red-disc", "red"),
    turn: message("connect4.page.red-to-play", "Red to play"),
    last: message("connect4.page.last-red", "Last disc: red, column {column}, row {row}."),
  },
  y: {
    side: message("connect4.page.yellow", "Yellow"),
    disc: message("connect4.page.yellow-disc", "yellow"),
    turn: message("connect4.page.yellow-to-play", "Yellow to play"),
    last: message("connect4.page.last-yellow", "Last disc: yellow, column {column}, row {row}."),
  },
};
const DROP = message("connect4.page.drop", "Drop a disc");
const DROP_ON = message("connect4.page.drop-on", "Drop in column {column}: {discs}");
const DROP_IN = message("connect4.page.drop-in", "Drop in column {column}: empty");
const STACK = message("connect4.page.stack", "Column {column}: {discs}.");
const COVERED = message(
  "connect4.page.covered",
  "The ramp covers column {column}. Wait until it has gone back.",
);
const EMPTY_GRID = message("connect4.page.empty-grid", "Empty the grid");
const FILL_HOPPER = message("connect4.page.fill-hopper", "Fill the hopper");
const HOPPER_EMPTY = message("connect4.page.hopper-empty", "The hopper is empty.");
const SAYS = message("connect4.page.says", "The robot says: {taunt}");
const FAULTS = {
  jam: message("connect4.page.jam", "Jammed hopper")(),
  misdrop: message("connect4.page.misdrop", "Discs miss their column")(),
  "sensor-4-blocked": message("connect4.page.sunlight", "Sunlight on sensor 4")(),
  "double-release": message("connect4.page.double", "Two discs at once")(),
  "late-disc": message("connect4.page.late", "A disc sticks on the ramp")(),
  "hopper-empty": message("connect4.page.steal", "Steal the robot’s discs")(),
};

const EMPTY = COLUMNS.map(() => "");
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
  const headline = (ENDINGS[result] ?? WORDS[turn === "machine" ? "y" : "r"].turn)();
  return { discs, four, ramp, mood, headline, taunt, covered: blocked, last: result ? null : last };
}

const stackInWords = (stack) => listed([...stack].map((it) => WORDS[it].disc()));

function controls(panel, hand) {
  let [ramp, colour] = [1, "red"];
  const drop = (column) => {
    if (column >= Math.round(ramp)) hand.act("drop", { column, colour });
    else hand.refused(COVERED({ column }));
  };
  const spots = COLUMNS.map((column) => {
    const box = [columnX(column) - PITCH / 2, 146, PITCH, 378];
    return hotspot(FRAME_SIZE, box, { class: "spot column", click: () => drop(column) });
  });
  panel.frame.append(keypad(DROP(), spots, 7, 3));
  const showKeys = touchable(panel.screen, hand);
  const empty = button(EMPTY_GRID(), () => hand.act("empty"));
  const refill = button(FILL_HOPPER(), () => hand.act("refill"));

  function show(view, { prompt, opponent, turn, keys = [] }) {
    ramp = view.ramp;
    const yellow = BY_HAND.includes(prompt) || (opponent === "human" && turn === "machine");
    colour = yellow ? "yellow" : "red";
    set(panel.element, { "data-held": colour });
    for (const [n, spot] of spots.entries()) {
      const discs = stackInWords(view.discs[n]);
      set(spot, { "aria-label": (discs ? DROP_ON : DROP_IN)({ column: n + 1, discs }) });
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
  const disc = letter && WORDS[letter].last({ column: last[0], row: last[1] });
  if (hopper !== undefined)
    return sentences(disc, !hopper && HOPPER_EMPTY(), taunt && SAYS({ taunt }));
  // A spectator has no columns to go through, and so is told them.
  const told = (stack, n) => stack && STACK({ column: n + 1, discs: stackInWords(stack) });
  return sentences(disc, ...discs.map(told));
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

export default () => ({
  maker: MAKER(),
  rules: sentences(RULES(), GOAL()),
  mindTitle: MIND(),
  width: 810,
  colours: { player: "r", machine: "y" },
  sides: { r: WORDS.r.side(), y: WORDS.y.side() },
  moveName: (column) => COLUMN({ column }),
  better: (column) => BETTER({ column }),
  faults: FAULTS,
  accidents: ["hopper-empty", "phantom-disc"],
  panel: makePanel,
  mind: makeMind,
  simulated,
  known,
  controls,
  describe,
  replayed,
});
