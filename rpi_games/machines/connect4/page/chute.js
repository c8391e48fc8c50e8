// The robot of our plans, from the model's own outlines: a hopper, a wheel and a swinging chute.
// To leave room for the grid, the hopper's top is cut off and the columns' throats are shortened.

import { at, circle, drawing, group, label, move, onChange, path, rect, svg } from "../dom.js";
import { jewel, paint, screw } from "../materials.js";
import { makeStacks } from "./discs.js";
import { HOPPER, makeMarks, NAME } from "./marks.js";
import { COLUMNS, columnX, disc, FRAME_SIZE, fingers, PITCH, ply } from "./parts.js";

// It is drawn in the ramp's units, so that the two share their discs, and then shrunk to fit.
const [TOP, FLOOR, BASE] = [-214, 524, 544];
const [SLOT_Y, BAND_Y, WINDOW_Y] = [213, 226, 262];
const [LOWEST_TIP_Y, ENTRY_Y] = [204, 174];
const SHRINK = FRAME_SIZE[1] / (BASE - TOP);
const MIDDLE = columnX(4);
const LEFT = MIDDLE - FRAME_SIZE[0] / SHRINK / 2;
const FALLING = "cubic-bezier(.4, 0, .9, .6)";

/** Turns the model's millimetres, with y upwards, into ours. */
function scaled(model) {
  const scale = PITCH / model.pitch;
  const lowest = Math.min(...model.tips);
  const place = ([x, y]) => [MIDDLE + x * scale, LOWEST_TIP_Y - (y - lowest) * scale];
  const about = ([x, y]) => [x * scale, -y * scale];
  const outline = (points, to) => `M${points.map(to).join("L")}Z`;
  const degrees = (column) => {
    const left = Math.max(1, Math.min(Math.floor(column), 6));
    const [from, to] = model.aims.slice(left - 1);
    return from + (to - from) * (column - left);
  };
  return {
    half: (model.width * scale) / 2,
    row: model.disc * scale,
    tips: model.tips.map((y) => place([0, y])[1]),
    walls: model.walls.map((it) => outline(it, place)),
    headY: place([0, Math.min(...model.walls[0].map(([, y]) => y))])[1],
    queue: model.queue.map(place),
    axle: place(model.axle),
    wheel: outline(model.wheel, about),
    open: -model.open,
    pivot: place(model.pivot),
    plate: outline(model.plate, about),
    rails: model.rails.map((it) => outline(it, about)).join(""),
    mouth: model.mouth * scale,
    degrees,
  };
}

const across = (half, top, bottom, more) => rect(MIDDLE - half, top, 2 * half, bottom - top, more);
const GRID_HALF = 3.5 * PITCH + 2;
export const CHUTE_GRID = [
  MIDDLE - GRID_HALF - 6 - LEFT,
  BAND_Y - TOP,
  2 * (GRID_HALF + 6),
  BASE - BAND_Y,
].map((it) => it * SHRINK);

function back({ half, headY, tips }) {
  return [
    across(half, TOP, FLOOR, ply("ply-shaded")),
    across(half, TOP, headY, { fill: "#2c1e12" }),
    across(half - 8, headY, SLOT_Y, { fill: "#2c1e12" }),
    across(GRID_HALF, SLOT_Y, FLOOR, { fill: "#1c130b" }),
    tips.map((y, n) => rect(columnX(n + 0.5) - 2, y, 4, FLOOR - y, { fill: "#d9b277" })),
  ];
}

function front({ half }) {
  return [
    across(GRID_HALF, WINDOW_Y, FLOOR, { class: "acrylic", opacity: 0.45 }),
    across(half - 8, TOP + 2, SLOT_Y, { class: "acrylic", opacity: 0.25 }),
    across(GRID_HALF + 6, SLOT_Y - 5, WINDOW_Y, { rx: 3, ...ply() }),
    COLUMNS.map((it) => rect(columnX(it) - 22, SLOT_Y, 44, 8, { rx: 3, fill: "#1c130b" })),
    COLUMNS.map((it) => label(columnX(it) - 8, BAND_Y + 18, it, { class: "column" })),
    across(half + 6, TOP + 1, TOP + 9, { rx: 2, ...ply("ply-shaded") }),
    across(half + 18, FLOOR, BASE, { rx: 3, ...ply() }),
    fingers(MIDDLE - half + 10, FLOOR, 12, false),
  ];
}

