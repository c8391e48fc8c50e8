/* The key of a position in the table.
 *
 * A disc is dead when every line through it holds a disc of the other colour. Which colour it has
 * can then never matter again, so the key leaves out the colours of the dead discs at the foot of
 * each column. Read upwards, a column's byte has a 0 for each of those, a 1, a bit for each other
 * disc (1 for the mover's) and a last 1. Two positions with one key have the same heights and the
 * same lines still open to each side, and so the same score. */
#ifndef SOLVER_KEY_H
#define SOLVER_KEY_H

#include "board.h"

INLINE cells cells_on_lines(cells set) {
    return line_cells(line_starts(set, UP), UP) | line_cells(line_starts(set, ACROSS), ACROSS) |
           line_cells(line_starts(set, RISING), RISING) |
           line_cells(line_starts(set, FALLING), FALLING);
}

INLINE uint64_t key_of(cells mover, cells occupied) {
    cells enemy = mover ^ occupied;
    cells dead = occupied & ~(cells_on_lines(GRID ^ enemy) | cells_on_lines(GRID ^ mover));
    cells above_foot = (dead + BOTTOM_ROW) & ~dead, foot = above_foot - BOTTOM_ROW;
    uint64_t key = ((mover & ~foot) + occupied + BOTTOM_ROW) << 1 | above_foot;
    return key < mirror(key) ? key : mirror(key); /* mirror images share one */
}

#endif
