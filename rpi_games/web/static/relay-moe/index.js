import { hotspot, keypad, pushButton } from "../controls.js";
import { set } from "../dom.js";
import { makeMind } from "./mind.js";
import { BUTTONS, centreOf, colourOf, makePanel, PITCH, SIZE, SQUARES } from "./panel.js";

const NAMES = { red: "red cross", green: "green nought" };

function controls(panel, hand) {
  const push = (name, box, about) =>
    pushButton(hotspot(SIZE, box, about), hand, `relay-moe.${name}`);
  const squares = SQUARES.map((square) => {
    const [x, y] = centreOf(square);
    return push(square, [x - PITCH[0] / 2, y - 39, ...PITCH]);
  });
  const others = Object.entries(BUTTONS).map(([name, [x, y]]) =>
    push(name, [x - 32, y - 26, 170, 52], { "aria-label": name.toUpperCase() }),
  );
  panel.element.append(keypad("Squares", squares, 3, 4), ...others);

  function show({ lamps }) {
    for (const square of SQUARES) {
      const holds = NAMES[colourOf(lamps, square)] ?? "free";
      set(squares[square - 1], { "aria-label": `Square ${square}, ${holds}` });
    }
  }

  return { tools: [], show };
}

// From the game and not from the lamps, whose blinking a screen reader would read out for ever.
function describe(_view, { squares = {} }) {
  const of = (colour) => SQUARES.filter((it) => squares[it] === colour).join(", ") || "none";
  return `Green noughts: ${of("green")}. Red crosses: ${of("red")}.`;
}

function replayed(steps, line) {
  const last = steps.at(-1);
  const lamps = steps.map((step) => `${step.side}-${step.move}`);
  if (line.length) lamps.push(last.side === "red" ? "machine-wins" : "player-wins");
  else if (steps.length === SQUARES.length) lamps.push("draw");
  return { lamps, line, last: last?.move, better: last?.better };
}

export default {
  name: "relay-moe",
  title: "Relay Moe",
  maker: "Edmund C. Berkeley, 1956",
  rules:
    "You are the green noughts, and Moe the red crosses. " +
    "Three in a row wins, in any direction.",
  mindTitle: "Cams and a timing drum",
  width: SIZE[0],
  colours: { player: "green", machine: "red" },
  sides: { green: "Green", red: "Red" },
  moveName: (square) => `square ${square}`,
  panel: makePanel,
  mind: makeMind,
  simulated: (_scene, { line = [] }) => ({ line }),
  known: ({ line = [] }) => ({ line }),
  controls,
  describe,
  replayed,
};
