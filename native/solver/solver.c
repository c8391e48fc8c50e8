/* The solver as Python sees it. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <time.h>

#include "root.h"

struct solver {
    table table;
    book book;
    uint64_t nodes;
    double deadline_s;
    const int *stop;
};

solver *solver_new(size_t table_bytes, int threads) {
    (void)threads;
    solver *self = calloc(1, sizeof *self);
    if (self && table_open(&self->table, table_bytes)) return self;
    free(self);
    return NULL;
}

void solver_free(solver *self) {
    table_close(&self->table);
    free(self);
}

void solver_clear(solver *self) { table_clear(&self->table); }

uint64_t solver_nodes(const solver *self) { return self->nodes; }

void solver_use_first_plies(solver *self, const uint8_t *records, size_t length, int last_ply) {
    self->book.first_plies = (book_part){records, length};
    self->book.last_first_ply = min(last_ply, BOOK_PLY - 1);
}

void solver_use_ply_12(solver *self, const uint8_t *records, size_t length) {
    self->book.ply_12 = (book_part){records, length};
}

static double now_s(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool should_stop(searcher *searcher) {
    solver *self = searcher->team;
    return now_s() >= self->deadline_s || (self->stop && __atomic_load_n(self->stop, __ATOMIC_RELAXED));
}

solver_verdict solver_narrow(solver *self, uint64_t mover, uint64_t occupied, int floor, int ceiling,
                             double limit_s, const int *stop) {
    self->deadline_s = now_s() + limit_s;
    self->stop = stop;
    searcher searcher = {self->table, &self->book, 0, false, should_stop, self};
    searcher.stopped = should_stop(&searcher);
    solver_verdict verdict = narrow(&searcher, mover, occupied, (bounds){floor, ceiling});
    self->nodes += searcher.nodes;
    return verdict;
}

solver_verdict solver_glance(uint64_t mover, uint64_t occupied) {
    searcher idle = {.stopped = true};
    return narrow(&idle, mover, occupied, (bounds){-BEST_SCORE, BEST_SCORE});
}
