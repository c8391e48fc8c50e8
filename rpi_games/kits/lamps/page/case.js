// A walnut case in the manner of 1940: a sunburst over the name, a black glass window, and a desk.

import { at, circle, group, label, path, range, rect } from "../dom.js";
import { paint, screw } from "../materials.js";

export const WINDOW_TOP = 146;
export const SIDE = 30; // from the edge to the window
export const [RAIL, PLINTH] = [14, 30];
const SHOULDER = 62;

/** Centred lettering, which shrinks if it would be wider than `room`. */
export function lettering(x, y, words, size, room, name) {
  const fitted = Math.min(size, room / (0.72 * words.length));
  return label(x, y, words, { class: name, "font-size": fitted });
}

function sunburst() {
  const rays = range(13, -6).map((n) =>
    path(`M0-20 ${n % 2 ? "-2-44H2" : "-3-56H3"}Z`, {
      ...paint("brass"),
      transform: `rotate(${n * 13.5})`,
    }),
  );
  return group("sunburst", rays, circle(17, { ...paint("brass"), stroke: "#0008" }));
}

function crown(width, title) {
  const middle = width / 2;
  const flutes = [-8, 0, 8].map((dy) => `M${SIDE} ${105 + dy}H${width - SIDE}`).join("");
  const plate = Math.min(width - 2 * SIDE - 30, Math.max(190, 29 * title.length + 50));
  return [
    at(middle, 76, sunburst()),
    path(flutes, { class: "flutes" }),
    rect(middle - plate / 2, 76, plate, 58, { rx: 29, ...paint("brass"), stroke: "#0009" }),
    rect(middle - plate / 2 + 4, 80, plate - 8, 50, { rx: 25, fill: "#12302c" }),
    lettering(middle, 104, title, 38, plate - 40, "name"),
  ];
}

export function cabinet([width, height], title, windowBottom, hasDesk) {
  const [middle, inner, floor] = [width / 2, width - 2 * SIDE, height - PLINTH];
  const outline = (inset) =>
    `M${8 + inset} ${floor}V${SHOULDER + 26}q0-${26 - inset} ${26 - inset}-${26 - inset}` +
    `H${middle - 118 + inset / 2}C${middle - 84} ${inset * 1.2 - 18} ${middle + 84} ` +
    `${inset * 1.2 - 18} ${middle + 118 - inset / 2} ${SHOULDER + inset}H${width - 34}` +
    `q${26 - inset} 0 ${26 - inset} ${26 - inset}V${floor}`;
  const pane = [SIDE, WINDOW_TOP, inner, windowBottom - WINDOW_TOP];
  const desk = [SIDE, windowBottom + RAIL, inner, floor - windowBottom - RAIL - 8];
  return [
    [34, width - 84].map((x) => rect(x, height - 14, 50, 14, { rx: 4, fill: "#15110d" })),
    path(`${outline(0)}Z`, { ...paint("walnut"), stroke: "#140a04", "stroke-width": 2 }),
    path(`${outline(0)}Z`, { ...paint("gloss"), opacity: 0.3 }),
    path(outline(8), { class: "inlay" }),
    rect(1, floor, width - 2, PLINTH - 8, { rx: 4, fill: "#22130a", stroke: "#0c0603" }),
    rect(1, floor + 4, width - 2, 4, paint("brass")),
    crown(width, title),
    rect(...pane, { rx: 14, class: "window" }),
    rect(...pane, { rx: 14, ...paint("gloss"), opacity: 0.16 }),
    hasDesk && [
      rect(...desk, { rx: 10, ...paint("perspex"), class: "desk-top" }),
      [SIDE + 11, width - SIDE - 11].map((x) => screw(x, desk[1] + 11, 3.5, "brass")),
    ],
  ];
}
