/* All that Python may call. cffi reads this file too, so it holds plain declarations only. */
#ifndef RPI_GAMES_H
#define RPI_GAMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Dual Line ---- */

/* ---- Connect 4: the original's look-ahead ---- */

/* ---- Connect 4: the solver ---- */

/* A position is the mover's discs and all the discs, a cell being bit 7 * column + row. Scores are
 * Pons's, for the mover. One thread at a time may use a solver. */
typedef struct solver solver;

typedef struct {
    int lower, upper; /* the score lies between them */
    int column;       /* the best move so far, from 1; it reaches `lower` if that is no loss */
} solver_verdict;

/* NULL if there is not enough memory. The table takes at least 1 kB. */
solver *solver_new(size_t table_bytes, int threads);
void solver_free(solver *self);
void solver_clear(solver *self);
uint64_t solver_nodes(const solver *self);

/* The records of the opening book, which must outlive the solver, and the code that sorts them. */
void solver_use_first_plies(solver *self, const uint8_t *records, size_t length, int last_ply);
void solver_use_ply_12(solver *self, const uint8_t *records, size_t length);
int32_t solver_book_code(uint64_t mover, uint64_t occupied);

/* Searches an unfinished game until its score is exact, at most `floor` or at least `ceiling`, or
 * until time is up or `*stop`, if given, is set. */
solver_verdict solver_narrow(solver *self, uint64_t mover, uint64_t occupied, int floor, int ceiling,
                             double limit_s, const int *stop);
/* What can be said without searching. */
solver_verdict solver_glance(uint64_t mover, uint64_t occupied);

#endif
