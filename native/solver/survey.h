/* Looks at all of a position's children before any is searched. Most of the time goes here. */
#ifndef SOLVER_SURVEY_H
#define SOLVER_SURVEY_H

#include "node.h"
#include "table.h"

/* If a child settles that the score is above `bar`, returns that lower bound. Otherwise returns the
 * most that the moves outside `next->open` can score, and ranks those in it. */
typedef int survey(const node *at, int bar, const table *table, children *next);

typedef struct {
    const char *name;
    survey *run;
} surveyor;

/* The versions that this processor can run, by rank from the fastest. NULL after the last, which is
 * plain C. They all search the same nodes. */
const surveyor *surveyor_ranked(int rank);

/* Fills in every child and takes no short cut. */
void list_children(const node *at, children *next);

#endif
