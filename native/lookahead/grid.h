/* The Connect 4 grid, and what the original robot thought it worth.
 *
 * A cell is bit 7 * column + row, from the bottom left; each column's seventh bit stays clear. */
#ifndef LOOKAHEAD_GRID_H
#define LOOKAHEAD_GRID_H

#include <stdint.h>

#define BOTTOM UINT64_C(0x40810204081)
#define GRID (BOTTOM * 0x3F)

enum { THREE_BONUS = 10 };

/* The lines of four through each cell, a column to a row here. The bottom centre has 7, but the
 * original made it 15 so that the robot opens there. */
static const uint8_t CELL_VALUE[49] = {
    3,  4,  5,  5,  4,  3, 0,
    4,  6,  8,  8,  6,  4, 0,
    5,  8,  11, 11, 8,  5, 0,
    15, 10, 13, 13, 10, 7, 0,
    5,  8,  11, 11, 8,  5, 0,
    4,  6,  8,  8,  6,  4, 0,
    3,  4,  5,  5,  4,  3, 0,
};

static inline uint64_t playable(uint64_t occupied) { return (occupied + BOTTOM) & GRID; }

static inline uint64_t fourth_along(uint64_t discs, int step) {
    uint64_t behind = discs << step & discs << 2 * step, ahead = discs >> step & discs >> 2 * step;
    return (behind & (discs << 3 * step | discs >> step)) |
           (ahead & (discs >> 3 * step | discs << step));
}

/* The cells, free or not, that would give these discs a line of four. */
static inline uint64_t fourth_cells(uint64_t discs) {
    return (discs << 1 & discs << 2 & discs << 3) | fourth_along(discs, 6) |
           fourth_along(discs, 7) | fourth_along(discs, 8);
}

/* For each of `cells`, at most one to a column, how many threes in a row a disc there would make.
 * The count is left in the column's own seven bits, so that all are counted at once. */
static inline uint64_t new_threes(uint64_t discs, uint64_t cells) {
    static const int STEPS[4] = {1, 6, 7, 8};
    uint64_t counts = 0;
    for (int i = 0; i < 4; i++) {
        int step = STEPS[i];
        uint64_t behind = cells & discs << step, ahead = cells & discs >> step;
        uint64_t made[3] = {behind & discs << 2 * step, behind & ahead, ahead & discs >> 2 * step};
        /* Adding six ones carries into the seventh bit if any of the six was set. */
        for (int j = 0; j < 3; j++) counts += (made[j] + GRID) >> 6 & BOTTOM;
    }
    return counts;
}

/* What a disc in this cell adds to its side's worth, given new_threes() for it. */
static inline int gain(int cell, uint64_t threes) {
    return CELL_VALUE[cell] + THREE_BONUS * (int)(threes >> (cell / 7 * 7) & 0x7F);
}

/* The worth of one side's discs. A three is counted as its last disc is added. */
static inline int worth(uint64_t discs) {
    int total = 0;
    while (discs) {
        int cell = __builtin_ctzll(discs);
        discs &= discs - 1;
        total += gain(cell, new_threes(discs, UINT64_C(1) << cell));
    }
    return total;
}

#endif
