/* Several threads on one question. Each runs the whole search; they share a table, keep out of one
 * another's way, and the first to finish answers for all. */
#ifndef SOLVER_TEAM_H
#define SOLVER_TEAM_H

#include <pthread.h>

#include "root.h"

typedef struct {
    cells mover, occupied;
    bounds window;
    double limit_s;
    const int *stop; /* may be NULL */
} question;

typedef struct {
    searcher searcher;
    pthread_t thread;
    bool started;
} member;

typedef struct {
    member *members; /* the first is the calling thread */
    int size;

    /* For the question in hand. */
    question question;
    double deadline_s;
    uint64_t call_helpers_at; /* a node count of the first member */
    atomic_bool answered;
    solver_verdict verdict;
} team;

/* The team must start out zeroed, and be closed even if this fails. */
bool team_open(team *team, int size, table shared, const book *book);
void team_close(team *team);
solver_verdict team_answer(team *team, question question);

#endif
