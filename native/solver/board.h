/* Sets of cells as bitboards. A column is a byte, whose top two bits stay empty so that no line
 * runs from one column into the next:
 *
 *     5 13 21 29 37 45 53
 *     4 12 20 28 36 44 52
 *     3 11 19 27 35 43 51
 *     2 10 18 26 34 42 50
 *     1  9 17 25 33 41 49
 *     0  8 16 24 32 40 48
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

enum { COLUMNS = 7, ROWS = 6, CELLS = COLUMNS * ROWS, BOARD_BITS = 56, BEST_SCORE = 21 };
/* The distance in bits between neighbours on a line. */
enum { UP = 1, ACROSS = 8, RISING = 9, FALLING = 7 };

#define BOTTOM_ROW UINT64_C(0x01010101010101)
#define GRID (BOTTOM_ROW * 0x3F)
#define ODD_ROWS (BOTTOM_ROW * 0x15) /* counted from 1, as players do */
#define EVEN_ROWS (BOTTOM_ROW * 0x2A)

_Static_assert(GRID >> (BOARD_BITS - 3) == 1, "the grid and its spare rows fill BOARD_BITS");

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }

/* A choice without a branch, which a compiler can make in every lane of a vector. */
INLINE cells all_if(bool condition) { return -(cells)condition; }

INLINE int count(cells set) { return __builtin_popcountll(set); }
INLINE cells whole_column(int column) { return (cells)0x3F << ACROSS * column; }
INLINE int column_of(cells cell) { return __builtin_ctzll(cell) / ACROSS; }
INLINE cells playable(cells occupied) { return (occupied + BOTTOM_ROW) & GRID; }

INLINE cells cells_above(cells set) {
    cells capped = set | BOTTOM_ROW << ROWS;
    return GRID & ~(capped ^ (capped - BOTTOM_ROW));
}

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

INLINE bool has_line(cells set) {
    return line_starts(set, UP) | line_starts(set, ACROSS) | line_starts(set, RISING) |
           line_starts(set, FALLING);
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
    cells blocks = urgent & all_if(!(urgent & (urgent - 1)));
    return (blocks | (moves & all_if(!urgent))) & ~(enemy_threats >> 1);
}

INLINE cells mirror(cells set) { return __builtin_bswap64(set) >> ACROSS; }

/* From the layout that Python uses, which has seven bits to a column. */
INLINE cells unpack(uint64_t packed) {
    cells set = 0;
    for (int column = 0; column < COLUMNS; column++)
        set |= (packed >> 7 * column & 0x3F) << ACROSS * column;
    return set;
}

#endif
