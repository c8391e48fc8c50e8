// Steps through a machine's recent games on its own panel, with the coach's marks.

import { comment, sidesIn, wordsOf } from "./coach.js";
import { button, explain, html, set, write } from "./dom.js";
import { CLOSE } from "./drawer.js";
import { ask } from "./link.js";
import { language, levelName, message } from "./messages.js";
import { openModal } from "./modal.js";
import { tally } from "./tally.js";

export const PAST_GAMES_OF = message("past.title", "Past games of {title}");
const GAMES = message("past.games", "Games, newest first");
const NO_GAME = message(
  "past.no-game",
  "No game yet. Once one has been played, the coach goes through it here.",
);
const UNFINISHED = message("past.unfinished", "Unfinished");
const DRAW = message("past.draw", "A draw");
const WON = message("past.won", "{side} won");
const TWO_PEOPLE = message("past.two-people", "Two people");
const CORRECTED = message("past.corrected", "corrected");
const NO_ORDER = message("past.no-order", "order unknown");
const DATED = message("past.dated", "{opponent} · {date}");
const UNDATED = message("past.undated", "{opponent} · date unknown");
const START = message("past.start", "Start");
const PREVIOUS = message("past.previous", "Previous");
const NEXT = message("past.next", "Next");
const END = message("past.end", "End");
const KEY_MOVE = message("past.key-move", "Key move");
const MOVES = message("past.moves", "Moves. A question mark is a slip.");
const MOVE = message("past.move", "{number}: {side}, {move}");
const SLIP = message("past.slip", "{number}: {side}, {move}, a slip");
const STUDYING = message("past.studying", "The coach is studying this game…");

function resultOf(game, kind) {
  if (game.result === null) return UNFINISHED();
  if (game.result === "draw") return DRAW();
  return WON({ side: sidesIn(game, kind)[kind.colours[game.result]] });
}

function entry(game, kind, choose) {
  const opponent =
    game.opponent === "human" ? TWO_PEOPLE() : (kind.levelName ?? levelName)(game.level);
  const date = new Date(game.ended).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const marks = [game.corrected && CORRECTED(), !game.order_known && NO_ORDER()];
  const words = [
    html("strong", {}, resultOf(game, kind)),
    marks.map((mark) => mark && [" ", html("mark", {}, mark)]),
    html("small", {}, (game.clock_set ? DATED : UNDATED)({ opponent, date })),
  ];
  const element = button(words, () => choose(game, element));
  return html("li", {}, element);
}

function makeStepper(kind) {
  const panel = kind.panel({ boardOnly: true });
  const coach = html("p", { class: "coach", role: "status" });
  const moves = html("ol", { class: "moves", "aria-label": MOVES() });
  const keyMove = button(KEY_MOVE(), () => go(review.key_move));
  let review = null;
  let count = 0;

  function go(to) {
    const steps = review?.steps ?? [];
    count = Math.max(0, Math.min(to, steps.length));
    const line = review && count === steps.length ? review.line : [];
    const ordered = !review || review.order_known;
    const view = ordered
      ? kind.replayed(steps.slice(0, count), line, review)
      : kind.final?.(review);
    panel.element.hidden = !view; // an empty board would be a lie
    if (view) panel.show({ lamps: [], down: [], ...view });
    moves.querySelectorAll("button").forEach((it, n) => {
      set(it, { "aria-current": n + 1 === count ? "step" : null });
      if (n + 1 === count) it.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
    if (review) write(coach, comment(review, count, kind));
  }

  function chip(step) {
    const slip = step.changed || step.number === review.key_move;
    const mark = slip ? (step.number === review.turning_point ? "??" : "?") : "";
    const about = {
      "data-side": step.side,
      "data-player": step.side === kind.colours.player,
      "aria-label": (slip ? SLIP : MOVE)(wordsOf(step, review, kind)),
    };
    const element = button(`${step.move}${mark}`, () => go(step.number), about);
    return html("li", { class: slip ? "slip" : null }, element);
  }

  function load(next, words = "") {
    review = next;
    buttons.hidden = Boolean(review && !review.steps.length);
    keyMove.hidden = !review?.key_move;
    moves.replaceChildren(...(review?.steps ?? []).map(chip));
    explain(coach, words);
    go(0);
  }

  const buttons = html(
    "div",
    { class: "tools" },
    button(START(), () => go(0)),
    button(PREVIOUS(), () => go(count - 1)),
    button(NEXT(), () => go(count + 1), { class: "main" }),
    button(END(), () => go(Infinity)),
    keyMove,
  );
  const words = html("div", { class: "notes" }, buttons, coach, moves);
  const table = html("div", { class: "table" }, panel.element);
  table.style.setProperty("--width", kind.boardWidth ?? kind.width);
  return { elements: [table, words], load, step: (by) => go(count + by) };
}

export async function openPastGames(kind) {
  const stepper = makeStepper(kind);
  const list = html("ul", { class: "games", "aria-label": GAMES() });
  const summary = html("p", { class: "tally" });
  const title = html("h2", { id: "past-title" }, PAST_GAMES_OF(kind));
  const shut = button(CLOSE(), () => dialog.close());
  const about = {
    class: `past ${kind.name}`,
    "aria-labelledby": "past-title",
    keydown: ({ key }) => stepper.step({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0),
  };
  const dialog = html(
    "dialog",
    about,
    html("div", { class: "heading" }, title, shut),
    stepper.elements,
    html("div", { class: "record" }, summary, list),
  );
  let chosen = null;

  async function choose(game, element) {
    chosen = game;
    for (const it of list.querySelectorAll("button")) set(it, { "aria-current": it === element });
    stepper.load(null, STUDYING());
    const loaded = await ask(`games/${game.id}`).then(
      (review) => [review],
      (error) => [null, error.message],
    );
    if (chosen === game) stepper.load(...loaded);
  }

  stepper.load(null);
  await openModal(dialog);
  try {
    const games = await ask(`games?machine=${kind.name}`);
    write(summary, tally(games));
    list.append(...games.map((game) => entry(game, kind, choose)));
    if (games.length) list.querySelector("button").click();
    else stepper.load(null, NO_GAME());
  } catch (error) {
    stepper.load(null, error.message);
  }
}
