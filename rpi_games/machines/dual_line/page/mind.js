// The network as the article's simple version would have it, with a bulb for each resistor.

import { at, circle, drawing, group, label, path } from "../dom.js";
import { marker, paint } from "../materials.js";
import { levelName, message, sentences } from "../messages.js";
import { blueTerminals, COLUMNS, cellOf, diagonal, ROWS, SOCKETS } from "./lattice.js";

const SHORTED = message(
  "dual-line.page.shorted",
  "Blue pegs short the whole network, so every bulb is dark.",
);
const CUT = message(
  "dual-line.page.cut",
  "Red pegs have cut the network in two, so no current flows.",
);
const HOW = message(
  "dual-line.page.how",
  "Current runs left to right. A blue peg shorts its bulb; a red one cuts it out.",
);
const BRIGHTEST = message(
  "dual-line.page.brightest",
  "Now {socket} is brightest, with {percent}% of the voltage.",
);
const TIE = message("dual-line.page.tie", "Now {count} bulbs tie, with {percent}% of the voltage.");
const CHOSE_BRIGHTEST = message(
  "dual-line.page.chose-brightest",
  "It chose the brightest: {chosen}, with {percent}% of the voltage.",
);
const CHOSE_OTHER = message(
  "dual-line.page.chose-other",
  "{socket} is brightest, but at the level “{level}” it chose {chosen}.",
);
const BARRED = message(
  "dual-line.page.barred",
  "{socket} is brightest, but the handicap bars it. It chose {chosen}.",
);
const TWO_PEOPLE = message(
  "dual-line.page.two-people",
  "Two people are playing, so nobody asks it for a move.",
);

const CELL = 50;
const centreOf = (socket) => cellOf(socket).map((n) => (n + 0.5) * CELL);
const percent = (share) => Math.round(share * 100);

function bulb(socket, share, brightest) {
  const heat = brightest ? (share / brightest) ** 1.6 : 0;
  return [
    path(diagonal(socket, "blue", CELL / 2), { class: "wire" }),
    circle(16 + 24 * heat, { ...paint("amber-halo"), opacity: heat }),
    circle(14, { class: "glass" }),
    circle(13, { ...paint("white-on"), opacity: heat > 0.4 ? 0.35 + 0.65 * heat : 0 }),
    circle(13, { fill: "#ff9a2b", opacity: heat > 0.4 ? 0.75 * (1 - heat) : heat }),
    label(0, 0.5, percent(share), { class: heat > 0.4 ? "volts hot" : "volts" }),
  ];
}

function link(socket, colour, volts, brightest) {
  if (socket in volts) return bulb(socket, volts[socket], brightest);
  if (colour === "blue") return path(diagonal(socket, "blue", CELL / 2), { class: "wire short" });
  const stubs = path(diagonal(socket, "blue", CELL / 2, 14), { class: "wire" });
  return [stubs, path("M-5-5 5 5M5-5-5 5", { class: "cut" })];
}

function caption({ mind, pointing, result, level, opponent, position, settings }) {
  const { volts, ties } = mind.network;
  if (result === "machine") return SHORTED();
  if (result === "player") return CUT();
  if (!ties.length) return HOW();
  const values = {
    socket: ties[0],
    count: ties.length,
    percent: percent(volts[ties[0]]),
    chosen: pointing,
    level: levelName(mind.level ?? level),
  };
  if (opponent === "human") return sentences(HOW(), TWO_PEOPLE());
  if (!pointing) return sentences(HOW(), (ties.length > 1 ? TIE : BRIGHTEST)(values));
  if (position === "" && settings.handicap === "on" && !ties.includes(pointing)) {
    return sentences(HOW(), BARRED(values));
  }
  return sentences(HOW(), (ties.includes(pointing) ? CHOSE_BRIGHTEST : CHOSE_OTHER)(values));
}

export function makeMind() {
  const links = group("links");
  const chosen = marker("chosen", 20);
  const element = drawing(
    320,
    286,
    "network",
    at(
      42,
      26,
      COLUMNS.map((it, n) => label((n + 0.5) * CELL, -15, it, { class: "axis" })),
      ROWS.map((it, n) => label(-31, (n + 0.5) * CELL, it, { class: "axis" })),
      path(blueTerminals(CELL, 12), { class: "wire short" }),
      label(-12, 4.35 * CELL, "+", { class: "pole" }),
      label(5 * CELL + 12, 0.65 * CELL, "−", { class: "pole" }),
      links,
      chosen.element,
    ),
  );

  function show(machine) {
    const { volts } = machine.mind.network;
    const brightest = Math.max(0, ...Object.values(volts));
    const draw = (it) => at(...centreOf(it), link(it, machine.counted?.[it], volts, brightest));
    links.replaceChildren(...SOCKETS.map(draw));
    chosen.point(machine.mind.move && centreOf(machine.mind.move));
    return caption(machine);
  }

  return { element, show };
}
