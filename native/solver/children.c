#include "children.h"

#include "table.h"

void expand(const node *parent, children *out) {
    static const int centrality[COLUMNS] = {0, 2, 4, 6, 5, 3, 1};
    for (cells moves = parent->moves; moves; moves &= moves - 1) {
        int i = column_of(moves);
        cells move = moves & -moves, mine = parent->mover | move;
        cells occupied = parent->occupied | move, key = (occupied ^ mine) + occupied;
        out->move[i] = move;
        out->threats[i] = threats(mine, occupied);
        out->replies[i] = safe_moves(occupied, out->threats[i]);
        out->hash[i] = table_hash(key < mirror(key) ? key : mirror(key));
        out->promise[i] = 8 * count(out->threats[i]) + centrality[i];
    }
}
