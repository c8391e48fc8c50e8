/* One thread's yes-or-no search: is the score above a bar?
 *
 * A result above the bar is a lower bound on the score, and any other an upper bound. */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "book.h"
#include "survey.h"

enum { NEAR_TABLE_BYTES = 256 << 10 };
enum { RUNNING = CELLS + 1, STOPPED = -1 };

typedef struct searcher {
    survey *survey;
    const book *book;
    table shared;
    table near; /* its own, small enough for the cache, for positions close to the horizon */
    bool (*should_stop)(struct searcher *);
    void *owner;
    struct searcher *mate; /* the threads form a ring; one alone is its own mate */

    /* Mates read the fields above, so those that keep changing begin a new cache line. */
    _Alignas(64) uint64_t nodes;
    uint64_t next_poll;

    /* While it is not RUNNING, results mean nothing and none is stored. It is STOPPED for good, or
     * the number of discs in a position on the path that another thread has settled. */
    int unwind_to;
    struct {
        _Alignas(64) _Atomic uint64_t hash; /* 0 if the position is not in the shared table */
        int bar;
        bool expects_cutoff; /* one of its first moves should beat the bar */
    } path[CELLS];
} searcher;

INLINE bool running(const searcher *searcher) { return searcher->unwind_to == RUNNING; }

/* Tests the score of one move against the bar. `hopeful` says that it is expected to beat it. */
int search_move(searcher *searcher, const node *at, const children *next, int column, int bar,
                bool hopeful);

#endif
