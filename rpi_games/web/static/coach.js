// What the coach says of each move of a past game.

import { message, sentences } from "./messages.js";

const NO_ORDER = message(
  "coach.no-order",
  "No legal order of moves fits this game, so it has no replay.",
);
const TOO_DEEP = message(
  "coach.too-deep",
  "This game is too deep for the coach. Here are its moves.",
);
const TURNED_AT = message("coach.turned-at", "The game turned at move {number}.");
const NEVER_TURNED = message("coach.never-turned", "No move changed the result.");
const TURNED_HERE = message("coach.turned-here", "The game turned here.");
const PLAYED = message("coach.played", "Move {number}: {side} played {move}.");
const DRAW = message("coach.draw", "A draw.");
const WON = message("coach.won", "{side} won.");
const UNFINISHED = message("coach.unfinished", "Unfinished.");
// By what perfect play would bring the side that moved: before its move, and after.
const VERDICTS = {
  "win win": message("coach.win", "Move {number}: {side} played {move}, and can force a win."),
  "draw draw": message("coach.holds", "Move {number}: {side} played {move}, and can hold a draw."),
  "loss loss": message(
    "coach.loss",
    "Move {number}: {side} played {move}, and loses to perfect play.",
  ),
  "win draw": message(
    "coach.win-to-draw",
    "Move {number}: {side} played {move}, which turned a win into a draw.",
  ),
  "win loss": message(
    "coach.win-to-loss",
    "Move {number}: {side} played {move}, which turned a win into a loss.",
  ),
  "draw loss": message(
    "coach.draw-to-loss",
    "Move {number}: {side} played {move}, which turned a draw into a loss.",
  ),
};

export const wordsOf = ({ number, side, move }, kind) => ({
  number,
  side: kind.sides[side],
  move: kind.moveName(move),
});

function ending({ result }, kind) {
  if (result === null) return UNFINISHED();
  return result === "draw" ? DRAW() : WON({ side: kind.sides[kind.colours[result]] });
}

/** After `count` of the review's moves. */
export function comment(review, count, kind) {
  if (review.position === null) return NO_ORDER();
  const step = review.steps[count - 1];
  if (!step) {
    if (!review.judged) return TOO_DEEP();
    return review.turning_point ? TURNED_AT({ number: review.turning_point }) : NEVER_TURNED();
  }
  const [words, last] = [wordsOf(step, kind), count === review.steps.length];
  if (!review.judged || (last && review.result)) {
    return sentences(PLAYED(words), last && ending(review, kind));
  }
  return sentences(
    VERDICTS[`${step.before} ${step.after}`](words),
    step.changed && kind.better(step.better),
    count === review.turning_point && TURNED_HERE(),
  );
}
