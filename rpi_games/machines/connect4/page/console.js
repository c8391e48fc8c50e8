// The robot's console: its touch screen, under a head whose mouth is the speaker.

import { at, circle, drawing, group, html, label, path, range, rect, set, write } from "../dom.js";
import { jewel, paint, screw } from "../materials.js";
import { message } from "../messages.js";
import { fingers, ply } from "./parts.js";

const TOUCH_SCREEN = message("connect4.page.screen-plate", "TOUCH SCREEN");

export const SCREEN_SIZE = [320, 240];

function makeHead() {
  const pupils = range(2).map(() =>
    group("pupil", circle(13, paint("black")), circle(4, { cx: -4, cy: -5, fill: "#fff" })),
  );
  const eye = (pupil) => [
    circle(28, ply("ply-shaded")),
    circle(22, { ...paint("white-on"), stroke: "#4a2f14", "stroke-width": 1.5 }),
    pupil,
  ];
  const aerial = jewel(7, "red");
  const grille = range(4).flatMap((row) =>
    range(8 - 2 * row).map((n) => circle(2, { cx: 9 * (n + row) - 31.5, cy: 6.5 * row - 7 })),
  );
  const mouth = [
    path("M-42-13H42A42 31 0 0 1-42-13Z", { class: "speaker" }),
    group("grille", grille),
  ];
  const element = drawing(
    340,
    210,
    "robot-head",
    rect(168, 22, 4, 34, paint("rod")),
    at(170, 20, aerial),
    rect(136, 186, 68, 26, ply("ply-shaded")),
    [60, 262].map((x) => rect(x, 94, 18, 52, { rx: 6, ...ply("ply-shaded") })),
    rect(74, 52, 192, 142, { rx: 16, ...ply() }),
    fingers(104, 52, 4, false, 38),
    [128, 212].map((x, n) => at(x, 104, eye(pupils[n]))),
    at(170, 162, group("mouth", mouth)),
    [100, 240].map((x) => screw(x, 152, 7, "brass")),
  );
  const show = (view) => {
    set(element, { "data-mood": view.mood });
    element.classList.toggle("singing", Boolean(view.singing));
    aerial.classList.toggle("lit", view.mood === "thinking");
  };
  return { element, show };
}

function body() {
  const pins = range(14).map((n) => circle(2, { cx: 105 + 10 * n, cy: 284, ...paint("brass") }));
  return drawing(
    340,
    340,
    "robot-body",
    rect(1, 1, 338, 338, { rx: 5, ...ply() }),
    fingers(27, 1, 7, false),
    fingers(27, 332, 7, false),
    rect(8, 20, 324, 274, { rx: 6, fill: "#a3201c", stroke: "#4a0d0b", "stroke-width": 1.5 }),
    rect(12, 36, 316, 240, { rx: 3, fill: "#08090b" }),
    pins,
    [18, 322].flatMap((x) => [28, 285].map((y) => screw(x, y, 4, "brass"))),
    label(170, 313, TOUCH_SCREEN(), { class: "motto", "data-room": 290 }),
  );
}

/** A real robot's pixels cannot be read back, so there the screen has its words instead. */
export function makeConsole() {
  const head = makeHead();
  const canvas = html("canvas", { width: SCREEN_SIZE[0], height: SCREEN_SIZE[1], hidden: "" });
  const [headline, taunt] = [html("strong"), html("q")];
  const words = html("p", { class: "words" }, headline, taunt);
  const screen = html("div", { class: "screen" }, canvas, words);
  const cabinet = html("div", { class: "body" }, body(), screen);
  let painted = Promise.resolve();

  function show(view) {
    head.show(view);
    [words.hidden, canvas.hidden] = [!view.headline, Boolean(view.headline)];
    write(headline, view.headline ?? "");
    write(taunt, view.taunt ?? "");
  }

  function showScreen(base64) {
    const png = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    painted = painted.then(async () => {
      const picture = await createImageBitmap(png);
      // A larger screen has the page in its middle.
      const scale = Math.min(picture.width / SCREEN_SIZE[0], picture.height / SCREEN_SIZE[1]);
      [canvas.width, canvas.height] = SCREEN_SIZE.map((it) => Math.round(it * scale));
      const corner = [canvas.width - picture.width, canvas.height - picture.height];
      canvas.getContext("2d").drawImage(picture, ...corner.map((it) => Math.round(it / 2)));
      picture.close();
    });
  }

  const element = html("div", { class: "console" }, head.element, cabinet);
  return { element, screen, show, showScreen };
}
