/* Closes in on a position's score with a series of yes-or-no searches, and keeps the best move. */
#ifndef SOLVER_ROOT_H
#define SOLVER_ROOT_H

#include "rpi_games.h"
#include "search.h"

/* Goes on until the score is exact, or known to lie at or beyond an end of `window`, or the
 * searcher is stopped. */
solver_verdict narrow(searcher *searcher, cells mover, cells occupied, bounds window);

#endif
