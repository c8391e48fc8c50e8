// What stands in the place of a machine that cannot be shown: a dust sheet, with a card on it.

import { drawing, html, path } from "./dom.js";
import { paint } from "./materials.js";
import { message } from "./messages.js";

const OUT_OF_ORDER = message("page.out-of-order", "Out of order");

export const OUT_OF_ORDER_WIDTH = 380;
const SHEET =
  "M92 96Q190 84 288 96Q326 100 330 140C336 290 350 440 378 540Q352 554 322 543Q284 555 246 544" +
  "Q196 556 150 544Q104 555 66 543Q32 554 2 540C30 440 44 290 50 140Q54 100 92 96Z";
const FOLDS = [
  "M66 112C84 270 78 420 66 543Q80 548 94 549C100 400 94 250 66 112Z",
  "M314 112C298 270 306 420 322 543Q306 548 292 549C284 400 288 250 314 112Z",
  "M158 350Q158 460 150 544Q162 547 174 548Q170 450 158 350Z",
  "M228 370Q236 460 246 544Q234 547 224 548Q222 460 228 370Z",
];

export function outOfOrderPanel() {
  const picture = drawing(
    OUT_OF_ORDER_WIDTH,
    550,
    "dust-sheet",
    path(SHEET, paint("linen")),
    FOLDS.map((fold) => path(fold, { fill: "#0000001f" })),
    path("M120 262 190 190 260 262", { fill: "none", stroke: "#4a2f14", "stroke-width": 2 }),
  );
  return html("div", { class: "machine covered" }, picture, html("p", {}, OUT_OF_ORDER()));
}
