/* The resistor network, solved exactly with floating point.
 *
 * With whole conductances, every potential is a whole number over the network's determinant
 * (Cramer's rule), and that is below 2^37 on this board. The star-mesh transform only adds,
 * multiplies and divides positive numbers, so nothing cancels, and potential times determinant
 * comes out far closer than a half to its whole number. Rounding gives it exactly, and ties are
 * then a comparison of integers. */
#include <assert.h>

#include "board.h"

/* 2.2 k and 3.3 k, in units of 1 / 6.6 k. */
enum { CONDUCTANCE = 3, CENTRE_CONDUCTANCE = 2 };

/* mesh[i][j], j < i, is the conductance between two junctions. */
typedef double mesh_t[DL_JUNCTIONS][DL_JUNCTIONS];

static void wire(mesh_t mesh, const dl_link *links, uint32_t free_sockets) {
    for (int socket = 0; socket < DL_SOCKETS; socket++) {
        int a = links[socket].a, b = links[socket].b;
        if (!dl_has(free_sockets, socket) || a == b) continue;
        int conductance = socket == DL_CENTRE ? CENTRE_CONDUCTANCE : CONDUCTANCE;
        mesh[a > b ? a : b][a > b ? b : a] += conductance;
    }
}

/* Replaces each inner junction's star by a mesh among the lower ones, leaving in its row the
 * weight that each of them has in its potential. Returns the determinant. */
static double eliminate(mesh_t mesh) {
    double determinant = 1;
    for (int k = DL_JUNCTIONS - 1; k > DL_END; k--) {
        double total = 0;
        for (int i = 0; i < k; i++) total += mesh[k][i];
        if (total == 0) continue; /* shorted to another, or cut off from both terminals */
        determinant *= total;
        for (int i = k - 1; i >= 0; i--) {
            if (mesh[k][i] == 0) continue;
            mesh[k][i] /= total;
            for (int j = 0; j < i; j++) mesh[i][j] += mesh[k][i] * mesh[k][j];
        }
    }
    return determinant;
}

static int64_t whole(double value) {
    int64_t rounded = (int64_t)(value + 0.5);
    assert(value - (double)rounded < 0.01 && (double)rounded - value < 0.01);
    return rounded;
}

/* Writes the potentials with DL_START at 0, scaled so that all are whole. */
static void solve(mesh_t mesh, int64_t *scaled) {
    double potential[DL_JUNCTIONS] = {0};
    potential[DL_END] = eliminate(mesh);
    for (int k = DL_END + 1; k < DL_JUNCTIONS; k++)
        for (int i = 0; i < k; i++) potential[k] += mesh[k][i] * potential[i];
    for (int k = 0; k < DL_JUNCTIONS; k++) scaled[k] = whole(potential[k]);
}

uint32_t dl_volts(uint32_t blue, uint32_t red, double *volts) {
    uint32_t free_sockets = DL_ALL & ~(blue | red), ties = 0;
    dl_link links[DL_SOCKETS];
    mesh_t mesh = {{0}};
    int64_t potential[DL_JUNCTIONS], highest = 0;

    if (dl_contract(DL_BLUE, blue, links)) free_sockets = 0; /* a short leaves no voltage */
    wire(mesh, links, free_sockets);
    solve(mesh, potential);
    for (int socket = 0; socket < DL_SOCKETS; socket++) {
        volts[socket] = 0;
        if (!dl_has(free_sockets, socket)) continue;
        int64_t drop = potential[links[socket].a] - potential[links[socket].b];
        if (drop < 0) drop = -drop;
        volts[socket] = (double)drop / (double)potential[DL_END];
        if (drop > highest) highest = drop, ties = 0;
        if (drop == highest) ties |= UINT32_C(1) << socket;
    }
    return highest ? ties : 0;
}
