/* How promising a move is. This decides only the order of the search, never a score. */
#ifndef SOLVER_ORDER_H
#define SOLVER_ORDER_H

#include "node.h"

/* Each is a set of cells after the move, and counts once for each cell. A threat is a free cell
 * that would make four, and a prospect one that would make a threat. */
enum {
    FORCING,        /* threats that must be blocked at once */
    WAITING,        /* the other threats */
    LOWEST,         /* those with no threat of either side beneath */
    LOWEST_ON_OURS, /* those in the rows that fall to us when the grid fills up */
    STACKED,        /* threats directly above one another */
    GIVEN_UP,       /* earlier threats that the move lets the opponent block */
    GUARDED,        /* columns that the opponent dare not play in */
    BARRED,         /* columns that we dare not play in */
    PROSPECTS,
    PROSPECTS_ON_OURS,
    PROSPECT_OPENED, /* ours, directly above the move */
    ENEMY_PROSPECT_TAKEN,
    ENEMY_PROSPECT_OPENED,
    FEATURES
};

/* These hold one cell at most, which spares a count. */
enum {
    SINGLE = 1 << FORCING | 1 << GIVEN_UP | 1 << PROSPECT_OPENED | 1 << ENEMY_PROSPECT_TAKEN |
             1 << ENEMY_PROSPECT_OPENED
};

/* After the features' weights come one for each row and one for each distance from the centre. */
enum { FIRST_ROW = FEATURES, FIRST_COLUMN = FIRST_ROW + ROWS, WEIGHTS = FIRST_COLUMN + 4 };

/* A set of weights for each side, attacking and defending. */
enum { ROLES = 4 };

#ifdef SOLVER_FITTING
extern int weights[ROLES][WEIGHTS];
#else
#include "weights.h"
#endif

INLINE cells prospects_along(cells discs, cells unblocked, int step) {
    cells either = discs | discs >> step, both = discs & discs >> step;
    cells two_or_more = both | both >> 2 * step | (either & either >> 2 * step);
    return line_cells(line_starts(unblocked, step) & two_or_more, step);
}

INLINE cells prospects(cells discs, cells occupied) {
    cells unblocked = GRID ^ occupied ^ discs;
    return ~occupied &
           (prospects_along(discs, unblocked, ACROSS) | prospects_along(discs, unblocked, RISING) |
            prospects_along(discs, unblocked, FALLING));
}

INLINE void find_features(const node *at, const children *next, cells sets[][LANES], bool wide) {
    cells our_rows = at->discs & 1 ? EVEN_ROWS : ODD_ROWS;
    cells enemy_prospects = prospects(at->mover ^ at->occupied, at->occupied);
    EACH_LANE(i, at, wide) {
        cells move = next->move[i], threats = next->threats[i];
        cells open = playable(at->occupied | move), waiting = threats & ~open;
        cells lowest = waiting & ~cells_above(threats | at->enemy_threats);
        cells ours = prospects(at->mover | move, at->occupied | move);
        sets[FORCING][i] = threats & open;
        sets[WAITING][i] = waiting;
        sets[LOWEST][i] = lowest;
        sets[LOWEST_ON_OURS][i] = lowest & our_rows;
        sets[STACKED][i] = threats & threats >> UP;
        sets[GIVEN_UP][i] = at->threats & open;
        sets[GUARDED][i] = threats >> UP & open;
        sets[BARRED][i] = at->enemy_threats >> UP & open;
        sets[PROSPECTS][i] = ours;
        sets[PROSPECTS_ON_OURS][i] = ours & our_rows;
        sets[PROSPECT_OPENED][i] = ours & move << UP;
        sets[ENEMY_PROSPECT_TAKEN][i] = enemy_prospects & move;
        sets[ENEMY_PROSPECT_OPENED][i] = enemy_prospects & move << UP;
    }
}

INLINE void rank_moves(const node *at, int bar, children *restrict next, bool wide) {
    static const int off_centre[LANES] = {3, 2, 1, 0, 1, 2, 3, 0};
    const int *weight = weights[(at->discs & 1) + 2 * (bar < 0)];
    cells sets[FEATURES][LANES];
    find_features(at, next, sets, wide);
    EACH_LANE(i, at, wide) {
        int row = count(at->occupied & lane_cells[i] & GRID >> UP);
        int promise = weight[FIRST_ROW + row] + weight[FIRST_COLUMN + off_centre[i]];
#pragma GCC unroll 16
        for (int feature = 0; feature < FEATURES; feature++) {
            cells set = sets[feature][i];
            promise += weight[feature] * (SINGLE >> feature & 1 ? set != 0 : count(set));
        }
        next->promise[i] = promise;
    }
}

#endif
