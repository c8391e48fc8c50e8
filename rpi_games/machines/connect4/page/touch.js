// Touches the simulated panel. Each key on its glass also has a button, which touches its middle.

import { holdable, hotspot } from "../controls.js";
import { html, onChange, set } from "../dom.js";
import { levelName, message } from "../messages.js";
import { SCREEN_SIZE } from "./console.js";

const TOUCH_SCREEN = message("connect4.page.touch-screen", "Touch screen");
const COLUMN = message("connect4.page.screen-column", "Column {column} on the screen");
const CELL = message("connect4.page.screen-cell", "Column {column}, row {row} on the screen");
const LEVEL = message("connect4.page.set-level", "level: change to {level}");
const SETTINGS = {
  opponent: message("connect4.page.set-opponent", "opponent: {choice}"),
  first: message("connect4.page.set-first", "first: {choice}"),
  mode: message("connect4.page.set-mode", "mode: {choice}"),
  sound: message("connect4.page.set-sound", "sound: {choice}"),
};
const OWN_NAMES = {
  wake: message("connect4.page.wake", "Wake the screen"),
  target: message("connect4.page.cross", "The cross"),
  operator: message("connect4.page.operator", "Hold for the operator’s page"),
};

function keyName({ action, label }) {
  const [kind, first, second] = action.split(":");
  if (kind === "column") return COLUMN({ column: first });
  if (kind === "cell") return CELL({ column: first, row: second });
  if (kind !== "set") return label ?? OWN_NAMES[kind]?.() ?? action;
  if (first === "level") return LEVEL({ level: levelName(second) });
  return SETTINGS[first]({ choice: label });
}

export function touchable(screen, hand) {
  const middles = new WeakMap();
  const glass = html("div", { class: "glass", role: "group", "aria-label": TOUCH_SCREEN() });
  glass.tabIndex = -1;
  screen.append(glass);

  function pointOf(event) {
    if (event.type !== "pointerdown") return middles.get(event.target) ?? [0, 0];
    const { left, top, width, height } = glass.getBoundingClientRect();
    const shares = [(event.clientX - left) / width, (event.clientY - top) / height];
    return shares.map((it, n) => Math.max(0, Math.min(it * SCREEN_SIZE[n], SCREEN_SIZE[n] - 1)));
  }

  const down = (event) => {
    const [x, y] = pointOf(event).map(Math.floor);
    return ["touch", { x, y }];
  };
  holdable(glass, hand, down, ["lift"]);

  // A key that stays in its place keeps its button, and so the focus.
  let spots = new Map();
  return onChange((keys) => {
    const [before, hadFocus] = [spots, glass.contains(document.activeElement)];
    spots = new Map();
    for (const key of keys) {
      const [left, top, right, bottom] = key.rect;
      const box = [left, top, right - left, bottom - top];
      const spot = before.get(`${box}`) ?? hotspot(SCREEN_SIZE, box);
      middles.set(spot, [(left + right) / 2, (top + bottom) / 2]);
      set(spot, { "aria-label": keyName(key), "aria-current": key.chosen || null });
      spots.set(`${box}`, spot);
    }
    for (const [box, spot] of before) if (!spots.has(box)) spot.remove();
    for (const [n, spot] of [...spots.values()].entries()) {
      if (glass.children[n] !== spot) glass.insertBefore(spot, glass.children[n] ?? null);
    }
    if (hadFocus && !glass.contains(document.activeElement)) {
      (glass.firstChild ?? glass).focus({ preventScroll: true });
    }
  });
}
