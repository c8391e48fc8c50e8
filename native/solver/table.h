/* What is known about positions met before. Threads may share a table.
 *
 * An entry is one 64-bit word, read and written whole, so a race can lose an entry but never mix
 * two:
 *
 *     | effort: 6 | upper bound: 6 | lower bound: 6 | the hash's low 46 bits |
 *
 * The hash is a one-to-one scramble of the 56-bit key. Its top bits choose the bucket and the entry
 * holds the rest, so no two keys can be confused. */
#ifndef SOLVER_TABLE_H
#define SOLVER_TABLE_H

#include <stdatomic.h>
#include <stddef.h>

#include "board.h"

enum { BUCKET_ENTRIES = 2, TAG_BITS = 46, FIELD_BITS = 6, SCORE_BIAS = 32 };
#define TAG_MASK ((UINT64_C(1) << TAG_BITS) - 1)
#define FIELD_MASK ((1 << FIELD_BITS) - 1)

typedef struct {
    _Atomic uint64_t entries[BUCKET_ENTRIES];
} bucket;

typedef struct {
    bucket *buckets;
    uint32_t length;
} table;

typedef struct {
    int lower, upper;
} bounds;

/* With this many buckets, hashes that differ only above the tag never share one. */
#define MIN_TABLE_BYTES (sizeof(bucket) << (BOARD_BITS - TAG_BITS))

bool table_open(table *table, size_t bytes);
void table_close(table *table);
void table_clear(table *table);

/* The key has the mover's discs and a bit on top of each column. Mirror images share one. An odd
 * multiplier maps keys to hashes one to one, and none of them to 0. */
INLINE uint64_t table_hash(cells mover, cells occupied) {
    uint64_t key = mover + occupied + BOTTOM_ROW;
    key = key < mirror(key) ? key : mirror(key);
    return key * UINT64_C(0x9E3779B97F4A7D) & ((UINT64_C(1) << BOARD_BITS) - 1);
}

INLINE bucket *table_bucket(const table *table, uint64_t hash) {
    return &table->buckets[(uint64_t)(uint32_t)(hash >> (BOARD_BITS - 32)) * table->length >> 32];
}

INLINE bounds entry_bounds(uint64_t entry) {
    /* Stored so that an empty entry reads as bounds that say nothing. */
    return (bounds){(int)(entry >> TAG_BITS & FIELD_MASK) - SCORE_BIAS,
                    SCORE_BIAS - (int)(entry >> (TAG_BITS + FIELD_BITS) & FIELD_MASK)};
}

INLINE bounds table_find(const table *table, uint64_t hash) {
    bucket *bucket = table_bucket(table, hash);
    uint64_t found = 0;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t entry = atomic_load_explicit(&bucket->entries[i], memory_order_relaxed);
        found = (entry ^ hash) & TAG_MASK ? found : entry;
    }
    return entry_bounds(found);
}

/* Adds to what is known of the position, or else replaces the entry that cost the fewest nodes. */
INLINE void table_store(const table *table, uint64_t hash, bounds known, uint64_t nodes) {
    bucket *bucket = table_bucket(table, hash);
    uint64_t cheapest = UINT64_MAX, effort = 64 - (uint64_t)__builtin_clzll(nodes | 1);
    int slot = 0;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t entry = atomic_load_explicit(&bucket->entries[i], memory_order_relaxed);
        if (!((entry ^ hash) & TAG_MASK)) {
            bounds old = entry_bounds(entry);
            known = (bounds){max(known.lower, old.lower), min(known.upper, old.upper)};
            effort = (uint64_t)max((int)effort, (int)(entry >> (TAG_BITS + 2 * FIELD_BITS)));
            slot = i;
            break;
        }
        slot = entry < cheapest ? i : slot;
        cheapest = entry < cheapest ? entry : cheapest;
    }
    uint64_t fields = (effort << FIELD_BITS | (uint64_t)(SCORE_BIAS - known.upper)) << FIELD_BITS |
                      (uint64_t)(known.lower + SCORE_BIAS);
    atomic_store_explicit(&bucket->entries[slot], fields << TAG_BITS | (hash & TAG_MASK),
                          memory_order_relaxed);
}

#endif
