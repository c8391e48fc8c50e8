// What the coach says of each move of a past game.

import { message, sentences } from "./messages.js";

const NO_ORDER = message(
  "coach.no-order",
  "The order of the moves is not known, so there is no coaching.",
);
const FINAL_BOARD = message("coach.final-board", "This is the final board.");
const CORRECTED = message("coach.corrected", "A person corrected the board in this game.");
const TOO_DEEP = message(
  "coach.too-deep",
  "This game is too deep for the coach. Here are its moves.",
);
const TURNED_AT = message("coach.turned-at", "The game turned at move {number}.");
const NEVER_TURNED = message("coach.never-turned", "No move changed the result.");
const LOST_ALREADY = message(
  "coach.lost-already",
  "Against perfect play it was lost from the start.",
);
const HASTENED_AT = message("coach.hastened-at", "Move {number} hastened the end.");
const HASTENED = message(
  "coach.hastened",
  "Move {number}. {side} played {move}, which hastened the end.",
);
const TURNED_HERE = message("coach.turned-here", "The game turned here.");
const PLAYED = message("coach.played", "Move {number}. {side} played {move}.");
const DRAW = message("coach.draw", "A draw.");
const WON = message("coach.won", "{side} won.");
const UNFINISHED = message("coach.unfinished", "Unfinished.");
// By what perfect play would bring the side that moved: before its move, and after.
const VERDICTS = {
  "win win": message("coach.win", "Move {number}. {side} played {move}, and can force a win."),
  "draw draw": message("coach.holds", "Move {number}. {side} played {move}, and can hold a draw."),
  "loss loss": message(
    "coach.loss",
    "Move {number}. {side} played {move}, and loses to perfect play.",
  ),
  "win draw": message(
    "coach.win-to-draw",
    "Move {number}. {side} played {move}, which turned a win into a draw.",
  ),
  "win loss": message(
    "coach.win-to-loss",
    "Move {number}. {side} played {move}, which turned a win into a loss.",
  ),
  "draw loss": message(
    "coach.draw-to-loss",
    "Move {number}. {side} played {move}, which turned a draw into a loss.",
  ),
};

export const sidesIn = (game, kind) =>
  (game.opponent === "human" && kind.sidesForTwo) || kind.sides;

export const wordsOf = ({ number, side, move }, game, kind) => ({
  number,
  side: sidesIn(game, kind)[side],
  move: kind.moveName(move),
});

function ending(game, kind) {
  if (game.result === null) return UNFINISHED();
  if (game.result === "draw") return DRAW();
  return WON({ side: sidesIn(game, kind)[kind.colours[game.result]] });
}

function overview(review, kind) {
  if (!review.order_known) return sentences(NO_ORDER(), kind.final?.(review) && FINAL_BOARD());
  if (!review.judged) return TOO_DEEP();
  if (review.turning_point) return TURNED_AT({ number: review.turning_point });
  if (!review.key_move) return NEVER_TURNED();
  return sentences(LOST_ALREADY(), HASTENED_AT({ number: review.key_move }));
}

/** After `count` of the review's moves. */
export function comment(review, count, kind) {
  const step = review.steps[count - 1];
  if (!step) return sentences(review.corrected && CORRECTED(), overview(review, kind));
  const [words, last] = [wordsOf(step, review, kind), count === review.steps.length];
  if (!review.judged || (last && review.result)) {
    return sentences(PLAYED(words), last && ending(review, kind));
  }
  if (step.better && !step.changed) return sentences(HASTENED(words), kind.better(step.better));
  return sentences(
    VERDICTS[`${step.before} ${step.after}`](words),
    step.changed && kind.better(step.better),
    count === review.turning_point && TURNED_HERE(),
  );
}
