/* Fits the weights that order the solver's moves, and prints native/solver/weights.h.
 *
 * Each step solves a new random position twice, with the weights nudged one way and the opposite
 * way, and moves them towards the nudge that took fewer nodes (Spall's SPSA). It starts from plain
 * guesses and a fixed seed, and never sees a test set. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver/order.h"
#include "solver/root.h"

enum { FIRST_PLY = 11, LAST_PLY = 19, MOST_NODES = 60000, FEW_NODES = 2000 };
static const double RATE = 0.3, MOST_GAIN = 0.7;

int weights[ROLES][WEIGHTS];
static double fitted[ROLES][WEIGHTS], nudge[ROLES][WEIGHTS];

#define EACH_WEIGHT(role, i)                                                                       \
    for (int role = 0; role < ROLES; role++)                                                       \
        for (int i = 0; i < WEIGHTS; i++)

static int random_below(int limit) {
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1;
    return (int)(state >> 33) % limit;
}

static node random_position(void) {
    cells mover = 0, occupied = 0;
    for (int ply = FIRST_PLY + random_below(LAST_PLY - FIRST_PLY + 1); count(occupied) < ply;) {
        cells move = playable(occupied) & lane_cells[random_below(COLUMNS)];
        if (has_line(mover | move)) return random_position();
        if (move) mover ^= occupied;
        occupied |= move;
    }
    return node_of(mover, occupied);
}

static bool too_long(searcher *searcher) { return searcher->nodes > MOST_NODES; }

static double nodes_to_solve(node at, int direction, table table) {
    static const book no_book;
    EACH_WEIGHT(role, i)
        weights[role][i] = (int)lround(fitted[role][i] + direction * nudge[role][i]);
    table_clear(&table);
    searcher searcher = {.mate = &searcher,
                         .survey = surveyor_ranked(0)->run,
                         .book = &no_book,
                         .shared = table,
                         .near = table,
                         .should_stop = too_long,
                         .unwind_to = RUNNING};
    narrow(&searcher, at.mover, at.occupied, (bounds){-BEST_SCORE, BEST_SCORE});
    return (double)searcher.nodes;
}

/* The roles have much in common, so a part of each nudge is the same for all. A prospect is one of
 * many, so its weight is small and gets a small nudge. */
static void choose_nudge(void) {
    for (int i = 0; i < WEIGHTS; i++) {
        double common = random_below(2) ? 7 : -7;
        double scale = i == PROSPECTS || i == PROSPECTS_ON_OURS ? 0.4 : 1;
        for (int role = 0; role < ROLES; role++)
            nudge[role][i] = scale * (common + (random_below(2) ? 5 : -5));
    }
}

static void step(double rate, table table) {
    node at = random_position();
    choose_nudge();
    double with = nodes_to_solve(at, 1, table), against = nodes_to_solve(at, -1, table);
    double gain =
        fmax(-MOST_GAIN, fmin(log((against + FEW_NODES) / (with + FEW_NODES)), MOST_GAIN));
    EACH_WEIGHT(role, i) fitted[role][i] += rate * gain * nudge[role][i];
}

static void print_header(void) {
    puts("/* Made by `make fit-solver`. order.h says what the numbers weigh. */");
    puts("static const int weights[ROLES][WEIGHTS] = {");
    EACH_WEIGHT(role, i) {
        const char *before = i == 0 ? "    {" : i == FIRST_ROW ? ",\n     " : ", ";
        printf("%s%ld%s", before, lround(fitted[role][i]), i == WEIGHTS - 1 ? "},\n" : "");
    }
    puts("};");
}

int main(int argc, char **argv) {
    int steps = argc > 1 ? atoi(argv[1]) : 150000;
    table table;
    if (!table_open(&table, NEAR_TABLE_BYTES)) return 1;
    for (int role = 0; role < ROLES; role++) {
        double *guess = fitted[role];
        guess[FORCING] = 150;
        guess[WAITING] = guess[LOWEST] = guess[LOWEST_ON_OURS] = 50;
        guess[GIVEN_UP] = guess[BARRED] = -50;
        guess[PROSPECTS] = 10;
        for (int i = 0; i < 4; i++) guess[FIRST_COLUMN + i] = 60 - 20 * i;
    }
    for (int i = 0; i < steps; i++) step(RATE * (steps - i) / steps, table);
    print_header();
    return 0;
}
