/* The solver as Python sees it. */
#include <stdlib.h>

#include "team.h"

struct solver {
    table table;
    book book;
    team team;
};

solver *solver_new(size_t table_bytes, int threads) {
    solver *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    /* The first thread's own table counts towards the size. */
    size_t shared_bytes = table_bytes > NEAR_TABLE_BYTES ? table_bytes - NEAR_TABLE_BYTES : 0;
    if (table_open(&self->table, shared_bytes) &&
        team_open(&self->team, max(threads, 1), self->table, &self->book))
        return self;
    solver_free(self);
    return NULL;
}

void solver_free(solver *self) {
    team_close(&self->team);
    table_close(&self->table);
    free(self);
}

void solver_clear(solver *self) {
    table_clear(&self->table);
    for (int i = 0; i < self->team.size; i++) table_clear(&self->team.members[i].searcher.near);
}

uint64_t solver_nodes(const solver *self) {
    uint64_t nodes = 0;
    for (int i = 0; i < self->team.size; i++) nodes += self->team.members[i].searcher.nodes;
    return nodes;
}

const char *solver_instruction_set(int rank) {
    const surveyor *found = surveyor_ranked(rank);
    return found ? found->name : NULL;
}

void solver_use_instruction_set(solver *self, int rank) {
    const surveyor *found = surveyor_ranked(rank);
    for (int i = 0; found && i < self->team.size; i++)
        self->team.members[i].searcher.survey = found->run;
}

void solver_use_first_plies(solver *self, const uint8_t *records, size_t length, int last_ply) {
    self->book.first_plies = (book_part){records, length};
    self->book.last_first_ply = min(last_ply, BOOK_PLY - 1);
}

void solver_use_ply_12(solver *self, const uint8_t *records, size_t length) {
    self->book.ply_12 = (book_part){records, length};
}

solver_verdict solver_narrow(solver *self, uint64_t mover, uint64_t occupied, int floor,
                             int ceiling, double limit_s, const int *stop) {
    question asked = {unpack(mover), unpack(occupied), {floor, ceiling}, limit_s, stop};
    return team_answer(&self->team, asked);
}

solver_verdict solver_glance(uint64_t mover, uint64_t occupied) {
    searcher idle = {.unwind_to = STOPPED};
    return narrow(&idle, unpack(mover), unpack(occupied), (bounds){-BEST_SCORE, BEST_SCORE});
}
