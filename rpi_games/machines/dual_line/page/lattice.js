// The 25 sockets and their lines, in cells from the top left. BLUE's junctions have an even x + y.

export const COLUMNS = [..."JKLMN"];
export const ROWS = [..."EFGHI"];
export const SOCKETS = ROWS.flatMap((row) => COLUMNS.map((column) => column + row));

export const cellOf = (socket) => [COLUMNS.indexOf(socket[0]), ROWS.indexOf(socket[1])];

/** That colour's line through a socket, about the socket's centre, from `inner` to `outer`. */
export function diagonal(socket, colour, outer, inner = 0) {
  const [column, row] = cellOf(socket);
  const lean = ((column + row) % 2 === 0) === (colour === "blue") ? 1 : -1;
  if (!inner) return `M${-outer} ${-outer * lean}L${outer} ${outer * lean}`;
  const half = (way) =>
    `M${way * inner} ${way * inner * lean}L${way * outer} ${way * outer * lean}`;
  return half(-1) + half(1);
}

/** BLUE's two terminals, `gap` outside the lattice, with a stub to each junction on that side. */
export function blueTerminals(cell, gap) {
  const side = 5 * cell;
  const left = [0, 2, 4].map((y) => `M${-gap} ${y * cell}H0`);
  const right = [1, 3, 5].map((y) => `M${side} ${y * cell}h${gap}`);
  return `M${-gap} 0V${4 * cell}M${side + gap} ${cell}V${side}${left.join("")}${right.join("")}`;
}

export function redTerminals(cell, gap) {
  const side = 5 * cell;
  const top = [1, 3, 5].map((x) => `M${x * cell} ${-gap}V0`);
  const bottom = [0, 2, 4].map((x) => `M${x * cell} ${side}v${gap}`);
  return `M${cell} ${-gap}H${side}M0 ${side + gap}H${4 * cell}${top.join("")}${bottom.join("")}`;
}
