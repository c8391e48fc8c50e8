/* Everything that the search needs to know about a position's children, worked out together. */
#ifndef SOLVER_CHILDREN_H
#define SOLVER_CHILDREN_H

#include "board.h"

/* A position in which the mover cannot win at once, and need not lose at once. */
typedef struct {
    cells mover, occupied;
    cells enemy_threats;
    cells moves; /* the safe ones; never empty */
    int discs;
} node;

enum { LANES = 8 };

/* A lane for each column. Only the lanes of safe moves mean anything. */
typedef struct {
    cells move[LANES];
    cells threats[LANES]; /* of the side that made the move */
    cells replies[LANES]; /* the safe ones */
    uint64_t hash[LANES];
    int64_t promise[LANES]; /* the higher, the sooner the move is tried */
} children;

void expand(const node *parent, children *out);

#endif
