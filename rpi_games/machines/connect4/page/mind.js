// What the search found each column to be worth to the robot, and how hard it looked.

import { at, drawing, group, label, path, rect, write } from "../dom.js";
import { language, message } from "../messages.js";
import { COLUMNS } from "./parts.js";

const DRAW = message("connect4.page.worth-draw", "draw");
const WIN_SCORE = message("connect4.page.worth-win", "win {score}");
const LOSS_SCORE = message("connect4.page.worth-loss", "loss {score}");
// Over a bar each space starts a new line, save for one that does not break.
const WIN_IN = message("connect4.page.win-in", "win in\u00a0{count}");
const LOSS_IN = message("connect4.page.loss-in", "loss in\u00a0{count}");
const WITH_WORTH = message("connect4.page.with-worth", "{column}\u00a0({worth})");
const POSITIONS = message(
  "connect4.page.count-of-positions",
  "{count} position",
  "{count} positions",
);
const TWO_PEOPLE = message(
  "connect4.page.two-people",
  "Two people are playing, so the robot only keeps score.",
);
const HOW = message(
  "connect4.page.how",
  "It tries each column, then your replies, then its own. Bars above the line suit it.",
);
const NO_SEARCH = message(
  "connect4.page.no-search",
  "As a beginner it does not search. It plays near the last disc, and may miss a win or a block.",
);
const ONE_MOVE = message(
  "connect4.page.one-move",
  "It tries each column, but none of your replies. Bars above the line suit it.",
);
const ADAPTS = message(
  "connect4.page.adapts",
  "It picks its level at its first move, by how your last games went.",
);
const GUESSED = message("connect4.page.guessed", "It chose column {column} without looking ahead.");
const KNEW = message(
  "connect4.page.knew",
  "It knew the answer from its opening book or its memory, and chose column {column}.",
);
const LOOKED = message(
  "connect4.page.looked",
  "It looked {count} move ahead, weighed {positions} and chose column {column}.",
  "It looked {count} moves ahead, weighed {positions} and chose column {column}.",
);
const OUT_OF_TIME = message(
  "connect4.page.out-of-time",
  "It ran out of time, weighed {positions} and chose column {column}.",
);
const DEPTH_LABEL = message("connect4.page.depth", "move deep", "moves deep");
const NODES_LABEL = message("connect4.page.nodes", "position", "positions");

const WIN = 10000; // to the look-ahead, a win on ply n is worth this less n
const [ZERO_Y, TALLEST] = [88, 46];
const signed = (value) => (value > 0 ? `+${value}` : `${value}`.replace("-", "−"));

/** A column's bar, from -1 to 1, and its words. */
function reading(value, { level, values }) {
  if (level === "perfect") {
    const height = Math.sign(value) * (0.3 + (0.7 * Math.abs(value)) / 21);
    const verdict = value > 0 ? WIN_SCORE : value < 0 ? LOSS_SCORE : DRAW;
    return { height, words: verdict({ score: signed(value) }) };
  }
  const sure = (it) => Math.abs(it) > WIN / 2;
  if (sure(value)) {
    const count = Math.ceil((WIN - Math.abs(value)) / 2);
    return { height: Math.sign(value), words: (value > 0 ? WIN_IN : LOSS_IN)({ count }) };
  }
  const points = Object.values(values).filter((it) => !sure(it));
  return { height: (0.8 * value) / Math.max(10, ...points.map(Math.abs)), words: signed(value) };
}

function bar(column, mind) {
  const value = mind.values?.[column];
  const chosen = column === mind.move;
  const parts = [
    rect(-26, 4, 52, 190, { rx: 8, class: chosen ? "lane chosen" : "lane" }),
    label(0, 180, chosen ? `▲ ${column}` : column, { class: chosen ? "axis chosen" : "axis" }),
  ];
  if (value !== undefined) {
    const { height, words } = reading(value, mind);
    const size = Math.max(2, Math.abs(height) * TALLEST);
    const top = height < 0 ? ZERO_Y : ZERO_Y - size;
    const lines = words.split(" ");
    const textY = height < 0 ? top + size + 11 : top + 4 - 15 * lines.length;
    parts.push(
      rect(-17, top, 34, size, { rx: 3, class: height < 0 ? "bar bad" : "bar" }),
      lines.map((line, n) => label(0, textY + 15 * n, line, { class: "value", "data-room": 56 })),
    );
  }
  return at(58 * column - 28, 0, parts);
}

function caption({ mind, opponent, level }) {
  const { move, values = {}, nodes, depth } = mind;
  if (opponent === "human") return TWO_PEOPLE();
  if (!move) return ({ beginner: NO_SEARCH, easy: ONE_MOVE, adaptive: ADAPTS }[level] ?? HOW)();
  if (!Object.keys(values).length && !nodes) return GUESSED({ column: move });
  const worth = move in values && reading(values[move], mind).words;
  const column = worth ? WITH_WORTH({ column: move, worth }) : move;
  if (!nodes) return KNEW({ column });
  const positions = POSITIONS({ count: nodes });
  return (depth ? LOOKED : OUT_OF_TIME)({ count: depth, positions, column });
}

function counter(y, unit) {
  const digits = label(0, 0, "", { class: "digits" });
  const name = label(0, 33, "", { class: "axis", "data-room": 120 });
  const frame = rect(-58, -19, 116, 38, { rx: 6, class: "slate" });
  const show = (count) => {
    write(digits, count?.toLocaleString(language) ?? "–");
    write(name, unit({ count: count ?? 10 })); // any number that is plural in every language
  };
  return { element: at(482, y, frame, digits, name), show };
}

export function makeMind() {
  const bars = group("bars");
  const [depth, nodes] = [counter(44, DEPTH_LABEL), counter(128, NODES_LABEL)];
  const zero = path(`M2 ${ZERO_Y}H406`, { class: "zero" });
  const element = drawing(544, 198, "search", bars, zero, depth.element, nodes.element);

  function show(machine) {
    const { mind } = machine;
    bars.replaceChildren(...COLUMNS.map((column) => bar(column, mind)));
    depth.show(mind.depth);
    nodes.show(mind.nodes);
    return caption(machine);
  }

  return { element, show };
}
