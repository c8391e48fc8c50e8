#include "book.h"

#include "rpi_games.h"

enum { RECORD_BYTES = 5 };

/* Column by column from the bottom: 10 for a disc of the side that began, 11 for one of the other,
 * and 0 to end the column. Twelve discs and a last 0 fill 32 bits. */
static int32_t encode(cells mover, cells occupied) {
    cells second_player = count(occupied) % 2 ? mover : mover ^ occupied;
    uint32_t code = 0;
    for (int column = 0; column < COLUMNS; column++) {
        for (cells cell = (cells)1 << ACROSS * column; cell & occupied; cell <<= 1)
            code = code << 2 | (cell & second_player ? 3 : 2);
        code <<= 1;
    }
    return (int32_t)(code << 1);
}

int32_t solver_book_code(uint64_t mover, uint64_t occupied) {
    return encode(unpack(mover), unpack(occupied));
}

static const uint8_t *bisect(const book_part *part, int32_t code) {
    for (size_t low = 0, high = part->length; low < high;) {
        size_t middle = (low + high) / 2;
        const uint8_t *at = part->records + middle * RECORD_BYTES;
        int32_t found = (int32_t)((uint32_t)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3]);
        if (found == code) return at;
        if (found < code)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static int score_of_distance(int distance) {
    /* A win on the 30th ply from here, the grid's last, is stored as 70 and scores 1. */
    return distance > 0 ? (distance - 68) / 2 : distance < 0 ? (distance + 68) / 2 : 0;
}

bool book_find(const book *book, cells mover, cells occupied, int *score) {
    /* The code spells out every disc, so a grid that no game reaches is simply not found. */
    bool twelve = count(occupied) == BOOK_PLY;
    const book_part *part = twelve ? &book->ply_12 : &book->first_plies;
    const uint8_t *record = bisect(part, encode(mover, occupied));
    if (!record) record = bisect(part, encode(mirror(mover), mirror(occupied)));
    if (!record) return false;
    int value = (int8_t)record[RECORD_BYTES - 1];
    *score = twelve ? score_of_distance(value) : value;
    return true;
}
