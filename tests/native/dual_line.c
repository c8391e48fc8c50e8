/* Plays seeded random games of Dual Line, checks that the C core agrees with itself at every move,
 * and prints a digest of its answers, which must be the same on every processor. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "rpi_games.h"

enum { GAMES = 300, SOCKETS = 25, CENTRE = 12 };

static uint32_t digest, chance = 1;

static void note(uint32_t answer) { digest = (digest ^ answer) * UINT32_C(16777619); }

static void require(bool holds, const char *what) {
    if (holds) return;
    printf("dual line: wrong: %s\n", what);
    exit(1);
}

static uint32_t any_free(uint32_t taken) {
    for (;;) {
        chance = chance * UINT32_C(1664525) + UINT32_C(1013904223);
        uint32_t peg = UINT32_C(1) << (chance >> 16) % SOCKETS;
        if (!(peg & taken)) return peg;
    }
}

static void play(int side) {
    uint32_t pegs[2] = {0, 0};
    double volts[SOCKETS];
    for (; !dl_line(!side, pegs[!side]); side = !side) {
        uint32_t ties = dl_volts(pegs[DL_BLUE], pegs[DL_RED], volts);
        uint32_t winning = dl_winning(side, pegs[side], pegs[!side]);
        uint32_t finishing = dl_finishing(side, pegs[side], pegs[!side]);
        require(ties != 0, "an unfinished board carries current");
        note(ties), note(winning), note(finishing);
        for (int i = 0; i < SOCKETS; i++) note((uint32_t)(volts[i] * 1073741824.0));

        uint32_t peg = any_free(pegs[0] | pegs[1]);
        pegs[side] |= peg;
        require(!(peg & finishing) == !dl_line(side, pegs[side]), "a finishing peg makes a line");
        require(!(peg & winning) == !!dl_winning(!side, pegs[!side], pegs[side]),
                "a move wins exactly when no reply does");
    }
    require(dl_volts(pegs[DL_BLUE], pegs[DL_RED], volts) == 0, "a finished board has no ties");
    note(dl_line(!side, pegs[!side]));
}

int main(void) {
    double volts[SOCKETS];
    require(dl_volts(0, 0, volts) == UINT32_C(1) << CENTRE, "the machine opens in the centre");
    printf("dual line: centre %.17g, winning openings %07" PRIx32 "\n", volts[CENTRE],
           dl_winning(DL_BLUE, 0, 0));
    for (int game = 0; game < GAMES; game++) play(game % 2);
    printf("dual line: digest of %d games %08" PRIx32 "\n", GAMES, digest);
    require(digest == UINT32_C(0x86cad3f0), "the digest");
    return 0;
}
