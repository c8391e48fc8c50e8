// What the search found each column to be worth to the robot, and how hard it looked.

import { at, drawing, group, label, path, rect, write } from "../dom.js";
import { COLUMNS } from "./parts.js";

const WIN = 10000; // to the look-ahead, a win on ply n is worth this less n
const [ZERO_Y, TALLEST] = [88, 46];
const signed = (value) => (value > 0 ? `+${value}` : `${value}`.replace("-", "−"));

/** A column's bar, from -1 to 1, and its words. */
function reading(value, { level, values }) {
  const verdict = value > 0 ? "win" : value < 0 ? "loss" : "draw";
  if (level === "perfect") {
    const height = Math.sign(value) * (0.3 + (0.7 * Math.abs(value)) / 21);
    return { height, words: value ? `${verdict} ${signed(value)}` : verdict };
  }
  const sure = (it) => Math.abs(it) > WIN / 2;
  if (sure(value)) {
    const discs = Math.ceil((WIN - Math.abs(value)) / 2);
    return { height: Math.sign(value), words: `${verdict} in\u00a0${discs}` };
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
      lines.map((line, n) => label(0, textY + 15 * n, line, { class: "value" })),
    );
  }
  return at(58 * column - 28, 0, parts);
}

function caption({ mind, opponent }) {
  if (opponent === "human") return "Two people are playing, so the robot only keeps score.";
  if (!mind.move) {
    return "It tries each column, then your replies, then its own. Bars above the line suit it.";
  }
  const values = Object.entries(mind.values ?? {});
  if (!values.length && !mind.nodes) return `It chose column ${mind.move} without looking ahead.`;
  const best = reading(mind.values[mind.move] ?? 0, mind).words;
  const worth = mind.move in mind.values ? `\u00a0(${best})` : "";
  const chose = `chose column ${mind.move}${worth}`;
  if (!mind.nodes) return `It knew the answer from its opening book or its memory, and ${chose}.`;
  const looked = `${mind.depth} ${mind.depth === 1 ? "move" : "moves"} ahead`;
  const how = mind.depth ? `It looked ${looked}` : "It ran out of time";
  const nodes = `${mind.nodes.toLocaleString("en-GB")} positions`;
  return `${how}, weighed ${nodes} and ${chose}.`;
}

function counter(y, name) {
  const digits = label(0, 0, "", { class: "digits" });
  const frame = rect(-58, -19, 116, 38, { rx: 6, class: "slate" });
  return { digits, element: at(482, y, frame, digits, label(0, 33, name, { class: "axis" })) };
}

export function makeMind() {
  const bars = group("bars");
  const [depth, nodes] = [counter(44, "moves deep"), counter(128, "positions")];
  const zero = path(`M2 ${ZERO_Y}H406`, { class: "zero" });
  const element = drawing(544, 198, "search", bars, zero, depth.element, nodes.element);

  function show(machine) {
    const { mind } = machine;
    bars.replaceChildren(...COLUMNS.map((column) => bar(column, mind)));
    write(depth.digits, `${mind.depth ?? "–"}`);
    write(nodes.digits, mind.nodes?.toLocaleString("en-GB") ?? "–");
    return caption(machine);
  }

  return { element, show };
}
