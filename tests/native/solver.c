/* Checks the Connect 4 solver against a plain search, and prints answers that are the same on every
 * processor. Exits with 1 on a wrong one. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "rpi_games.h"

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            printf("line %d: not %s\n", __LINE__, #condition);                                     \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

enum { BEST = 21, SMALLEST_TABLE = 0, MB = 1 << 20 };
static const double NO_LIMIT_S = 1e9;

typedef struct {
    uint64_t mover, occupied;
} grid;

static int random_below(int limit) {
    static uint64_t state = 4;
    state = state * UINT64_C(6364136223846793005) + 1;
    return (int)(state >> 33) % limit;
}

static uint64_t free_cell(grid at, int column) {
    return (at.occupied + (UINT64_C(1) << 7 * column)) & UINT64_C(63) << 7 * column;
}

static grid after(grid at, uint64_t cell) {
    return (grid){at.mover ^ at.occupied, at.occupied | cell};
}

static bool has_four(uint64_t discs) {
    static const int steps[] = {1, 6, 7, 8};
    for (int i = 0; i < 4; i++)
        if (discs & discs >> steps[i] & discs >> 2 * steps[i] & discs >> 3 * steps[i]) return true;
    return false;
}

static bool can_win(grid at) {
    for (int column = 0; column < 7; column++)
        if (has_four(at.mover | free_cell(at, column))) return true;
    return false;
}

/* Alpha-beta with no table and no knowledge. */
static int plain_score(grid at, int alpha, int beta) {
    int discs = __builtin_popcountll(at.occupied);
    if (discs == 42) return 0;
    if (can_win(at)) return (43 - discs) / 2;
    for (int column = 0; column < 7 && alpha < beta; column++) {
        if (!free_cell(at, column)) continue;
        int score = -plain_score(after(at, free_cell(at, column)), -beta, -alpha);
        if (score > alpha) alpha = score;
    }
    return alpha;
}

/* A grid that neither side can win at once. With `skips`, the discs do not always alternate. */
static grid random_grid(int discs, bool skips) {
    grid at = {0, 0};
    for (int tries = 1; __builtin_popcountll(at.occupied) < discs; tries++) {
        uint64_t cell = free_cell(at, random_below(7));
        grid next = after(at, cell);
        if (cell && !has_four(at.mover | cell) && !can_win(next) && !can_win(after(next, 0)))
            at = skips && !random_below(6) ? after(next, 0) : next;
        if (tries % 200 == 0) at = (grid){0, 0};
    }
    return at;
}

static solver_verdict solve(solver *solver, grid at) {
    solver_verdict found =
        solver_narrow(solver, at.mover, at.occupied, -BEST, BEST, NO_LIMIT_S, NULL);
    CHECK(found.lower == found.upper);
    return found;
}

static void late_positions(void) {
    solver *solver = solver_new(SMALLEST_TABLE, 1);
    for (int i = 0; i < 600; i++) {
        grid at = random_grid(27 + i % 12, i % 5 < 2);
        solver_verdict found = solve(solver, at);
        CHECK(found.lower == plain_score(at, -BEST, BEST));
        CHECK(found.lower == -plain_score(after(at, free_cell(at, found.column - 1)), -BEST, BEST));
        printf("%d%c", found.lower, i % 30 == 29 ? '\n' : ' ');
    }
    solver_free(solver);
}

/* Every instruction set searches the same nodes, and threads on a crowded table agree with them. */
static void middle_games(void) {
    solver *alone = solver_new(MB, 1), *crowd = solver_new(SMALLEST_TABLE, 3);
    for (int i = 0; i < 16; i++) {
        grid at = random_grid(14 + i % 4, i % 3 == 0);
        int score = solve(crowd, at).lower;
        uint64_t expected = 0;
        for (int rank = 0; solver_instruction_set(rank); rank++) {
            solver_use_instruction_set(alone, rank);
            solver_clear(alone);
            uint64_t before = solver_nodes(alone);
            CHECK(solve(alone, at).lower == score);
            if (rank == 0) expected = solver_nodes(alone) - before;
            CHECK(solver_nodes(alone) - before == expected);
        }
        printf("score %d in %lu nodes\n", score, (unsigned long)expected);
    }
    solver_free(alone);
    solver_free(crowd);
}

static void *set_flag(void *flag) {
    __atomic_store_n((int *)flag, 1, __ATOMIC_RELAXED);
    return NULL;
}

/* A search that is cut short leaves nothing false in the table. */
static void interruptions(void) {
    solver *solver = solver_new(MB, 2);
    int stop = 0;
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, set_flag, &stop) == 0);
    solver_verdict found = solver_narrow(solver, 0, 0, -BEST, BEST, NO_LIMIT_S, &stop);
    pthread_join(thread, NULL);
    CHECK(found.lower < 1 && found.upper >= 1 && found.column >= 1 && found.column <= 7);
    for (int i = 0; i < 4; i++) {
        grid at = random_grid(15, false);
        solver_clear(solver);
        int score = solve(solver, at).lower;
        solver_clear(solver);
        for (double limit_s = 1e-5; limit_s < NO_LIMIT_S; limit_s *= 1.5) {
            found = solver_narrow(solver, at.mover, at.occupied, -BEST, BEST, limit_s, NULL);
            CHECK(found.lower <= score && score <= found.upper);
        }
        CHECK(found.lower == found.upper);
        printf("score %d after interruptions\n", score);
    }
    solver_free(solver);
}

static int by_code(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

/* A made-up book of first moves, in which only column 2 and its mirror image win. */
static void book(void) {
    int32_t codes[4], winning = solver_book_code(0, UINT64_C(1) << 7);
    uint8_t records[4][5];
    for (int i = 0; i < 4; i++) codes[i] = solver_book_code(0, UINT64_C(1) << 7 * i);
    qsort(codes, 4, sizeof *codes, by_code);
    for (int i = 0; i < 4; i++) {
        for (int byte = 0; byte < 4; byte++)
            records[i][byte] = (uint8_t)((uint32_t)codes[i] >> (24 - 8 * byte));
        records[i][4] = (uint8_t)(codes[i] == winning ? -5 : 3);
    }
    solver *solver = solver_new(MB, 1);
    solver_use_first_plies(solver, (const uint8_t *)records, 4, 1);
    solver_verdict found = solve(solver, (grid){0, 0});
    CHECK(found.lower == 5 && (found.column == 2 || found.column == 6));
    printf("score %d by the book\n", found.lower);
    solver_free(solver);
}

int main(void) {
    late_positions();
    middle_games();
    interruptions();
    book();
    return 0;
}
