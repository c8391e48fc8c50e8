#include "survey.h"

#include "order.h"
#include "pairing.h"

/* Returns whether some move leaves the opponent without a safe reply. */
INLINE bool find_threats(const node *at, children *restrict next, bool wide) {
    cells winning = 0;
    EACH_LANE(i, at, wide) {
        cells move = at->moves & lane_cells[i], occupied = at->occupied | move;
        next->move[i] = move;
        next->threats[i] = threats(at->mover | move, occupied);
        next->replies[i] = safe_moves(occupied, next->threats[i]);
        winning |= move & all_if(!next->replies[i]);
    }
    return winning;
}

/* The most that a move is sure of by pairing. */
INLINE int best_pairing(const node *at, const children *next, bool wide) {
    cells working = 0, follower[LANES], never_filled[LANES];
    EACH_LANE(i, at, wide) {
        cells move = next->move[i];
        pairing plan =
            pair_up(at->mover | move, at->occupied | move, next->threats[i], !(at->discs & 1));
        follower[i] = plan.follower;
        never_filled[i] = plan.never_filled;
        working |= move & all_if(!plan.leader_lines);
    }
    int best = -BEST_SCORE;
    for (; working; working &= working - 1) {
        int i = column_of(working);
        best = max(best, pairing_score(follower[i], never_filled[i]));
    }
    return best;
}

/* Lanes without a move all get the hash 0, whose bucket therefore stays in the cache. */
INLINE void find_hashes(const node *at, children *restrict next, bool wide) {
    EACH_LANE(i, at, wide) {
        cells move = next->move[i];
        next->hash[i] = table_hash(at->mover ^ at->occupied, at->occupied | move) & all_if(move);
    }
}

/* The answer of a survey, from what the table holds on the children. It has no branch that depends
 * on an entry, so that all the fetches from memory overlap. */
INLINE int look_up(const node *at, int bar, const table *table, children *next, bool wide) {
    int sure = -BEST_SCORE, settled = -BEST_SCORE;
    unsigned open = 0;
    EACH_LANE(i, at, wide) __builtin_prefetch(table_bucket(table, next->hash[i]));
    EACH_LANE(i, at, wide) {
        if (i == COLUMNS) break;
        bounds child = table_find(table, next->hash[i]);
        int in_doubt = -child.lower > bar;
        sure = max(sure, -child.upper);
        settled = max(settled, -child.lower - in_doubt * 2 * SCORE_BIAS);
        open |= (unsigned)(in_doubt & (next->move[i] != 0)) << i;
    }
    next->open = open;
    return sure > bar ? sure : settled;
}

/* The cheapest tests come first. */
INLINE int survey_lanes(const node *at, int bar, const table *table, children *next, bool wide) {
    next->open = 0;
    if (find_threats(at, next, wide)) return win_score(at->discs + 2);
    if (win_score(at->discs + 4) <= bar) return win_score(at->discs + 4);
    int score = best_pairing(at, next, wide);
    if (score > bar) return score;
    find_hashes(at, next, wide);
    score = look_up(at, bar, table, next, wide);
    if (score <= bar && next->open & (next->open - 1)) rank_moves(at, bar, next, wide);
    return score;
}

static int survey_portable(const node *at, int bar, const table *table, children *next) {
    return survey_lanes(at, bar, table, next, false);
}

#ifdef __x86_64__
/* A forced move is not worth a vector. */
INLINE int survey_wide(const node *at, int bar, const table *table, children *next) {
    return at->moves & (at->moves - 1) ? survey_lanes(at, bar, table, next, true)
                                       : survey_lanes(at, bar, table, next, false);
}

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define AVX512 __attribute__((target("avx512vl,avx512bw,avx512dq,avx512vpopcntdq,bmi,bmi2,popcnt")))

AVX2 static int survey_avx2(const node *at, int bar, const table *table, children *next) {
    return survey_wide(at, bar, table, next);
}

AVX512 static int survey_avx512(const node *at, int bar, const table *table, children *next) {
    return survey_wide(at, bar, table, next);
}
#endif

const surveyor *surveyor_ranked(int rank) {
    static const surveyor portable = {"portable", survey_portable};
#ifdef __x86_64__
#define HAS __builtin_cpu_supports
    static const surveyor avx2 = {"avx2", survey_avx2}, avx512 = {"avx512", survey_avx512};
    bool has_avx2 = HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("popcnt");
    bool has_avx512 =
        HAS("avx512vl") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vpopcntdq");
    if (has_avx2 && has_avx512 && rank-- == 0) return &avx512;
    if (has_avx2 && rank-- == 0) return &avx2;
#endif
    return rank == 0 ? &portable : NULL;
}

void list_children(const node *at, children *next) {
    find_threats(at, next, false);
    find_hashes(at, next, false);
    rank_moves(at, 0, next, false);
    next->open = 0;
    EACH_LANE(i, at, false) next->open |= 1u << i;
}
