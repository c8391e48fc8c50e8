/* Checks the look-ahead against a minimax with no short cuts, on seeded random games, and prints
 * its ten-ply answers, which must be the same on every processor. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "lookahead/grid.h"
#include "rpi_games.h"

enum { GAMES = 6, DEPTH = 5 };

static uint32_t chance = 1;

static void require(bool holds, const char *what) {
    if (holds) return;
    printf("look-ahead: wrong: %s\n", what);
    exit(1);
}

static uint64_t top_of(uint64_t occupied, int column) {
    return playable(occupied) & UINT64_C(0x3F) << 7 * column;
}

/* The value of putting a disc in `cell` as the given ply. */
static int minimax(uint64_t mover, uint64_t occupied, uint64_t cell, int ply) {
    uint64_t other = mover ^ occupied;
    if (cell & fourth_cells(mover)) return LOOKAHEAD_WIN - ply;
    if ((occupied |= cell) == GRID) return 0;
    if (ply == DEPTH) return worth(mover | cell) - worth(other);
    int best = -LOOKAHEAD_WIN;
    for (int column = 0; column < 7; column++) {
        uint64_t reply = top_of(occupied, column);
        int value = reply ? minimax(other, occupied, reply, ply + 1) : best;
        if (value > best) best = value;
    }
    return -best;
}

static void compare(uint64_t mover, uint64_t occupied) {
    int values[7];
    require(lookahead_values(mover, occupied, DEPTH, NULL, values) > 0, "it answers");
    for (int column = 0; column < 7; column++) {
        uint64_t cell = top_of(occupied, column);
        require(!cell || values[column] == minimax(mover, occupied, cell, 1), "it equals minimax");
    }
}

/* Nobody takes a win, so that the games run on until the grid is nearly full. */
static void play(void) {
    uint64_t mover = 0, occupied = 0;
    while (playable(occupied) & ~fourth_cells(mover)) {
        chance = chance * UINT32_C(1664525) + UINT32_C(1013904223);
        uint64_t cell = top_of(occupied, (int)((chance >> 16) % 7)) & ~fourth_cells(mover);
        if (!cell) continue;
        compare(mover, occupied);
        mover ^= occupied;
        occupied |= cell;
    }
}

int main(void) {
    int values[7], stop = 0;
    for (int game = 0; game < GAMES; game++) play();

    uint64_t visited = lookahead_values(0, 0, 10, &stop, values);
    printf("look-ahead: empty grid, 10 plies, %" PRIu64 " positions:", visited);
    for (int column = 0; column < 7; column++) printf(" %d", values[column]);
    printf("\n");
    require(visited == 22894, "the count of positions");
    stop = 1;
    require(lookahead_values(0, 0, 10, &stop, values) == 0, "it stops when told");
    return 0;
}
