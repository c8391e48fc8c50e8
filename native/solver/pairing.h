/* A bound on the score without search, from Victor Allis's rules.
 *
 * The side that has just moved, the follower, can answer every move on top of it. If the number of
 * free cells is even, that gives it the even rows. If it is odd and the follower threatens a cell
 * in an odd row, it takes the odd rows of that column instead, which therefore never fills. Either
 * way an even number of columns are out of step, with a loose cell at the bottom: when the leader
 * takes one of these, the follower takes another.
 *
 * If the leader has no line in all that this leaves to it, the follower cannot lose. */
#ifndef SOLVER_PAIRING_H
#define SOLVER_PAIRING_H

#include "board.h"

typedef struct {
    cells leader_lines; /* not empty if the plan fails */
    cells follower;     /* the discs that the follower has or can claim */
    cells never_filled; /* the cells above a threat that the follower can claim */
} pairing;

/* The column of the lowest threat in the third or fifth row, if there is one. */
INLINE cells column_of_odd_threat(cells threats) {
    cells third = threats >> 2 & BOTTOM_ROW, fifth = threats >> 4 & BOTTOM_ROW;
    cells feet = third | (fifth & all_if(!third)), foot = feet & -feet;
    return (foot << ROWS) - foot;
}

/* A line that lies directly on one of the follower's is finished too late. */
INLINE cells lines_in_time(cells leader, cells follower, int step) {
    return line_starts(leader, step) & ~(line_starts(follower, step) << UP);
}

INLINE pairing pair_up(cells follower, cells occupied, cells threats, bool odd) {
    cells loose = playable(occupied);
    cells odd_column = column_of_odd_threat(threats & ~loose) & all_if(odd);
    cells rows = (EVEN_ROWS ^ odd_column) & all_if(!odd | (odd_column != 0));
    cells claimed = rows & ~(occupied | loose), never_filled = cells_above(threats & claimed);
    cells ours = follower | claimed, theirs = GRID & ~(ours | never_filled);
    cells lines = line_starts(theirs, UP) | lines_in_time(theirs, ours, ACROSS) |
                  lines_in_time(theirs, ours, RISING) | lines_in_time(theirs, ours, FALLING);
    return (pairing){lines, ours, never_filled};
}

/* The least that the follower scores by a plan that works. The more cells stay empty, the sooner
 * the leader runs out of moves. */
INLINE int pairing_score(cells follower, cells never_filled) {
    return has_line(follower) ? 1 + count(never_filled) / 2 : 0;
}

#endif