function makeHead(parts) {
  const discs = group("discs");
  const x = MIDDLE + parts.half / 2 + 14;
  const count = label(x + 62, parts.headY - 32, "", { class: "stock" });
  const wheel = group("wheel", path(parts.wheel, ply("ply-upright")), screw(0, 0, 6));
  const element = group(
    "head",
    parts.walls.map((it) => path(it, ply())),
    discs,
    at(...parts.axle, wheel),
    label(x, parts.headY - 92, NAME(), { class: "name" }),
    label(x - 22, parts.headY - 32, HOPPER(), { class: "motto", "data-room": 84 }),
    count,
  );
  // Nothing on a real robot counts its discs, so there the hopper is drawn full, with no number.
  const fill = onChange(([left, open]) => {
    const places = parts.queue.slice(open ? 1 : 0).slice(0, left ?? parts.queue.length);
    discs.replaceChildren(...places.map((it) => at(...it, disc("yellow"))));
    count.replaceChildren(left ?? "");
    wheel.style.rotate = `${open ? parts.open : 0}deg`;
  });
  return { element, show: (view) => fill([view.hopper ?? null, Boolean(view.releaseOpen)]) };
}

/** Over the wheel, down the shaft and along the chute. One that is held up waits in the chute. */
function roll(element, { column, lasts_s: lastsS }, { queue, axle, pivot, mouth, degrees }) {
  const angle = (degrees(column) * Math.PI) / 180;
  const along = (way) => [pivot[0] + way * Math.sin(angle), pivot[1] + way * Math.cos(angle)];
  const lift = Math.hypot(queue[0][0] - axle[0], queue[0][1] - axle[1]);
  const early = Math.min(1, 0.6 / lastsS);
  const stops = [
    [queue[0], 0],
    [[axle[0] - 0.7 * lift, axle[1] - 0.7 * lift], 0.12 * early],
    [[axle[0], axle[1] - lift], 0.25 * early],
    [[pivot[0], axle[1] + 0.2 * lift], 0.55 * early, FALLING],
    [pivot, 0.75 * early],
    ...(early < 0.5 ? [early, 0.97].map((offset) => [along(mouth / 2), offset]) : []),
    [along(mouth), 0.99],
    [[columnX(column), Math.min(along(mouth)[1] + 20, ENTRY_Y)], 1],
  ];
  const frames = stops.map(([[x, y], offset, easing = "linear"]) => ({
    transform: `translate(${x}px, ${y}px)`,
    offset,
    easing,
  }));
  move(element, frames, lastsS, { fill: "forwards" });
}

function makeFlights(parts) {
  const element = group("flights");
  let flying = new Map();

  function start(flight) {
    const made = element.appendChild(disc(flight.colour));
    roll(made, flight, parts);
    return made;
  }

  function show(flights) {
    const rolling = flights.filter(({ phase }) => phase === "rolling");
    const now = new Map(rolling.map((it) => [it.id, flying.get(it.id) ?? start(it)]));
    for (const [id, made] of flying) if (!now.has(id)) made.remove();
    flying = now;
  }

  return { element, show };
}

export function makeChuteFrame(model) {
  const parts = scaled(model);
  const centreOf = ([column, row]) => [columnX(column), FLOOR - parts.row * (row - 0.5)];
  const [head, flights] = [makeHead(parts), makeFlights(parts)];
  const [stacks, marks] = [makeStacks(centreOf), makeMarks(centreOf)];
  const chute = group(
    "chute",
    path(parts.plate, ply("ply-shaded")),
    path(parts.rails, ply("ply-upright")),
    circle(4, paint("chrome")),
  );
  const sensors = COLUMNS.map(() => jewel(4.4, "red"));
  const [width, height] = FRAME_SIZE;
  const viewBox = [LEFT, TOP, width / SHRINK, height / SHRINK].join(" ");
  const cropped = svg(
    "svg",
    { viewBox, width, height },
    back(parts),
    at(...parts.pivot, chute),
    head.element,
    flights.element,
    stacks.element,
    front(parts),
    COLUMNS.map((it) => at(columnX(it) + 10, BAND_Y + 18, sensors[it - 1])),
    marks.elements,
  );

  function show(view) {
    chute.style.rotate = `${-parts.degrees(view.ramp ?? 4).toFixed(1)}deg`;
    head.show(view);
    stacks.show(view.discs);
    flights.show(view.flights ?? []);
    for (const it of COLUMNS) sensors[it - 1].classList.toggle("lit", !!view.covered?.includes(it));
    marks.show(view);
  }

  const top = SLOT_Y - PITCH;
  return {
    element: drawing(width, height, "robot-frame with-chute", cropped),
    show,
    columnBox: (column) =>
      [columnX(column - 0.5) - LEFT, top - TOP, PITCH, FLOOR - top].map((it) => it * SHRINK),
    covers: () => false,
  };
}
