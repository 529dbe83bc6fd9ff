// Compares mouse boards by where the snakes lie around the mouse, however a board is turned or mirrored.

/** The snakes as seen from the mouse, in each of the twelve ways to turn and mirror a hexagon. */
export function viewsOf({ grid, mouse, snakes }) {
  const slanted = (cube) => {
    const { x, y } = grid.placeOf(cube);
    return [x - (y >> 1), y];
  };
  const [across, down] = slanted(mouse);
  let offsets = snakes.map(slanted).map(([q, r]) => [q - across, r - down]);
  const views = [];
  for (let turns = 0; turns < 6; turns++) {
    offsets = offsets.map(([q, r]) => [-r, q + r]);
    views.push(
      offsets.map(String),
      offsets.map(([q, r]) => String([r, q])),
    );
  }
  return views;
}

/** Equal for two boards whose snakes lie alike. */
export const mouseShapeOf = (board) =>
  viewsOf(board)
    .map((view) => view.sort().join(' '))
    .sort()[0];

/** The fewest snakes to add, remove or move to give one board the shape of the other. */
export function snakesApart(one, other) {
  const [target] = viewsOf(other);
  const shared = viewsOf(one).map((view) => view.filter((at) => target.includes(at)).length);
  return Math.max(one.snakes.length, other.snakes.length) - Math.max(...shared);
}
