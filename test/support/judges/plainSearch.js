// Plain exhaustive searches, written from the rules alone and sharing no code with the solvers.
// The tests check the solvers against them, and the benchmark times the solvers beside them.

/** The steps down and across to a cube's six neighbours. `shift` is 1 in a row that is set to the right. */
export const hexSteps = (shift) => [
  [0, -1],
  [0, 1],
  [-1, shift - 1],
  [-1, shift],
  [1, shift - 1],
  [1, shift],
];

/** Breadth-first over every state: `{ gold, moves }` of the best way out, or undefined. */
export function plainMaze(rows, { x = 0, y = 9, stamina = 12, gold = 0 } = {}) {
  const cells = rows.join('');
  const bits = [];
  let items = 0;
  [...cells].forEach((cell, index) => (bits[index] = 'GA'.includes(cell) ? 1 << items++ : 0));
  let best;
  const seen = new Set();
  const queue = [{ x, y, stamina, gold, taken: 0, moves: 0 }];
  for (const state of queue) {
    for (const [dx, dy] of [
      [0, -1],
      [0, 1],
      [-1, 0],
      [1, 0],
    ]) {
      const next = {
        x: state.x + dx,
        y: state.y + dy,
        stamina: state.stamina - 1,
        gold: state.gold,
        taken: state.taken,
        moves: state.moves + 1,
      };
      if (next.x < 0 || next.x > 9 || next.y < 0 || next.y > 9) continue;
      const index = next.y * 10 + next.x;
      if (cells[index] === 'W') continue;
      const cell = next.taken & bits[index] ? '.' : cells[index];
      next.taken |= bits[index];
      if (cell === 'G') next.gold++;
      if (cell === 'A') next.stamina += 3;
      if (cell === 'T' && --next.gold < 0) continue;
      if (cell === 'E') {
        if (!best || next.gold > best.gold) best = { gold: next.gold, moves: next.moves };
        continue;
      }
      const key = (next.taken * 100 + index) * 8 + next.gold;
      if (next.stamina === 0 || seen.has(key)) continue;
      seen.add(key);
      queue.push(next);
    }
  }
  return best;
}

/** Minimax over every click and every step of the mouse. */
export function plainMouse(rows) {
  const size = rows.length;
  const cells = [...rows.join('')];
  const snake = cells.map((cell) => cell === 'S');
  const inside = (n) => n >= 0 && n < size;
  const around = cells.map((_, cube) => {
    const [row, column] = [Math.floor(cube / size), cube % size];
    return hexSteps(row % 2)
      .filter(([down, across]) => inside(row + down) && inside(column + across))
      .map(([down, across]) => (row + down) * size + column + across);
  });
  const isEdge = (cube) =>
    [Math.floor(cube / size), cube % size].some((n) => n === 0 || n === size - 1);
  const snakes = cells.flatMap((cell, cube) => (cell === 'S' ? [cube] : []));

  function clickWins(mouse, click, clicks) {
    snake[click] = true;
    snakes.push(click);
    const steps = around[mouse].filter((cube) => !snake[cube]);
    const wins = steps.every((cube) => !isEdge(cube) && canWin(cube, clicks - 1));
    snakes.pop();
    snake[click] = false;
    return wins;
  }

  function canWin(mouse, clicks) {
    if (around[mouse].some((cube) => snake[cube])) return true;
    if (clicks === 1) return false;
    const legal = new Set();
    for (const from of snakes) for (const cube of around[from]) if (!snake[cube]) legal.add(cube);
    for (const click of legal) if (clickWins(mouse, click, clicks)) return true;
    return false;
  }

  const start = cells.indexOf('M');
  return {
    /** The fewest clicks that force a win, if `limit` are enough. */
    par(limit) {
      for (let clicks = 1; clicks <= limit; clicks++) if (canWin(start, clicks)) return clicks;
      return undefined;
    },
    firstClickWins: (click, clicks) => clickWins(start, click, clicks),
  };
}
