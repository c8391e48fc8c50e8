/* All that Python may call. cffi reads this file too, so it holds plain declarations only. */
#ifndef RPI_GAMES_H
#define RPI_GAMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Dual Line ---- */

/* ---- Connect 4: the original's look-ahead ---- */

/* ---- Connect 4: the solver ---- */

#endif
