import { html, set } from "../dom.js";
import { message, sentences } from "../messages.js";
import { CHUTE_GRID, makeChuteFrame } from "./chute.js";
import { makeConsole } from "./console.js";
import { makeFrame, RAMP_GRID } from "./frame.js";
import { controls } from "./hand.js";
import { makeMind } from "./mind.js";
import { COLUMNS, FRAME_SIZE } from "./parts.js";
import { touchable } from "./touch.js";
import { stackInWords, WORDS } from "./words.js";

const MAKER = message("connect4.page.maker", "A student’s robot for MIT’s course 6.115, 2024");
const RULES = message(
  "connect4.page.rules",
  "You are red: drop a disc into any column, and the robot answers with a yellow one.",
);
const RULES_ALONE = message(
  "connect4.page.rules-alone",
  "Red and yellow take turns: tap a column on the screen to put a disc there.",
);
const RULES_FOR_TWO = message(
  "connect4.page.rules-for-two",
  "Red starts, and yellow answers. Take turns to drop a disc into any column.",
);
const LEVELS = {
  beginner: message("connect4.page.beginner", "Beginner misses most threats. A child can win.")(),
  easy: message("connect4.page.easy", "Easy looks at its own next move, and no further.")(),
  medium: message("connect4.page.medium", "Medium looks 5 moves ahead, and sees simple traps.")(),
  hard: message("connect4.page.hard", "Hard looks 10 moves ahead. It seldom falls into a trap.")(),
  perfect: message(
    "connect4.page.perfect",
    "Perfect searches to the end of the game. To win, start in the middle and never slip.",
  )(),
};
const GOAL = message("connect4.page.goal", "Four in a row wins, across, upwards or on a slant.");
const MIND = message("connect4.page.mind", "It weighs every column");
const COLUMN = message("connect4.page.column", "column {column}");
const BETTER = message("connect4.page.better", "Column {column}, in the dashed ring, was better.");
const ENDINGS = {
  player: message("connect4.page.red-wins", "Red wins!"),
  machine: message("connect4.page.yellow-wins", "Yellow wins!"),
  draw: message("connect4.page.draw", "A draw!"),
};
const STACK = message("connect4.page.stack", "Column {column}: {discs}.");
const HOPPER_EMPTY = message("connect4.page.hopper-empty", "The hopper is empty.");
const SAYS = message("connect4.page.says", "The robot says: {taunt}");
const FAULTS = {
  jam: message("connect4.page.jam", "Jammed hopper")(),
  misdrop: message("connect4.page.misdrop", "Discs miss their column")(),
  "sensor-4-blocked": message("connect4.page.sunlight", "Sunlight on sensor 4")(),
  "double-release": message("connect4.page.double", "Two discs at once")(),
  "late-disc": message("connect4.page.late", "A disc sticks on its way")(),
  "hopper-empty": message("connect4.page.steal", "Steal the robot’s discs")(),
};

const EMPTY = COLUMNS.map(() => "");

/** Past games show only the grid, which on a phone would otherwise be too small to read. */
const gridOf = (chute) => (chute ? CHUTE_GRID : RAMP_GRID);

function makePanel({ chute, alone }, { boardOnly = false } = {}) {
  const drawn = chute ? makeChuteFrame(chute) : makeFrame();
  if (boardOnly || alone) set(drawn.element, { viewBox: gridOf(chute).join(" ") });
  const frame = html("div", { class: "frame" }, drawn.element);
  const desk = boardOnly ? null : makeConsole();
  const show = (view) => {
    drawn.show(view);
    desk?.show(view);
  };
  const element = html("div", { class: "machine robot" }, frame, desk?.element);
  element.classList.toggle("alone", Boolean(alone));
  return { ...drawn, element, frame, screen: desk?.screen, show, showScreen: desk?.showScreen };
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

/** With no discs to see, all is on the screen. */
const simulatedAlone = (scene, machine) => ({
  discs: machine.discs ?? EMPTY,
  four: machine.four ?? [],
  singing: scene.tone_hz > 0,
  mood: moodOf(machine),
});

function screenControls(panel, hand) {
  const showKeys = touchable(panel.screen, hand);
  panel.frame.remove();
  return { tools: [], show: (_, machine) => showKeys(machine.keys ?? []) };
}

function known(machine) {
  const { discs = EMPTY, four = [], result, turn, aim, mode, taunt, blocked, last } = machine;
  const mood = moodOf(machine);
  const ramp = mood === "dropping" && mode === "robot" ? aim : null;
  const headline = (ENDINGS[result] ?? WORDS[turn === "machine" ? "y" : "r"].turn)();
  const words = machine.closed ? { headline: "" } : { headline, taunt };
  return { discs, four, ramp, mood, ...words, covered: blocked, last: result ? null : last };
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
  return { discs, four: line, last, better };
}

const final = ({ discs, line }) => discs && { discs, four: line };

export default ({ chute, alone }) => ({
  maker: MAKER(),
  rules: sentences((alone ? RULES_ALONE : RULES)(), GOAL()),
  rulesForTwo: sentences((alone ? RULES_ALONE : RULES_FOR_TWO)(), GOAL()),
  levels: LEVELS,
  nextOpponent: (machine) => machine.next_game?.opponent ?? machine.opponent,
  mindTitle: MIND(),
  width: 810,
  boardWidth: (FRAME_SIZE[1] * gridOf(chute)[2]) / gridOf(chute)[3],
  colours: { player: "r", machine: "y" },
  sides: { r: WORDS.r.side(), y: WORDS.y.side() },
  moveName: (column) => COLUMN({ column }),
  better: (column) => BETTER({ column }),
  faults: FAULTS,
  accidents: ["hopper-empty", "phantom-disc"],
  panel: (options) => makePanel({ chute, alone }, options),
  mind: makeMind,
  simulated: alone ? simulatedAlone : simulated,
  known,
  controls: alone ? screenControls : controls,
  describe,
  replayed,
  final,
});
