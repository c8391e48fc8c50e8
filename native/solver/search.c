#include "search.h"

enum { NODES_PER_POLL = 1024 };

int order_moves(const node *at, const children *next, int *columns) {
    int length = 0;
    for (cells moves = at->moves; moves; moves &= moves - 1) {
        int column = column_of(moves), i = length++;
        for (; i && next->promise[columns[i - 1]] < next->promise[column]; i--)
            columns[i] = columns[i - 1];
        columns[i] = column;
    }
    return length;
}

int search(searcher *searcher, const node *at, int bar) {
    int floor = -win_score(at->discs + 3), score, columns[COLUMNS];
    if (at->discs >= CELLS - 2) return 0;
    if (floor > bar) return floor;
    if (book_covers(searcher->book, at->discs) &&
        book_find(searcher->book, at->mover, at->occupied, &score))
        return score;
    if (++searcher->nodes % NODES_PER_POLL == 0) searcher->stopped = searcher->should_stop(searcher);
    children next;
    expand(at, &next);
    int length = order_moves(at, &next, columns), best = -BEST_SCORE;
    for (int i = 0; i < length; i++) {
        if (!next.replies[columns[i]]) return win_score(at->discs + 2);
        __builtin_prefetch(table_bucket(&searcher->table, next.hash[columns[i]]));
    }
    if (win_score(at->discs + 4) <= bar) return win_score(at->discs + 4);
    bounds known[COLUMNS];
    for (int i = 0; i < length; i++) {
        known[i] = table_find(&searcher->table, next.hash[columns[i]]);
        if (-known[i].upper > bar) return -known[i].upper;
    }
    for (int i = 0; i < length && best <= bar; i++) {
        score = known[i].lower;
        if (-score > bar) {
            node child = child_of(at, &next, columns[i]);
            uint64_t before = searcher->nodes;
            score = search(searcher, &child, -bar - 1);
            if (searcher->stopped) return 0;
            bounds found = -score > bar ? (bounds){-BEST_SCORE, score} : (bounds){score, BEST_SCORE};
            table_store(&searcher->table, next.hash[columns[i]], found, searcher->nodes - before);
        }
        best = max(best, -score);
    }
    return best;
}
