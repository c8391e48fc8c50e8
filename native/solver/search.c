#include "search.h"

enum { NODES_PER_POLL = 512 };

/* Searches of fewer plies than this are cheaper to repeat than to fetch from main memory. */
enum { NEAR_PLIES = 18 };

/* A near search of this many nodes is worth the trip to another core's cache. */
enum { NODES_WORTH_SHARING = 24 };

/* Where a cut-off is expected, it nearly always comes from one of this many moves. */
enum { HOPEFUL_MOVES = 2 };

static int search(searcher *searcher, const node *at, int bar);

INLINE uint64_t hash_on_path(const searcher *searcher, int discs) {
    return atomic_load_explicit(&searcher->path[discs].hash, memory_order_relaxed);
}

/* Whether a win that beats the bar, or a loss that misses it, would have to come soon. */
INLINE bool is_near(const node *at, int bar) {
    return CELLS - at->discs - 2 * max(bar, -bar - 1) < NEAR_PLIES;
}

INLINE bool settles(bounds known, int bar) { return known.lower > bar || known.upper <= bar; }

/* Stops if asked to, and drops any position that another thread has finished meanwhile. */
static void poll(searcher *searcher) {
    searcher->next_poll = searcher->nodes + NODES_PER_POLL;
    if (searcher->should_stop(searcher)) searcher->unwind_to = STOPPED;
    for (int discs = 0; searcher->mate != searcher && discs < CELLS && running(searcher); discs++) {
        uint64_t hash = hash_on_path(searcher, discs);
        if (hash && settles(table_find(&searcher->shared, hash), searcher->path[discs].bar))
            searcher->unwind_to = discs;
    }
}

INLINE int search_and_store(searcher *searcher, const node *at, int bar, const table *table,
                            uint64_t hash) {
    uint64_t before = searcher->nodes;
    int score = search(searcher, at, bar);
    bounds found = score > bar ? (bounds){score, BEST_SCORE} : (bounds){-BEST_SCORE, score};
    if (!running(searcher)) return score;
    uint64_t nodes = searcher->nodes - before;
    table_store(table, hash, found, nodes);
    if (table == &searcher->near && nodes >= NODES_WORTH_SHARING)
        for (const struct searcher *it = searcher->mate; it != searcher; it = it->mate)
            table_store(&it->near, hash, found, nodes);
    return score;
}

/* Searches a position that other threads may meet too. */
static int search_shared(searcher *searcher, const node *at, int bar, uint64_t hash) {
    for (;;) {
        bounds known = table_find(&searcher->shared, hash);
        if (settles(known, bar)) return known.lower > bar ? known.lower : known.upper;
        atomic_store_explicit(&searcher->path[at->discs].hash, hash, memory_order_relaxed);
        searcher->path[at->discs].bar = bar;
        int score = search_and_store(searcher, at, bar, &searcher->shared, hash);
        atomic_store_explicit(&searcher->path[at->discs].hash, 0, memory_order_relaxed);
        if (searcher->unwind_to != at->discs) return score;
        searcher->unwind_to = RUNNING;
    }
}

int search_move(searcher *searcher, const node *at, const children *next, int column, int bar,
                bool hopeful) {
    node child = child_of(at, next, column);
    searcher->path[child.discs].expects_cutoff = !hopeful;
    return -search_shared(searcher, &child, -bar - 1, next->hash[column]);
}

INLINE bool a_mate_is_in(const searcher *searcher, int discs, uint64_t hash) {
    for (const struct searcher *it = searcher->mate; it != searcher; it = it->mate)
        if (hash_on_path(it, discs) == hash) return true;
    return false;
}

/* All threads go together into a move that should settle the matter. Any other move that a thread
 * is already at work on waits until last. */
static int search_far(searcher *searcher, const node *at, int bar) {
    children next;
    int best = searcher->survey(at, bar, &searcher->shared, &next);
    int hopes = searcher->path[at->discs].expects_cutoff ? HOPEFUL_MOVES : 0;
    for (unsigned put_off = 0; best <= bar && (next.open || put_off) && running(searcher);) {
        bool fresh = next.open, hopeful = hopes-- > 0;
        int column = take_best(&next, fresh ? &next.open : &put_off);
        if (fresh && !hopeful && a_mate_is_in(searcher, at->discs + 1, next.hash[column]))
            put_off |= 1u << column;
        else
            best = max(best, search_move(searcher, at, &next, column, bar, hopeful));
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
