/* Perfect play without a game tree.
 *
 * By Lehman's theorem, a side wins moving second exactly when two disjoint trees of free sockets
 * span some set of junctions that holds both its terminals. That is so exactly when, with as many
 * sockets as possible packed into two forests, a link between the terminals would fit in neither,
 * however they were rearranged.
 *
 * The pebble game of Lee and Streinu does the packing. Each junction has two pebbles. A link
 * fits if three can be gathered on its ends; it then uses one up, and points away from the junction
 * that paid. A pebble is fetched along such links by turning them round. */
#include "board.h"

typedef struct {
    uint8_t spent[DL_JUNCTIONS];
    uint8_t target[DL_JUNCTIONS][2];
} packing;

static void point(packing *p, int from, int to) { p->target[from][p->spent[from]++] = (uint8_t)to; }

/* Frees one of this junction's pebbles, taking none from the junctions already seen. */
static bool fetch(packing *p, int junction, uint32_t *seen) {
    for (int i = 0; i < p->spent[junction]; i++) {
        int next = p->target[junction][i];
        if (dl_has(*seen, next)) continue;
        *seen |= 1u << next;
        if (p->spent[next] == 2 && !fetch(p, next, seen)) continue;
        p->target[junction][i] = p->target[junction][--p->spent[junction]];
        point(p, next, junction);
        return true;
    }
    return false;
}

static bool pack(packing *p, int a, int b) {
    if (a == b) return false;
    while (p->spent[a] + p->spent[b] > 1) {
        uint32_t seen = 1u << a | 1u << b;
        if (!fetch(p, a, &seen) && !fetch(p, b, &seen)) return false;
    }
    point(p, a, b);
    return true;
}

static bool wins_moving_second(int side, uint32_t own, uint32_t other) {
    dl_link links[DL_SOCKETS];
    packing p = {{0}, {{0}}};
    if (dl_contract(side, own, links)) return true;
    for (int socket = 0; socket < DL_SOCKETS; socket++)
        if (!dl_has(other, socket)) pack(&p, links[socket].a, links[socket].b);
    return !pack(&p, DL_START, DL_END);
}

uint32_t dl_winning(int side, uint32_t own, uint32_t other) {
    uint32_t winning = 0;
    for (int socket = 0; socket < DL_SOCKETS; socket++) {
        uint32_t peg = UINT32_C(1) << socket;
        if (!(peg & (own | other)) && wins_moving_second(side, own | peg, other)) winning |= peg;
    }
    return winning;
}
