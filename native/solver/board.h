/* Sets of cells as bitboards. A column takes seven bits, and the top one stays empty so that no
 * line runs from one column into the next:
 *
 *     5 12 19 26 33 40 47
 *     4 11 18 25 32 39 46
 *     3 10 17 24 31 38 45
 *     2  9 16 23 30 37 44
 *     1  8 15 22 29 36 43
 *     0  7 14 21 28 35 42
 *
 * Nothing here knows the colours or assumes that the discs alternated. Scores count the discs on
 * the grid, so they hold for any grid and either side to move. */
#ifndef SOLVER_BOARD_H
#define SOLVER_BOARD_H

#include <stdbool.h>
#include <stdint.h>

/* The hot loops are compiled once for each instruction set, so their parts must melt into them. */
#define INLINE static inline __attribute__((always_inline))

typedef uint64_t cells;

enum { COLUMNS = 7, ROWS = 6, CELLS = COLUMNS * ROWS, BOARD_BITS = 49, BEST_SCORE = 21 };
/* The distance in bits between neighbours on a line. */
enum { UP = 1, ACROSS = 7, RISING = 8, FALLING = 6 };

#define BOTTOM_ROW UINT64_C(0x40810204081)
#define GRID (BOTTOM_ROW * 0x3F)
#define ODD_ROWS (BOTTOM_ROW * 0x15) /* counted from 1, as players do */
#define EVEN_ROWS (BOTTOM_ROW * 0x2A)

_Static_assert(GRID >> (BOARD_BITS - 2) == 1, "the grid and its spare row fill BOARD_BITS");

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }

INLINE int count(cells set) { return __builtin_popcountll(set); }
INLINE cells whole_column(int column) { return (cells)0x3F << ACROSS * column; }
INLINE int column_of(cells cell) { return __builtin_ctzll(cell) / ACROSS; }
INLINE cells playable(cells occupied) { return (occupied + BOTTOM_ROW) & GRID; }

/* The score of winning with the disc that is played when `discs` are in. */
INLINE int win_score(int discs) { return (CELLS + 1 - discs) / 2; }

/* The first cells of the lines of four that lie wholly within the set. */
INLINE cells line_starts(cells set, int step) {
    cells pairs = set & set >> step;
    return pairs & pairs >> 2 * step;
}

INLINE cells line_cells(cells starts, int step) {
    cells pairs = starts | starts << step;
    return pairs | pairs << 2 * step;
}

INLINE cells gaps_along(cells discs, int step) {
    cells before = discs << step & discs << 2 * step, after = discs >> step & discs >> 2 * step;
    return (before & (discs << 3 * step | discs >> step)) |
           (after & (discs >> 3 * step | discs << step));
}

/* The free cells that would give these discs a line of four. */
INLINE cells threats(cells discs, cells occupied) {
    cells gaps = (discs << 1 & discs << 2 & discs << 3) | gaps_along(discs, ACROSS) |
                 gaps_along(discs, RISING) | gaps_along(discs, FALLING);
    return gaps & GRID & ~occupied;
}

/* The moves after which the opponent, who has these threats, cannot win at once. */
INLINE cells safe_moves(cells occupied, cells enemy_threats) {
    cells moves = playable(occupied), urgent = moves & enemy_threats;
    cells blocks = urgent & (urgent - 1) ? 0 : urgent;
    return (urgent ? blocks : moves) & ~(enemy_threats >> 1);
}

INLINE cells mirror(cells set) {
    const cells column = 0x7F, outer = column | column << 28, inner = outer << 7;
    const cells left_half = (UINT64_C(1) << 21) - 1;
    cells swapped = (set & left_half) << 28 | set >> 28;
    return (set & column << 21) | (swapped & inner) | (swapped & outer) << 14 |
           (swapped >> 14 & outer);
}

#endif
