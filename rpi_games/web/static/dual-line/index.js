import { hotspot, keypad, pushButton } from "../controls.js";
import { at, button, capital, drawing, html, set } from "../dom.js";
import { SOCKETS } from "./lattice.js";
import { makeMind } from "./mind.js";
import { CELL, centreOf, GO, makePanel, peg, SIZE } from "./panel.js";

const COLOURS = ["red", "blue"];

/** The peg that the machine is waiting for. A visitor may pick up the other, and cheat. */
function colourDue({ prompt, socket, position, turn }) {
  if (["put-peg-back", "wrong-colour"].includes(prompt) && position?.includes(socket)) {
    return position.includes(`b${socket}`) ? "blue" : "red";
  }
  return turn === "machine" ? "blue" : "red";
}

function controls(panel, hand) {
  let [filled, due, held] = [{}, null, null];
  const pick = (colour) => {
    held = colour;
    set(panel.element, { "data-held": colour });
    for (const [n, pot] of pots.entries()) set(pot, { "aria-pressed": COLOURS[n] === colour });
  };
  const pots = COLOURS.map((colour) => {
    const picture = drawing(46, 48, "sample", at(22, 21, peg(colour)));
    return button(picture, () => pick(colour), { "aria-label": `Hold a ${colour} peg` });
  });
  const spots = SOCKETS.map((socket) => {
    const [x, y] = centreOf(socket);
    const click = () => hand.act("peg", { socket, colour: filled[socket] ? "none" : held });
    return hotspot(SIZE, [x - CELL / 2, y - CELL / 2, CELL, CELL], { class: "spot socket", click });
  });
  const go = hotspot(SIZE, [326, GO[1] - 28, 152, 56], { "aria-label": "BLUE GO" });
  panel.element.append(keypad("Sockets", spots, 5, 12), pushButton(go, hand, "dual-line.blue-go"));

  function show(view, machine) {
    filled = { ...view.pegs, ...view.halfIn };
    if (due !== `${colourDue(machine)} ${machine.position}`) pick(colourDue(machine));
    due = `${colourDue(machine)} ${machine.position}`;
    SOCKETS.forEach((socket, n) => {
      const holds = filled[socket] ? `${filled[socket]} peg` : "empty";
      set(spots[n], { "aria-label": `Socket ${socket}, ${holds}`, "data-full": filled[socket] });
    });
  }

  const clear = button("Pull all pegs", () => hand.act("unpeg"), { class: "unpeg" });
  const tray = html("div", { class: "pots", role: "group", "aria-label": "Peg in hand" }, pots);
  return { tools: [tray, clear], show };
}

function describe({ pegs }) {
  const of = (colour) => SOCKETS.filter((it) => pegs[it] === colour).join(", ") || "none";
  return COLOURS.map((colour) => `${capital(colour)} pegs: ${of(colour)}.`).join(" ");
}

function replayed(steps, line) {
  const pegs = Object.fromEntries(steps.map((step) => [step.move, step.side]));
  const last = steps.at(-1);
  const lamps = line.length ? [`${last.side}-wins`] : [];
  return { pegs, line, lamps, last: last?.move, better: last?.better };
}

export default {
  name: "dual-line",
  title: "Dual Line",
  maker: "A. Russell",
  rules:
    "You are red: join top to bottom before blue joins left to right. " +
    "A peg completes its own line through a socket, and cuts the other.",
  mindTitle: "The brightest bulb",
  width: SIZE[0],
  colours: { player: "red", machine: "blue" },
  sides: { red: "Red", blue: "Blue" },
  moveName: (socket) => socket,
  panel: makePanel,
  mind: makeMind,
  simulated: (scene, { line = [] }) => ({ pegs: scene.pegs, halfIn: scene.half_pegs, line }),
  known: ({ pegs = {}, line = [] }) => ({ pegs, line }),
  controls,
  describe,
  replayed,
};
