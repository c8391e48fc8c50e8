// Steps through a machine's recent games on its own panel, with the coach's marks.

import { button, capital, html, set, write } from "./dom.js";
import { ask } from "./link.js";

const OUTLOOKS = { win: "a win", draw: "a draw", loss: "a loss" };
const KEPT = { win: "can force a win", draw: "can hold a draw", loss: "loses to perfect play" };

function resultOf(game, kind) {
  if (game.result === null) return "Unfinished";
  return game.result === "draw" ? "A draw" : `${kind.sides[kind.colours[game.result]]} won`;
}

function entry(game, kind, choose) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = game.clock_set
    ? new Date(game.ended).toLocaleString("en-GB", style)
    : "date unknown";
  const against = game.opponent === "human" ? "Two people" : capital(game.level);
  const words = [
    html("strong", {}, resultOf(game, kind)),
    html("small", {}, `${against} · ${when}`),
  ];
  const element = button(words, () => choose(game, element));
  return html("li", {}, element);
}

function comment(review, count, kind) {
  if (review.position === null)
    return "No legal order of moves fits this game, so it has no replay.";
  const step = review.steps[count - 1];
  if (!step) {
    if (!review.judged) return "This game is too deep for the coach. Here are its moves.";
    const turned = review.turning_point;
    return turned ? `The game turned at move ${turned}.` : "No move changed the result.";
  }
  const side = kind.sides[step.side];
  const played = `Move ${count}: ${side} played ${kind.moveName(step.move)}`;
  if (!review.judged || (count === review.steps.length && review.result)) {
    return `${played}. ${count === review.steps.length ? `${resultOf(review, kind)}.` : ""}`;
  }
  if (!step.changed) return `${played}, and ${KEPT[step.after]}.`;
  const slip = `${played}, which turned ${OUTLOOKS[step.before]} into ${OUTLOOKS[step.after]}.`;
  const turned = count === review.turning_point ? " The game turned here." : "";
  return `${slip} ${capital(kind.moveName(step.better))}, in the dashed ring, was better.${turned}`;
}

function makeStepper(kind) {
  const panel = kind.panel({ boardOnly: true });
  const coach = html("p", { class: "coach", role: "status" });
  const moves = html("ol", { class: "moves", "aria-label": "Moves. A question mark is a slip." });
  const keyMove = button("Key move", () => go(review.turning_point));
  let review = null;
  let count = 0;

  function go(to) {
    const steps = review?.steps ?? [];
    count = Math.max(0, Math.min(to, steps.length));
    const line = review && count === steps.length ? review.line : [];
    panel.show({ lamps: [], down: [], ...kind.replayed(steps.slice(0, count), line) });
    moves.querySelectorAll("button").forEach((it, n) => {
      set(it, { "aria-current": n + 1 === count ? "step" : null });
    });
    if (review) write(coach, comment(review, count, kind));
  }

  function chip(step) {
    const mark = step.changed ? (step.number === review.turning_point ? "??" : "?") : "";
    const name = `${step.number}: ${kind.sides[step.side]}, ${kind.moveName(step.move)}`;
    const about = { "data-side": step.side, "aria-label": step.changed ? `${name}, a slip` : name };
    const element = button(`${step.move}${mark}`, () => go(step.number), about);
    return html("li", { class: step.changed ? "slip" : null }, element);
  }

  function load(next, words = "") {
    review = next;
    keyMove.hidden = !review?.turning_point;
    moves.replaceChildren(...(review?.steps ?? []).map(chip));
    write(coach, words);
    go(0);
  }

  const buttons = html(
    "div",
    { class: "tools" },
    button("Start", () => go(0)),
    button("Back", () => go(count - 1)),
    button("Next", () => go(count + 1), { class: "main" }),
    button("End", () => go(Infinity)),
    keyMove,
  );
  const words = html("div", { class: "notes" }, buttons, coach, moves);
  const element = html("div", { class: "stepper" }, panel.element, words);
  return { element, load, step: (by) => go(count + by) };
}

export async function openPastGames(kind) {
  const stepper = makeStepper(kind);
  const list = html("ul", { class: "games", "aria-label": "Games, newest first" });
  const title = html("h2", { id: "past-title" }, `Past games of ${kind.title}`);
  const shut = button("Close", () => dialog.close());
  const about = {
    class: `past ${kind.name}`,
    "aria-labelledby": "past-title",
    close: () => dialog.remove(),
    keydown: ({ key }) => stepper.step({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0),
  };
  const dialog = html(
    "dialog",
    about,
    html("div", { class: "heading" }, title, shut),
    stepper.element,
    list,
  );
  let chosen = null;

  async function choose(game, element) {
    chosen = game;
    for (const it of list.querySelectorAll("button")) set(it, { "aria-current": it === element });
    stepper.load(null, "The coach is studying this game…");
    const loaded = await ask(`games/${game.id}`).then(
      (review) => [review],
      (error) => [null, error.message],
    );
    if (chosen === game) stepper.load(...loaded);
  }

  document.body.append(dialog);
  stepper.load(null);
  dialog.showModal();
  try {
    const games = await ask(`games?machine=${kind.name}`);
    list.append(...games.map((game) => entry(game, kind, choose)));
    if (games.length) list.querySelector("button").click();
    else
      stepper.load(null, "No game yet. Once one has been played, the coach goes through it here.");
  } catch (error) {
    stepper.load(null, error.message);
  }
}
