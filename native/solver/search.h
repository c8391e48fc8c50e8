/* One thread's search. */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "book.h"
#include "children.h"
#include "table.h"

typedef struct searcher {
    table table;
    const book *book;
    uint64_t nodes;
    bool stopped; /* once set, results mean nothing and none is stored */
    bool (*should_stop)(struct searcher *);
    void *team;
} searcher;

/* Decides whether the score is above `bar`. A result above the bar is a lower bound on the score,
 * and any other an upper bound. */
int search(searcher *searcher, const node *at, int bar);

/* Lists the columns of the safe moves, the most promising first, and returns their number. */
int order_moves(const node *at, const children *next, int *columns);

INLINE node child_of(const node *at, const children *next, int column) {
    return (node){at->mover ^ at->occupied, at->occupied | next->move[column],
                  next->threats[column], next->replies[column], at->discs + 1};
}

#endif
