/* Who is joined to what. */
#include "board.h"

/* `along` runs from one of a side's terminals to the other. */
static uint8_t junction(int along, int across) {
    if (along == 0) return DL_START;
    if (along == 5) return DL_END;
    return (uint8_t)(2 + 3 * (along - 1) + across / 2);
}

static dl_link link_of(int side, int socket) {
    int column = socket % 5, row = socket / 5;
    int along = side == DL_BLUE ? column : row, across = side == DL_BLUE ? row : column;
    int rises = (column + row + side) % 2;
    return (dl_link){junction(along, across + rises), junction(along + 1, across + 1 - rises)};
}

static uint8_t leader(const uint8_t *parent, uint8_t member) {
    while (parent[member] != member) member = parent[member];
    return member;
}

bool dl_contract(int side, uint32_t own, dl_link links[DL_SOCKETS]) {
    uint8_t parent[DL_JUNCTIONS];
    for (int i = 0; i < DL_JUNCTIONS; i++) parent[i] = (uint8_t)i;
    for (int socket = 0; socket < DL_SOCKETS; socket++) {
        links[socket] = link_of(side, socket);
        if (!dl_has(own, socket)) continue;
        uint8_t a = leader(parent, links[socket].a), b = leader(parent, links[socket].b);
        parent[a > b ? a : b] = a > b ? b : a;
    }
    for (int socket = 0; socket < DL_SOCKETS; socket++)
        links[socket] = (dl_link){leader(parent, links[socket].a), leader(parent, links[socket].b)};
    return leader(parent, DL_END) == DL_START;
}

uint32_t dl_finishing(int side, uint32_t own, uint32_t other) {
    dl_link links[DL_SOCKETS];
    uint32_t found = 0;
    dl_contract(side, own, links);
    for (int socket = 0; socket < DL_SOCKETS; socket++)
        if (links[socket].a + links[socket].b == DL_START + DL_END) found |= UINT32_C(1) << socket;
    return found & ~other;
}

uint32_t dl_line(int side, uint32_t own) {
    dl_link links[DL_SOCKETS];
    if (!dl_contract(side, own, links)) return 0;

    /* Breadth first, carrying the sockets that lead to each junction. */
    uint32_t path[DL_JUNCTIONS] = {0}, seen = 1u << DL_START;
    int queue[DL_JUNCTIONS] = {DL_START}, length = 1;
    for (int head = 0; head < length; head++) {
        for (int socket = 0; socket < DL_SOCKETS; socket++) {
            dl_link link = link_of(side, socket);
            int here = queue[head], next = link.a + link.b - here;
            if (!dl_has(own, socket) || (link.a != here && link.b != here)) continue;
            if (dl_has(seen, next)) continue;
            seen |= 1u << next;
            path[next] = path[here] | UINT32_C(1) << socket;
            queue[length++] = next;
        }
    }
    return path[DL_END];
}
