// The display board of 1956: a steel case with a long handle, frosted squares and green buttons.

import { at, circle, drawing, group, html, label, path, range, rect, set, svg } from "../dom.js";
import { jewel, marker, paint, plunger, screw } from "../materials.js";
import { message } from "../messages.js";

const NAME = message("relay-moe.page.name", "Relay Moe");
const MOTTO = message("relay-moe.page.motto", "PLAYS TICK·TACK·TOE");

export const SIZE = [410, 550];
export const SQUARES = range(9, 1);
export const PITCH = [112, 102];
export const BUTTONS = { "machine-first": [58, 505], "next-game": [246, 505] };
export const MARKS = { red: "M-14-14 14 14M14-14-14 14", green: "M0-16A16 16 0 1 0 .01-16Z" };
const RESULTS = ["machine-wins", "draw", "player-wins"];

/** Of its window. Its button is below. */
export function centreOf(square) {
  return [205 + (((square - 1) % 3) - 1) * PITCH[0], 205 + Math.floor((square - 1) / 3) * PITCH[1]];
}

function steelCase() {
  const body = [1, 36, 408, 506];
  return [
    [36, 324].map((x) => rect(x, 536, 50, 14, { rx: 4, fill: "#15110d" })),
    [62, 334].map((x) => rect(x, 8, 14, 32, { rx: 4, ...paint("chrome"), stroke: "#0008" })),
    rect(48, 2, 314, 15, { rx: 7.5, ...paint("rod"), stroke: "#0008" }),
    rect(...body, { rx: 20, ...paint("steel"), stroke: "#1f2a29", "stroke-width": 2 }),
    rect(...body, { rx: 20, ...paint("hammered") }),
    rect(5, 40, 400, 498, { rx: 17, fill: "none", stroke: "#ffffff38", "stroke-width": 1.5 }),
    rect(28, 58, 186, 90, { rx: 10, ...paint("brass"), stroke: "#0008" }),
    rect(33, 63, 176, 80, { rx: 7, fill: "#6f1a17" }),
    label(121, 95, NAME(), { class: "name" }),
    label(121, 126, MOTTO(), { class: "motto", "data-room": 166 }),
    rect(28, 160, 354, 316, { rx: 10, class: "ivory" }),
    path("M149 172V464M261 172V464M40 267H370M40 369H370", { class: "rule" }),
    [28, 216].map((x) => rect(x, 485, 166, 40, { rx: 20, class: "bakelite" })),
    [15, 395].flatMap((x) => [54, 290, 524].map((y) => screw(x, y, 4.5))),
  ];
}

function light(colour, hue) {
  return svg(
    "g",
    { class: `lamp square-${colour}`, "data-hue": hue },
    group(
      "glow",
      circle(78, { ...paint(`${hue}-halo`), opacity: 0.75 }),
      rect(-42, -28, 84, 56, { rx: 7, ...paint(`${hue}-on`) }),
      path(MARKS[colour], { class: "mark" }),
    ),
  );
}

function pane(square) {
  return [
    rect(-46, -32, 92, 64, { rx: 10, ...paint("chrome"), stroke: "#0007" }),
    rect(-42, -28, 84, 56, { rx: 7, ...paint("frosted"), stroke: "#000" }),
    label(0, 1, square, { class: "number" }),
  ];
}

/** Its words and its lamps' colours are those of the real panel. */
export function makePanel({ legends, hues }) {
  const [lamps, buttons] = [{}, {}];
  const keep = (among, name, element) => {
    among[name] = element;
    set(element, { "data-name": name });
    return element;
  };
  const results = RESULTS.filter((name) => name in hues);
  const lights = (square) =>
    ["green", "red"].map((colour) => {
      const name = `${colour}-${square}`;
      return keep(lamps, name, light(colour, hues[name]));
    });
  const eachSquare = (draw) => SQUARES.map((square) => at(...centreOf(square), draw(square)));
  const [last, better] = ["last", "better"].map((it) => marker(it, 27));
  const wreaths = SQUARES.map(() => rect(-48, -34, 96, 68, { rx: 12, class: "wreath" }));
  const picture = drawing(
    ...SIZE,
    "relay-moe-panel",
    steelCase(),
    results.length > 0 && rect(224, 58, 158, 90, { rx: 8, class: "bakelite" }),
    results.map((name, n) => {
      const y = 103 + 27 * (n - (results.length - 1) / 2);
      return [
        label(263, y, legends[name], { class: "legend", "data-room": 114 }),
        at(245, y, keep(lamps, name, jewel(8, hues[name]))),
      ];
    }),
    eachSquare(pane),
    eachSquare(lights),
    eachSquare(() => rect(-42, -28, 84, 56, { rx: 7, ...paint("gloss"), opacity: 0.6 })),
    eachSquare((it) => at(0, 47, keep(buttons, it, plunger(9.5, "green")))),
    Object.entries(BUTTONS).map(([name, [x, y]], n) => [
      label(x + (n ? 22 : 11), y, legends[name], { class: "legend", "data-room": n ? 106 : 118 }),
      at(x - 10, y, circle(21, { class: `beckon ${name}` })),
      at(x - 10, y, keep(buttons, name, plunger(11, n ? "ivory" : "red"))),
    ]),
    eachSquare((it) => wreaths[it - 1]),
    last.element,
    better.element,
  );

  function show(view) {
    for (const [name, lamp] of Object.entries(lamps)) {
      lamp.classList.toggle("lit", view.lamps.includes(name));
    }
    for (const [name, it] of Object.entries(buttons)) {
      it.classList.toggle("down", view.down.includes(name));
    }
    for (const square of SQUARES) {
      const winning = view.line.includes(square) && (view.ended || colourOf(view.lamps, square));
      wreaths[square - 1].classList.toggle("shown", Boolean(winning));
    }
    last.point(view.last && centreOf(view.last));
    better.point(view.better && centreOf(view.better));
  }

  return { element: html("div", { class: "machine" }, picture), show };
}

export function colourOf(lamps, square) {
  return ["red", "green"].find((colour) => lamps.includes(`${colour}-${square}`));
}
