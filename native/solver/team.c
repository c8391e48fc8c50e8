#define _POSIX_C_SOURCE 200809L
#include "team.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Most questions are answered before a thread could be started. */
enum { NODES_ALONE = 4096 };

static double now_s(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static bool time_is_up(const team *team) {
    const int *stop = team->question.stop;
    return now_s() >= team->deadline_s || (stop && __atomic_load_n(stop, __ATOMIC_RELAXED));
}

/* Helpers end only once there is an answer, so an unfinished verdict is always the caller's. */
static void *work(void *argument) {
    searcher *searcher = argument;
    team *team = searcher->owner;
    const question *asked = &team->question;
    solver_verdict verdict = narrow(searcher, asked->mover, asked->occupied, asked->window);
    if (!atomic_exchange(&team->answered, true)) team->verdict = verdict;
    return NULL;
}

/* If a thread cannot be started, the others do its share. */
static void call_helpers(team *team) {
    team->call_helpers_at = UINT64_MAX;
    for (member *it = team->members + 1; it < team->members + team->size; it++) {
        it->searcher.unwind_to = RUNNING;
        it->started = pthread_create(&it->thread, NULL, work, &it->searcher) == 0;
    }
}

static bool helper_should_stop(searcher *searcher) {
    team *team = searcher->owner;
    return atomic_load(&team->answered);
}

static bool caller_should_stop(searcher *searcher) {
    team *team = searcher->owner;
    if (searcher->nodes >= team->call_helpers_at) call_helpers(team);
    return atomic_load(&team->answered) || time_is_up(team);
}

solver_verdict team_answer(team *team, question question) {
    searcher *caller = &team->members[0].searcher;
    team->question = question;
    team->deadline_s = now_s() + question.limit_s;
    team->call_helpers_at = caller->nodes + NODES_ALONE;
    atomic_store(&team->answered, false);
    caller->unwind_to = time_is_up(team) ? STOPPED : RUNNING;
    work(caller);
    for (member *it = team->members; it < team->members + team->size; it++) {
        if (it->started) pthread_join(it->thread, NULL);
        it->started = false;
    }
    return team->verdict;
}

bool team_open(team *team, int size, table shared, const book *book) {
    void *memory;
    if (posix_memalign(&memory, _Alignof(member), (size_t)size * sizeof(member))) return false;
    team->members = memset(memory, 0, (size_t)size * sizeof(member));
    team->size = size;
    for (int i = 0; i < size; i++) {
        searcher *searcher = &team->members[i].searcher;
        searcher->survey = surveyor_ranked(0)->run;
        searcher->book = book;
        searcher->shared = shared;
        searcher->should_stop = i ? helper_should_stop : caller_should_stop;
        searcher->owner = team;
        searcher->mate = &team->members[(i + 1) % size].searcher;
        if (!table_open(&searcher->near, NEAR_TABLE_BYTES)) return false;
    }
    return true;
}

void team_close(team *team) {
    for (int i = 0; i < team->size; i++) table_close(&team->members[i].searcher.near);
    free(team->members);
}
