// Moe's chassis: the intelligence cams, the board as Moe turns it, and the timing drum.

import { at, circle, drawing, group, html, label, path, range, rect, set, write } from "../dom.js";
import { marker, paint } from "../materials.js";
import { message, sentences } from "../messages.js";
import { MARKS, SQUARES } from "./panel.js";

const STEPS = {
  win: message("relay-moe.page.step-win", "WIN?"),
  block: message("relay-moe.page.step-block", "BLOCK?"),
  case: message("relay-moe.page.step-choose", "CHOOSE"),
};
export const CASES = {
  A: message("relay-moe.page.case-a", "Case A: Moe plays its best, and cannot be beaten."),
  B: message("relay-moe.page.case-b", "Case B: Moe likes edges, and can always be beaten."),
  C: message("relay-moe.page.case-c", "Case C: Moe likes corners, and you have a chance."),
  D: message("relay-moe.page.case-d", "Case D: Moe likes the centre, and may slip."),
};
const REASONS = {
  win: message("relay-moe.page.completed", "It completed its row at square {square}."),
  block: message("relay-moe.page.blocked", "It had to block at square {square}."),
  case: message(
    "relay-moe.page.chose",
    "It had nothing to win or block, so chose square {square}.",
  ),
  guess: message("relay-moe.page.guessed", "It is a beginner, and guessed square {square}."),
};
export const SQUARE = message("relay-moe.page.square", "square {square}");
const ON_DRUM = message("relay-moe.page.on-drum", "square {square}");
const MISSED = message("relay-moe.page.missed", "missed it");
const NO = message("relay-moe.page.no", "no");
const DRUM = message("relay-moe.page.drum", "The timing drum");
const CAMS = message("relay-moe.page.cams", "intelligence cams");
const TURNED = message("relay-moe.page.turned", "board turned {degrees}°");
const NOT_TURNED = message("relay-moe.page.not-turned", "board not turned");
const TWO_PEOPLE = message(
  "relay-moe.page.two-people",
  "Two people are playing, so the drum stands still.",
);
const HOW = message(
  "relay-moe.page.how",
  "Moe tries to win, then to block, and only then chooses.",
);
const OVERLOOKS = message(
  "relay-moe.page.overlooks",
  "As a beginner, Moe often overlooks a win or a block, and guesses. The cams stand still.",
);
const ADAPTS = message(
  "relay-moe.page.adapts",
  "Moe picks its level at its first move, by how your last games went.",
);
const HELD = message("relay-moe.page.held", "The cams are held at case {letter} in every game.");
const SHARE = message(
  "relay-moe.page.share",
  "The cams let it play its best in {percent}% of games.",
);

const TOOTH_DEGREES = 6; // the cams go round once in 60 games
const CELL = 37;
const centreOf = (square) => [((square - 1) % 3) - 1, Math.floor((square - 1) / 3) - 1];
const placeOf = (square) => centreOf(square).map((n) => n * CELL);

function makeCams() {
  const teeth = range(60).map((n) =>
    path(`M0-58v${n % 5 ? 3 : 6}`, { transform: `rotate(${n * TOOTH_DEGREES})` }),
  );
  const discs = ["#c9703a", "#d9b454", "#79a79a"].map((fill, n) =>
    circle(37, { cy: -12, fill, class: "cam", transform: `rotate(${n * 120})` }),
  );
  const wheel = group("turning", group("teeth", teeth), discs);
  const letter = label(0, 1, "", { class: "case" });
  const follower = path("M-6-69H6L0-59Z", { fill: "#f3ead3" });
  const element = at(0, 0, wheel, follower, circle(20, paint("ivory")), letter);
  const show = (mind, held) => {
    wheel.style.rotate = `${(mind.cams_at ?? 0) * TOOTH_DEGREES}deg`;
    write(letter, (mind.move ? mind.case : held) ?? "–");
  };
  return { element, show };
}

function makeBoard() {
  const marks = group("marks");
  const chosen = marker("chosen", 17);
  const half = 1.5 * CELL;
  const bars = [-0.5, 0.5].map((n) => `M${n * CELL} ${-half}V${half}M${-half} ${n * CELL}H${half}`);
  const element = group(
    "turning",
    rect(-half, -half, 2 * half, 2 * half, { rx: 6, class: "slate" }),
    path(bars.join(""), { class: "bars" }),
    path(`M-7 ${-half - 2}H7L0 ${-half - 10}Z`, { fill: "#f3ead3" }),
    marks,
    chosen.element,
  );
  const mark = (square, colour) =>
    colour
      ? path(MARKS[colour], { class: `mark ${colour}`, transform: "scale(.52)" })
      : label(0, 1, square, { class: "axis" });
  const show = (mind, squares) => {
    element.style.rotate = `${-90 * (mind.turns ?? 0)}deg`;
    marks.replaceChildren(...SQUARES.map((it) => at(...placeOf(it), mark(it, squares[it]))));
    chosen.point(mind.move && placeOf(mind.move));
  };
  return { element, show };
}

function makeDrum() {
  const answers = Object.keys(STEPS).map(() => html("span"));
  const bands = Object.values(STEPS).map((words, n) =>
    html("li", {}, html("small", {}, words()), answers[n]),
  );
  const show = (mind, thinking) => {
    const decided = Object.keys(STEPS).indexOf(mind.step === "guess" ? "case" : mind.step);
    bands.forEach((band, n) => {
      const overlooked = [mind.winning, mind.blocking][n]?.length;
      const passed = n < decided ? (overlooked ? MISSED() : NO()) : "–";
      write(answers[n], thinking ? "…" : n === decided ? ON_DRUM({ square: mind.move }) : passed);
      set(band, { class: thinking ? "band running" : n === decided ? "band decided" : "band" });
    });
  };
  return { element: html("ol", { class: "drum", "aria-label": DRUM() }, bands), show };
}

/** Before Moe has moved. `?` where only the game will tell. */
function caseAt(level) {
  if (level === "beginner") return null;
  return level === "perfect" ? "A" : level in CASES ? level : "?";
}

function caption({ mind, opponent, level }) {
  if (mind.move) return sentences(CASES[mind.case]?.(), REASONS[mind.step]({ square: mind.move }));
  if (opponent === "human") return TWO_PEOPLE();
  if (level === "beginner") return OVERLOOKS();
  if (level === "adaptive") return ADAPTS();
  if (level !== "cams") return sentences(HOW(), HELD({ letter: caseAt(level) }));
  return sentences(HOW(), mind.shares && SHARE({ percent: mind.shares[0] }));
}

export function makeMind() {
  const [cams, board, drum] = [makeCams(), makeBoard(), makeDrum()];
  const turned = label(224, 150, "", { class: "axis", "data-room": 140 });
  const picture = drawing(
    300,
    162,
    "cams",
    at(72, 72, cams.element),
    label(72, 150, CAMS(), { class: "axis", "data-room": 140 }),
    at(224, 72, board.element),
    turned,
  );
  const element = html("div", { class: "chassis" }, picture, drum.element);

  function show(machine) {
    const { mind = {}, squares = {}, turn, opponent } = machine;
    cams.show(mind, opponent === "human" ? null : caseAt(machine.level));
    board.show(mind, squares);
    drum.show(mind, turn === "machine" && opponent !== "human");
    write(turned, mind.turns ? TURNED({ degrees: 90 * mind.turns }) : NOT_TURNED());
    return caption(machine);
  }

  return { element, show };
}
