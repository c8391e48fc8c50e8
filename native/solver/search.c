#include "search.h"

enum { NODES_PER_POLL = 512 };

/* Searches of fewer plies than this are cheaper to repeat than to fetch from main memory. */
enum { NEAR_PLIES = 18 };

static int search(searcher *searcher, const node *at, int bar);

/* Whether a win that beats the bar, or a loss that misses it, would have to come soon. */
INLINE bool is_near(const node *at, int bar) {
    return CELLS - at->discs - 2 * max(bar, -bar - 1) < NEAR_PLIES;
}

INLINE bool settles(bounds known, int bar) { return known.lower > bar || known.upper <= bar; }

/* Stops if asked to, and drops any position that another thread has finished meanwhile. */
static void poll(searcher *searcher) {
    searcher->next_poll = searcher->nodes + NODES_PER_POLL;
    if (searcher->should_stop(searcher)) searcher->unwind_to = STOPPED;
    for (int discs = 0; searcher->claims && discs < CELLS && running(searcher); discs++) {
        uint64_t hash = searcher->path[discs].hash;
        if (hash && settles(table_find(&searcher->shared, hash), searcher->path[discs].bar))
            searcher->unwind_to = discs;
    }
}

INLINE int search_and_store(searcher *searcher, const node *at, int bar, const table *table,
                            uint64_t hash) {
    uint64_t before = searcher->nodes;
    int score = search(searcher, at, bar);
    bounds found = score > bar ? (bounds){score, BEST_SCORE} : (bounds){-BEST_SCORE, score};
    if (running(searcher)) table_store(table, hash, found, searcher->nodes - before);
    return score;
}

/* Searches a position that other threads may meet too. */
static int search_shared(searcher *searcher, const node *at, int bar, uint64_t hash) {
    for (;;) {
        bounds known = table_find(&searcher->shared, hash);
        if (settles(known, bar)) return known.lower > bar ? known.lower : known.upper;
        searcher->path[at->discs].hash = hash;
        searcher->path[at->discs].bar = bar;
        _Atomic uint64_t *claim = searcher->claims ? &searcher->claims[hash % CLAIMS] : NULL;
        if (claim) atomic_store_explicit(claim, hash, memory_order_relaxed);
        int score = search_and_store(searcher, at, bar, &searcher->shared, hash);
        if (claim) atomic_store_explicit(claim, 0, memory_order_relaxed);
        searcher->path[at->discs].hash = 0;
        if (searcher->unwind_to != at->discs) return score;
        searcher->unwind_to = RUNNING;
    }
}

int search_move(searcher *searcher, const node *at, const children *next, int column, int bar) {
    node child = child_of(at, next, column);
    return -search_shared(searcher, &child, -bar - 1, next->hash[column]);
}

INLINE bool is_claimed(const searcher *searcher, uint64_t hash) {
    return searcher->claims &&
           atomic_load_explicit(&searcher->claims[hash % CLAIMS], memory_order_relaxed) == hash;
}

/* The first move often settles the matter, so all threads go into it together. After that, a move
 * that another thread is at work on waits until last. */
static int search_far(searcher *searcher, const node *at, int bar) {
    children next;
    int best = searcher->survey(at, bar, &searcher->shared, &next);
    unsigned put_off = 0;
    for (bool first = true; best <= bar && (next.open || put_off) && running(searcher);) {
        bool fresh = next.open;
        int column = take_best(&next, fresh ? &next.open : &put_off);
        if (fresh && !first && is_claimed(searcher, next.hash[column]))
            put_off |= 1u << column;
        else
            best = max(best, search_move(searcher, at, &next, column, bar));
        first = false;
    }
    return best;
}

INLINE int search_near(searcher *searcher, const node *at, int bar) {
    children next;
    int best = searcher->survey(at, bar, &searcher->near, &next);
    while (best <= bar && next.open && running(searcher)) {
        int column = take_best(&next, &next.open);
        node child = child_of(at, &next, column);
        int score =
            search_and_store(searcher, &child, -bar - 1, &searcher->near, next.hash[column]);
        best = max(best, -score);
    }
    return best;
}

static int search(searcher *searcher, const node *at, int bar) {
    if (at->discs >= CELLS - 2) return 0; /* neither side can win with its last disc */
    int score = -win_score(at->discs + 3);
    if (score > bar) return score;
    if (book_covers(searcher->book, at->discs) &&
        book_find(searcher->book, at->mover, at->occupied, &score))
        return score;
    if (++searcher->nodes >= searcher->next_poll) poll(searcher);
    return is_near(at, bar) ? search_near(searcher, at, bar) : search_far(searcher, at, bar);
}
