import { hotspot, keypad, pushButton } from "../controls.js";
import { set } from "../dom.js";
import { buttonName, levelName, listed, message, sentences } from "../messages.js";
import { CASES, makeMind, SQUARE } from "./mind.js";
import { BUTTONS, centreOf, colourOf, makePanel, PITCH, SIZE, SQUARES } from "./panel.js";

const MAKER = message("relay-moe.page.maker", "Edmund C. Berkeley, 1956");
const RULES = message(
  "relay-moe.page.rules",
  "You are the green noughts, and Moe the red crosses. Three in a row wins, in any direction.",
);
const MIND = message("relay-moe.page.mind", "Cams and a timing drum");
const BETTER = message("relay-moe.page.better", "Square {square}, in the dashed ring, was better.");
const CASE = message("relay-moe.page.case", "Case {letter}");
const SQUARES_LABEL = message("relay-moe.page.squares", "Squares");
const FREE_SQUARE = message("relay-moe.page.free-square", "Square {square}, free");
const WORDS = {
  green: {
    side: message("relay-moe.page.green", "Green"),
    square: message("relay-moe.page.green-square", "Square {square}, green nought"),
    marks: message("relay-moe.page.noughts", "Green noughts: {squares}."),
    none: message("relay-moe.page.no-noughts", "Green noughts: none."),
  },
  red: {
    side: message("relay-moe.page.red", "Red"),
    square: message("relay-moe.page.red-square", "Square {square}, red cross"),
    marks: message("relay-moe.page.crosses", "Red crosses: {squares}."),
    none: message("relay-moe.page.no-crosses", "Red crosses: none."),
  },
};
const FAULTS = {
  "button-5-stuck": message("relay-moe.page.stuck", "Centre button stuck down")(),
  "expander-missing": message("relay-moe.page.unplugged", "Cable unplugged")(),
  "expander-reset": message("relay-moe.page.dip", "Make the power dip")(),
};

function controls(panel, hand) {
  const push = (name, box, about) =>
    pushButton(hotspot(SIZE, box, about), hand, `relay-moe.${name}`);
  const squares = SQUARES.map((square) => {
    const [x, y] = centreOf(square);
    return push(square, [x - PITCH[0] / 2, y - 39, ...PITCH]);
  });
  const others = Object.entries(BUTTONS).map(([name, [x, y]]) =>
    push(name, [x - 32, y - 26, 170, 52], { "aria-label": buttonName(name) }),
  );
  panel.element.append(keypad(SQUARES_LABEL(), squares, 3, 4), ...others);

  function show({ lamps }) {
    for (const square of SQUARES) {
      const holds = WORDS[colourOf(lamps, square)]?.square ?? FREE_SQUARE;
      set(squares[square - 1], { "aria-label": holds({ square }) });
    }
  }

  return { tools: [], show };
}

// From the game and not from the lamps, whose blinking a screen reader would read out for ever.
function describe(_view, { squares = {} }) {
  const of = (colour) => {
    const held = listed(SQUARES.filter((it) => squares[it] === colour));
    return held ? WORDS[colour].marks({ squares: held }) : WORDS[colour].none();
  };
  return sentences(of("green"), of("red"));
}

function replayed(steps, line) {
  const last = steps.at(-1);
  const lamps = steps.map((step) => `${step.side}-${step.move}`);
  if (line.length) lamps.push(last.side === "red" ? "machine-wins" : "player-wins");
  else if (steps.length === SQUARES.length) lamps.push("draw");
  return { lamps, line, last: last?.move, better: last?.better };
}

export default () => ({
  maker: MAKER(),
  rules: RULES(),
  mindTitle: MIND(),
  width: SIZE[0],
  colours: { player: "green", machine: "red" },
  sides: { green: WORDS.green.side(), red: WORDS.red.side() },
  moveName: (square) => SQUARE({ square }),
  better: (square) => BETTER({ square }),
  levelName: (level) => (level in CASES ? CASE({ letter: level }) : levelName(level)),
  faults: FAULTS,
  accidents: ["expander-reset"],
  panel: makePanel,
  mind: makeMind,
  simulated: (_scene, { line = [] }) => ({ line }),
  known: ({ line = [] }) => ({ line }),
  controls,
  describe,
  replayed,
});
