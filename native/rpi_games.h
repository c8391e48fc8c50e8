/* All that Python may call. cffi reads this file too, so it holds plain declarations only. */
#ifndef RPI_GAMES_H
#define RPI_GAMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Dual Line ---- */

/* A set of sockets has bit 5 * row + column for each, from JE at the top left. `own` holds the
 * pegs of `side` and `other` the opponent's. */
enum { DL_BLUE, DL_RED };

/* The sockets of a shortest finished line of `side`, or 0. */
uint32_t dl_line(int side, uint32_t own);

/* The free sockets where one more peg would finish a line of `side`. */
uint32_t dl_finishing(int side, uint32_t own, uint32_t other);

/* Writes the share of the applied voltage across each of the 25 sockets, correctly rounded, so
 * equal voltages are equal doubles. Returns the free sockets that tie for the highest. */
uint32_t dl_volts(uint32_t blue, uint32_t red, double *volts);

/* The free sockets with which `side`, to move, wins by force. */
uint32_t dl_winning(int side, uint32_t own, uint32_t other);

/* ---- Connect 4: the original's look-ahead ---- */

/* A win on the nth ply from now is worth LOOKAHEAD_WIN - n, which is above any evaluation. */
enum { LOOKAHEAD_WIN = 10000 };

/* Writes the minimax value, `depth` plies deep, of each open column of an unfinished game into
 * values[0..6]. Returns the number of positions visited, or 0 if memory ran out or *stop was set
 * (`stop` may be NULL). */
uint64_t lookahead_values(uint64_t mover, uint64_t occupied, int depth, const int *stop,
                          int *values);

/* ---- Connect 4: the solver ---- */

/* A position is the mover's discs and all the discs, a cell being bit 7 * column + row. Scores are
 * Pons's, for the mover. One thread at a time may use a solver. */
typedef struct solver solver;

typedef struct {
    int lower, upper; /* the score lies between them */
    int column;       /* the best move so far, from 1, or 0 if the game is over */
} solver_verdict;

/* NULL if there is not enough memory. */
solver *solver_new(size_t table_bytes, int threads);
void solver_free(solver *self);
void solver_clear(solver *self);
uint64_t solver_nodes(const solver *self);

/* The names of the instruction sets that this processor has, by rank from the fastest, which is the
 * one in use unless another is chosen. NULL after the last. */
const char *solver_instruction_set(int rank);
void solver_use_instruction_set(solver *self, int rank);

/* The records of the opening book, which must outlive the solver, and the code that sorts them. */
void solver_use_first_plies(solver *self, const uint8_t *records, size_t length, int last_ply);
void solver_use_ply_12(solver *self, const uint8_t *records, size_t length);
int32_t solver_book_code(uint64_t mover, uint64_t occupied);

/* Searches until the score is exact, at most `floor` or at least `ceiling`, or until time
 * is up or `*stop`, if given, is set. */
solver_verdict solver_narrow(solver *self, uint64_t mover, uint64_t occupied, int floor,
                             int ceiling, double limit_s, const int *stop);
/* What can be said without searching. */
solver_verdict solver_glance(uint64_t mover, uint64_t occupied);

#endif
