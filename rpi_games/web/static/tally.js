// How the listed games went. One that a person corrected proves nothing, and is counted apart.

import { message, sentences } from "./messages.js";

const AGAINST = message("tally.against", "Against the machine: {player}, {machine}, {draw}.");
const ENDINGS = {
  player: message("tally.won", "{count}\u00a0won", "{count}\u00a0won"),
  machine: message("tally.lost", "{count}\u00a0lost", "{count}\u00a0lost"),
  draw: message("tally.drawn", "{count}\u00a0drawn", "{count}\u00a0drawn"),
};
const BETWEEN = message(
  "tally.between",
  "Two people played {count} game.",
  "Two people played {count} games.",
);
const UNFINISHED = message(
  "tally.unfinished",
  "{count} game was not finished.",
  "{count} games were not finished.",
);
const CORRECTED = message(
  "tally.corrected",
  "{count} corrected game is counted apart.",
  "{count} corrected games are counted apart.",
);

export function tally(games) {
  const fair = games.filter((game) => !game.corrected);
  const finished = fair.filter((game) => game.result);
  const against = finished.filter((game) => game.opponent !== "human");
  const endings = Object.entries(ENDINGS).map(([result, words]) => {
    const count = against.filter((game) => game.result === result).length;
    return [result, words({ count })];
  });
  const told = (words, count) => count && words({ count });
  return sentences(
    against.length && AGAINST(Object.fromEntries(endings)),
    told(BETWEEN, finished.length - against.length),
    told(UNFINISHED, fair.length - finished.length),
    told(CORRECTED, games.length - fair.length),
  );
}
