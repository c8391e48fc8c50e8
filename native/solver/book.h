/* Exact scores of early positions, from sorted five-byte records: a position's code as a big-endian
 * signed number, then a signed byte. The ply-12 file is Markus Thill's. */
#ifndef SOLVER_BOOK_H
#define SOLVER_BOOK_H

#include <stddef.h>

#include "board.h"

enum { BOOK_PLY = 12 };

typedef struct {
    const uint8_t *records;
    size_t length;
} book_part;

typedef struct {
    book_part first_plies; /* every position of up to `last_first_ply` discs; the byte is a score */
    book_part ply_12;      /* the byte is 100 less the plies to the end, negative for a loss */
    int last_first_ply;
} book;

INLINE bool book_covers(const book *book, int discs) {
    return discs == BOOK_PLY ? book->ply_12.length
                             : discs <= book->last_first_ply && book->first_plies.length;
}

/* Whether the position is in the book, and if so its score. */
bool book_find(const book *book, cells mover, cells occupied, int *score);

#endif
