/* A position in the search, and what is worked out about its children. */
#ifndef SOLVER_NODE_H
#define SOLVER_NODE_H

#include "board.h"

/* A position in which the mover cannot win at once, and need not lose at once. */
typedef struct {
    cells mover, occupied;
    cells threats, enemy_threats;
    cells moves; /* the safe ones; never empty */
    int discs;
} node;

enum { LANES = 8 };

#define LANE(column) ((cells)0x3F << ACROSS * column)
static const cells lane_cells[LANES] = {LANE(0), LANE(1), LANE(2), LANE(3),
                                        LANE(4), LANE(5), LANE(6), 0};

/* A lane for each column, laid out so that one vector instruction serves them all. Only the lanes
 * of safe moves mean anything. */
typedef struct {
    _Alignas(64) cells move[LANES];
    cells threats[LANES]; /* of the side that made the move */
    cells replies[LANES]; /* the safe ones */
    uint64_t hash[LANES];
    int promise[LANES]; /* the higher, the sooner the move is tried */
    unsigned open;      /* a bit for each column that needs a search */
} children;

INLINE node node_of(cells mover, cells occupied) {
    cells enemy_threats = threats(mover ^ occupied, occupied);
    return (node){mover,
                  occupied,
                  threats(mover, occupied),
                  enemy_threats,
                  safe_moves(occupied, enemy_threats),
                  count(occupied)};
}

INLINE node child_of(const node *at, const children *next, int column) {
    cells move = next->move[column];
    return (node){at->mover ^ at->occupied, at->occupied | move,   at->enemy_threats & ~move,
                  next->threats[column],    next->replies[column], at->discs + 1};
}

/* The first column after `column` that holds one of these cells, or else COLUMNS. */
INLINE int next_column(cells set, int column) {
    return column_of((set | (cells)1 << BOARD_BITS) & ~(cells)0 << ACROSS * (column + 1));
}

/* With `wide`, a loop over every lane, which the compiler turns into vector instructions. Without,
 * a loop over the safe moves alone. `wide` must be a constant. */
#define EACH_LANE(lane, at, wide)                                                                  \
    for (int lane = wide ? 0 : column_of(at->moves); lane < (wide ? LANES : COLUMNS);              \
         lane = wide ? lane + 1 : next_column(at->moves, lane))

/* Removes the most promising column from a set of them. */
INLINE int take_best(const children *next, unsigned *columns) {
    int best = __builtin_ctz(*columns);
    for (unsigned rest = *columns & (*columns - 1); rest; rest &= rest - 1) {
        int column = __builtin_ctz(rest);
        best = next->promise[column] > next->promise[best] ? column : best;
    }
    *columns ^= 1u << best;
    return best;
}

#endif
