// The robot's measurements, and the parts that its frame and its console share.

import { circle, group, path, range, rect } from "../dom.js";
import { paint } from "../materials.js";

export const FRAME_SIZE = [460, 550];
export const COLUMNS = range(7, 1);
export const PITCH = 50;
export const RAIL_Y = 196;
export const PIVOT = [44, 104];
export const COLOURS = { r: "red", y: "yellow" };

export const columnX = (column) => 53 + PITCH * column;
export const centreOf = ([column, row]) => [columnX(column), 545 - PITCH * row];

/** In radians. The ramp meets the rail just short of its column, and passes behind it. */
export const rampSlope = (column) => Math.atan2(RAIL_Y - PIVOT[1], columnX(column) - 22 - PIVOT[0]);

/** Plywood, with the scorched edge that a laser leaves. */
export const ply = (grain = "ply") => ({ ...paint(grain), class: "cut" });

/** The ends of another sheet's fingers, showing along a joint. */
export function fingers(x, y, count, upright, pitch = 44) {
  return range(count).map((n) =>
    upright
      ? rect(x, y + n * pitch, 7, pitch / 2, { class: "finger" })
      : rect(x + n * pitch, y, pitch / 2, 7, { class: "finger" }),
  );
}

const STAR = range(10)
  .map((n) => [Math.sin((n * Math.PI) / 5), -Math.cos((n * Math.PI) / 5), n % 2 ? 4.6 : 11])
  .map(([x, y, r]) => `${(x * r).toFixed(1)} ${(y * r).toFixed(1)}`)
  .join("L");

/** Red discs bear a ring and yellow ones a star, so that colour is never the only sign. */
export function disc(colour) {
  return group(
    `disc ${colour}`,
    circle(22, { ...paint(colour), class: "rim" }),
    circle(16, { class: "groove" }),
    colour === "red" ? circle(7.5, { class: "emblem" }) : path(`M${STAR}Z`, { class: "emblem" }),
  );
}
