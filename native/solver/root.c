#include "root.h"

/* How far ahead the first two searches look for a quick end, in moves of one side. */
enum { QUICK_MOVES = 7 };

typedef struct {
    node at;
    children next;
    int columns[COLUMNS], length; /* the safe moves; the first is proved to reach `score.lower` */
    int ceiling[COLUMNS];         /* by column: no move scores more than its ceiling */
    bounds score;
} root;

static void promote(root *root, int index) {
    int column = root->columns[index];
    for (; index; index--) root->columns[index] = root->columns[index - 1];
    root->columns[0] = column;
}

/* Finds out whether the score is above `bar`, and tightens one bound. */
static void test(searcher *searcher, root *root, int bar) {
    int upper = -BEST_SCORE;
    for (int i = 0; i < root->length; i++) {
        int column = root->columns[i];
        if (root->ceiling[column] > bar) {
            int score = search_move(searcher, &root->at, &root->next, column, bar, i == 0);
            if (!running(searcher)) return;
            if (score > bar) {
                root->score.lower = score;
                promote(root, i);
                return;
            }
            root->ceiling[column] = score;
        }
        upper = max(upper, root->ceiling[column]);
    }
    root->score.upper = upper;
}

/* A short win or loss is cheap to find. After that the result comes first, and then its distance,
 * outward from a draw. */
static int next_bar(bounds open, int discs) {
    int quick = max(win_score(discs) - QUICK_MOVES, 1);
    if (open.upper > quick) return max(quick, open.lower);
    if (open.lower < -quick) return min(-quick - 1, open.upper - 1);
    return open.lower >= 0 ? open.lower : min(open.upper - 1, 0);
}

/* The move that reaches the lower bound, unless it is known to lose and another may not. */
static int best_column(const root *root) {
    for (int i = 0; i < root->length; i++)
        if (root->ceiling[root->columns[i]] >= 0) return root->columns[i];
    return root->columns[0];
}

static solver_verdict exactly(int score, cells moves) {
    return (solver_verdict){score, score, column_of(moves) + 1};
}

solver_verdict narrow(searcher *searcher, cells mover, cells occupied, bounds window) {
    if (occupied == GRID || has_line(mover) || has_line(mover ^ occupied))
        return (solver_verdict){0, 0, 0};
    root root = {.at = node_of(mover, occupied)};
    int discs = root.at.discs;
    cells legal = playable(occupied);
    cells wins = root.at.threats & legal, blocks = root.at.enemy_threats & legal;
    if (wins) return exactly(win_score(discs), wins);
    if (!root.at.moves) return exactly(-win_score(discs + 1), blocks ? blocks : legal);
    if (discs >= CELLS - 2) return exactly(0, root.at.moves);

    list_children(&root.at, &root.next);
    root.score = (bounds){-win_score(discs + 3), win_score(discs + 4)};
    while (root.next.open) {
        int column = take_best(&root.next, &root.next.open);
        if (!root.next.replies[column])
            return exactly(win_score(discs + 2), root.next.move[column]);
        root.columns[root.length++] = column;
        root.ceiling[column] = root.score.upper;
    }
    while (running(searcher)) {
        bounds open = {max(root.score.lower, window.lower), min(root.score.upper, window.upper)};
        if (open.lower >= open.upper) break;
        test(searcher, &root, next_bar(open, discs));
    }
    return (solver_verdict){root.score.lower, root.score.upper, best_column(&root) + 1};
}
