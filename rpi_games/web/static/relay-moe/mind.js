// Moe's chassis: the intelligence cams, the board as Moe turns it, and the timing drum.

import { at, circle, drawing, group, html, label, path, range, rect, set, write } from "../dom.js";
import { marker, paint } from "../materials.js";
import { MARKS, SQUARES } from "./panel.js";

const TOOTH_DEGREES = 6; // the cams go round once in 60 games
const STEPS = { win: "WIN?", block: "BLOCK?", case: "CHOOSE" };
const CASES = {
  A: "Case A: Moe plays its best, and cannot be beaten.",
  B: "Case B: Moe likes edges, and can always be beaten.",
  C: "Case C: Moe likes corners, and you have a chance.",
  D: "Case D: Moe likes the centre, and may slip.",
};
const REASONS = {
  win: "completed its row at",
  block: "had to block at",
  case: "had nothing to win or block, so chose",
  guess: "is a beginner, and guessed",
};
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
  const show = (mind) => {
    wheel.style.rotate = `${(mind.cams_at ?? 0) * TOOTH_DEGREES}deg`;
    write(letter, mind.case ?? "?");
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
    html("li", {}, html("small", {}, words), answers[n]),
  );
  const show = (mind, thinking) => {
    const decided = Object.keys(STEPS).indexOf(mind.step === "guess" ? "case" : mind.step);
    bands.forEach((band, n) => {
      const overlooked = [mind.winning, mind.blocking][n]?.length;
      const passed = n < decided ? (overlooked ? "missed it" : "no") : "–";
      write(answers[n], thinking ? "…" : n === decided ? `square ${mind.move}` : passed);
      set(band, { class: thinking ? "band running" : n === decided ? "band decided" : "band" });
    });
  };
  return { element: html("ol", { class: "drum", "aria-label": "The timing drum" }, bands), show };
}

function caption({ mind, opponent }) {
  if (mind.move) return `${CASES[mind.case] ?? ""} It ${REASONS[mind.step]} square ${mind.move}.`;
  if (opponent === "human") return "Two people are playing, so the drum stands still.";
  const best = Math.round((100 * mind.shares?.[0]) / mind.shares?.reduce((sum, it) => sum + it));
  const cams = best >= 0 ? ` The cams let it play its best in ${best}% of games.` : "";
  return `Moe tries to win, then to block, and only then chooses.${cams}`;
}

export function makeMind() {
  const [cams, board, drum] = [makeCams(), makeBoard(), makeDrum()];
  const turned = label(224, 150, "", { class: "axis" });
  const picture = drawing(
    300,
    162,
    "cams",
    at(72, 72, cams.element),
    label(72, 150, "intelligence cams", { class: "axis" }),
    at(224, 72, board.element),
    turned,
  );
  const element = html("div", { class: "chassis" }, picture, drum.element);

  function show(machine) {
    const { mind = {}, squares = {}, turn, opponent } = machine;
    cams.show(mind);
    board.show(mind, squares);
    drum.show(mind, turn === "machine" && opponent !== "human");
    write(turned, mind.turns ? `board turned ${90 * mind.turns}°` : "board not turned");
    return caption(machine).trim();
  }

  return { element, show };
}
