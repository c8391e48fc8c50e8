/* The Dual Line board as a graph, once for each side.
 *
 * Junctions are the points (x, y) with 0 <= x, y <= 5. A socket lies in the middle of four of
 * them: BLUE's line through it joins the two where x + y is even, RED's the other two. A side's
 * junctions along each of its edges count as one, which leaves two terminals and twelve others. */
#ifndef DUAL_LINE_BOARD_H
#define DUAL_LINE_BOARD_H

#include "rpi_games.h"

enum { DL_SOCKETS = 25, DL_CENTRE = 12, DL_JUNCTIONS = 14, DL_START = 0, DL_END = 1 };

#define DL_ALL ((UINT32_C(1) << DL_SOCKETS) - 1)

typedef struct {
    uint8_t a, b;
} dl_link;

/* Each socket as the two junctions it joins once `own` has shorted its sockets. Junctions that
 * are shorted together take the lowest of their numbers, so the terminals keep theirs. Returns
 * whether the terminals are shorted too. */
bool dl_contract(int side, uint32_t own, dl_link links[DL_SOCKETS]);

static inline bool dl_has(uint32_t set, int member) { return set >> member & 1; }

#endif
