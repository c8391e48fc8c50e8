// A. Russell's panel: drafting tape and jack sockets on Perspex, in a softwood box.

import { at, circle, drawing, group, html, label, path, rect, set } from "../dom.js";
import { jewel, marker, paint, plunger, screw } from "../materials.js";
import { message } from "../messages.js";
import {
  blueTerminals,
  COLUMNS,
  cellOf,
  diagonal,
  ROWS,
  redTerminals,
  SOCKETS,
} from "./lattice.js";

const NAME = message("dual-line.page.name", "DUAL LINE");

export const SIZE = [520, 550];
export const CELL = 63;
export const GO = [446, 490];
const [LEFT, TOP] = [122, 132];
const [WIN_LETTERS, GO_LETTERS] = [9, 7]; // a longer legend takes two lines
const ARROWS = {
  red: "M0-8V8M-4-4 0-8 4-4M-4 4 0 8 4 4",
  blue: "M-8 0H8M-4-4-8 0-4 4M4-4 8 0 4 4",
};

export function centreOf(socket) {
  const [column, row] = cellOf(socket);
  return [LEFT + (column + 0.5) * CELL, TOP + (row + 0.5) * CELL];
}

/** Its arrow shows which way its line runs, so that colour is never the only sign. */
export function peg(colour) {
  return group(
    `peg ${colour}`,
    circle(20, { cx: 2.5, cy: 5, fill: "#2a180855" }),
    circle(19, { cy: 2.5, fill: "#9a6b35" }),
    circle(19, { ...paint(colour), stroke: "#0005" }),
    path(ARROWS[colour], { class: "arrow" }),
  );
}

function box() {
  const edge = { stroke: "#6b431a", "stroke-width": 1 };
  const stripe = (y, colour) =>
    path(`M276 ${y}H330l${y < 48 ? "22 18h44l22-18" : "22-18h44l22 18"}H468`, {
      class: `tape ${colour}`,
    });
  return [
    [50, 420].map((x) => rect(x, 536, 50, 14, { rx: 4, fill: "#15110d" })),
    rect(0, 0, 520, 542, { rx: 6, ...paint("pine"), ...edge }),
    path("M1 2 21 21V521L1 540ZM519 2 499 21V521L519 540Z", { ...paint("pine-upright"), ...edge }),
    rect(21, 21, 478, 500, { ...paint("perspex"), stroke: "#4a2d10", "stroke-width": 2 }),
    rect(22, 22, 476, 52, { fill: "#3d2616" }),
    rect(22, 74, 476, 4, { fill: "#d9741f" }),
    rect(22, 78, 476, 3, { fill: "#eab231" }),
    label(54, 49, NAME(), { class: "name" }),
    group("emblem", stripe(39, "red"), stripe(57, "blue")),
    [35, 485].flatMap((x) => [screw(x, 35), screw(x, 507)]),
  ];
}

function jack() {
  return [
    circle(15.5, { cy: 1.5, fill: "#0003" }),
    path("M15 0 7.5 13H-7.5L-15 0-7.5-13H7.5Z", { ...paint("chrome"), stroke: "#5b6063" }),
    circle(9.5, { ...paint("rod"), stroke: "#5b6063", "stroke-width": 0.7 }),
    circle(5.5, { fill: "#100d0a" }),
  ];
}

/** Broken at the space or hyphen nearest to its middle. */
function inTwo(words) {
  const offCentre = (cut) => Math.abs(cut - (words.length + 1) / 2);
  const cuts = [...words.matchAll(/[ -]/g)].map((it) => it.index + 1);
  const [cut] = cuts.sort((a, b) => offCentre(a) - offCentre(b));
  return cut ? [words.slice(0, cut).trim(), words.slice(cut)] : [words];
}

function legend(x, words, kind, room, long) {
  const lines = long ? inTwo(words) : [words];
  const about = { class: `legend ${kind}`, "data-room": room };
  return lines.map((line, n) => label(x, GO[1] + 18 * (n - (lines.length - 1) / 2), line, about));
}

/** Its words, its lamps' colours and the line that is dotted are those of the real panel. */
export function makePanel({ legends, hues, dotted }) {
  const tape = (d, colour) =>
    group(`tape ${colour}`, path(d), colour === dotted && path(d, { class: "pinstripe" }));
  const lamps = {};
  const led = (name, x, y) => {
    lamps[name] = jewel(7.5, hues[name]);
    set(lamps[name], { "data-name": name });
    return at(x, y, lamps[name]);
  };
  const longWins = ["red-wins", "blue-wins"].some((it) => legends[it]?.length > WIN_LETTERS);
  const winLamp = (colour, x, room) =>
    `${colour}-wins` in hues && [
      led(`${colour}-wins`, x, GO[1]),
      legend(x + 16, legends[`${colour}-wins`], colour, room, longWins),
    ];
  const lines = (colour) =>
    SOCKETS.map((it) => at(...centreOf(it), tape(diagonal(it, colour, CELL / 2), colour)));
  const [blue, red] = [lines("blue"), lines("red")];
  const sockets = SOCKETS.map((it) => at(...centreOf(it), jack(), peg("red"), peg("blue")));
  const go = plunger(16, "blue");
  const [pointer, last, better] = ["pointer", "last", "better"].map((it) => marker(it, 26));
  const picture = drawing(
    ...SIZE,
    "dual-line-panel",
    box(),
    at(LEFT, TOP, group("terminals", tape(blueTerminals(CELL, 15), "blue"))),
    at(LEFT, TOP, group("terminals", tape(redTerminals(CELL, 13), "red"))),
    group("lattice", blue, red),
    sockets,
    COLUMNS.map((it, n) => {
      const x = LEFT + (n + 0.5) * CELL;
      return [label(x - 23, 99, it, { class: "letter" }), led(`column-${it}`, x, 99)];
    }),
    ROWS.map((it, n) => {
      const y = TOP + (n + 0.5) * CELL;
      return [label(50, y, it, { class: "letter" }), led(`row-${it}`, 76, y)];
    }),
    winLamp("red", 64, 98),
    winLamp("blue", 196, 112),
    legend(GO[0] - 28, legends["blue-go"], "go", 85, legends["blue-go"].length > GO_LETTERS),
    at(...GO, circle(27, { class: "beckon" }), go),
    rect(22, 22, 476, 498, { ...paint("gloss"), opacity: 0.45 }),
    [pointer, last, better].map((it) => it.element),
  );

  function show(view) {
    SOCKETS.forEach((socket, n) => {
      const colour = view.pegs[socket];
      const winning = view.line.includes(socket) ? "winning" : "made";
      set(sockets[n], { "data-peg": colour ?? view.halfIn?.[socket], "data-socket": socket });
      sockets[n].classList.toggle("half-in", Boolean(view.halfIn?.[socket]));
      set(blue[n], { class: { blue: winning, red: "broken" }[colour] });
      set(red[n], { class: { red: winning, blue: "broken" }[colour] });
    });
    for (const [name, lamp] of Object.entries(lamps)) {
      lamp.classList.toggle("lit", view.lamps.includes(name));
    }
    go.classList.toggle("down", view.down.includes("blue-go"));
    const column = COLUMNS.find((it) => view.lamps.includes(`column-${it}`));
    const row = ROWS.find((it) => view.lamps.includes(`row-${it}`));
    const pointed = view.wanted || (column && row && column + row);
    pointer.point(pointed && centreOf(pointed));
    last.point(view.last && centreOf(view.last));
    better.point(view.better && centreOf(view.better));
  }

  return { element: html("div", { class: "machine" }, picture), show };
}
