import { hotspot, keypad, pushButton } from "../controls.js";
import { at, button, drawing, html, set } from "../dom.js";
import { listed, message, sentences } from "../messages.js";
import { SOCKETS } from "./lattice.js";
import { makeMind } from "./mind.js";
import { BLUE_GO, CELL, centreOf, GO, makePanel, peg, SIZE } from "./panel.js";

const MAKER = message("dual-line.page.maker", "A. Russell");
const RULES = message(
  "dual-line.page.rules",
  "You are red: join top to bottom before blue joins left to right.",
);
const PEG_RULE = message(
  "dual-line.page.peg-rule",
  "A peg completes its own line through a socket, and cuts the other.",
);
const MIND = message("dual-line.page.mind", "The brightest bulb");
const BETTER = message("dual-line.page.better", "{socket}, in the dashed ring, was better.");
const SOCKETS_LABEL = message("dual-line.page.sockets", "Sockets");
const PULL_ALL = message("dual-line.page.pull-all", "Pull all pegs");
const IN_HAND = message("dual-line.page.in-hand", "Peg in hand");
const EMPTY_SOCKET = message("dual-line.page.empty-socket", "Socket {socket}, empty");
const WORDS = {
  red: {
    side: message("dual-line.page.red", "Red"),
    hold: message("dual-line.page.hold-red", "Hold a red peg"),
    socket: message("dual-line.page.red-socket", "Socket {socket}, red peg"),
    pegs: message("dual-line.page.red-pegs", "Red pegs: {sockets}."),
    none: message("dual-line.page.no-red-pegs", "Red pegs: none."),
  },
  blue: {
    side: message("dual-line.page.blue", "Blue"),
    hold: message("dual-line.page.hold-blue", "Hold a blue peg"),
    socket: message("dual-line.page.blue-socket", "Socket {socket}, blue peg"),
    pegs: message("dual-line.page.blue-pegs", "Blue pegs: {sockets}."),
    none: message("dual-line.page.no-blue-pegs", "Blue pegs: none."),
  },
};
const FAULTS = {
  "wire-LG-broken": message("dual-line.page.broken-wire", "Broken wire at socket LG")(),
  "button-blue-go-stuck": message("dual-line.page.stuck", "BLUE GO stuck down")(),
  "adc-missing": message("dual-line.page.unplugged", "Socket reader unplugged")(),
};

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
    return button(picture, () => pick(colour), { "aria-label": WORDS[colour].hold() });
  });
  const spots = SOCKETS.map((socket) => {
    const [x, y] = centreOf(socket);
    const click = () => hand.act("peg", { socket, colour: filled[socket] ? "none" : held });
    return hotspot(SIZE, [x - CELL / 2, y - CELL / 2, CELL, CELL], { class: "spot socket", click });
  });
  const go = hotspot(SIZE, [326, GO[1] - 28, 152, 56], { "aria-label": BLUE_GO() });
  panel.element.append(
    keypad(SOCKETS_LABEL(), spots, 5, 12),
    pushButton(go, hand, "dual-line.blue-go"),
  );

  function show(view, machine) {
    filled = { ...view.pegs, ...view.halfIn };
    if (due !== `${colourDue(machine)} ${machine.position}`) pick(colourDue(machine));
    due = `${colourDue(machine)} ${machine.position}`;
    SOCKETS.forEach((socket, n) => {
      const holds = WORDS[filled[socket]]?.socket ?? EMPTY_SOCKET;
      set(spots[n], { "aria-label": holds({ socket }), "data-full": filled[socket] });
    });
  }

  const clear = button(PULL_ALL(), () => hand.act("unpeg"), { class: "unpeg" });
  const tray = html("div", { class: "pots", role: "group", "aria-label": IN_HAND() }, pots);
  return { tools: [tray, clear], show };
}

function describe({ pegs }) {
  const of = (colour) => {
    const sockets = listed(SOCKETS.filter((it) => pegs[it] === colour));
    return sockets ? WORDS[colour].pegs({ sockets }) : WORDS[colour].none();
  };
  return sentences(...COLOURS.map(of));
}

function replayed(steps, line) {
  const pegs = Object.fromEntries(steps.map((step) => [step.move, step.side]));
  const last = steps.at(-1);
  const lamps = line.length ? [`${last.side}-wins`] : [];
  return { pegs, line, lamps, last: last?.move, better: last?.better };
}

export default () => ({
  maker: MAKER(),
  rules: sentences(RULES(), PEG_RULE()),
  mindTitle: MIND(),
  width: SIZE[0],
  colours: { player: "red", machine: "blue" },
  sides: { red: WORDS.red.side(), blue: WORDS.blue.side() },
  moveName: (socket) => socket,
  better: (socket) => BETTER({ socket }),
  faults: FAULTS,
  accidents: ["expander-reset"],
  panel: makePanel,
  mind: makeMind,
  simulated: (scene, { line = [] }) => ({ pegs: scene.pegs, halfIn: scene.half_pegs, line }),
  known: ({ pegs = {}, line = [] }) => ({ pegs, line }),
  controls,
  describe,
  replayed,
});
