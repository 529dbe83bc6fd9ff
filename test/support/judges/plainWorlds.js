// The rules of the new pieces once more, written from their wording alone and sharing no code with the games.
import { hexSteps } from './plainSearch.js';

const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

export function mazeStart(rows) {
  const cells = [...rows.join('')];
  const all = (letter) => cells.flatMap((cell, at) => (cell === letter ? [at] : []));
  const floor = cells.map((cell) => ('SBY'.includes(cell) ? '.' : cell));
  return { floor, crates: all('B'), guard: all('Y')[0], at: 90, stamina: 12, gold: 0, end: '' };
}

/** The state after a move, or undefined if it is refused. */
export function mazeStep(before, way) {
  const now = { ...before, floor: [...before.floor], crates: [...before.crates] };
  const { floor, crates } = now;
  const [dx, dy] = OFFSETS[way];
  const next = (at) => {
    const [x, y] = [(at % 10) + dx, Math.floor(at / 10) + dy];
    return x < 0 || x > 9 || y < 0 || y > 9 ? -1 : y * 10 + x;
  };
  const solid = (at) => at < 0 || 'WO'.includes(floor[at]) || crates.includes(at);
  const takes = (at) => !solid(at) && at !== now.guard && '.IT'.includes(floor[at]);

  now.at = next(before.at);
  if (crates.includes(now.at)) {
    let end = next(now.at);
    if (!takes(end)) return undefined;
    while (floor[end] === 'I' && takes(next(end))) end = next(end);
    if (floor[end] === 'T') {
      floor[end] = '.';
      crates.splice(crates.indexOf(now.at), 1);
    } else crates[crates.indexOf(now.at)] = end;
  } else if (solid(now.at)) return undefined;
  else
    while (floor[now.at] === 'I' && now.at !== now.guard && !solid(next(now.at)))
      now.at = next(now.at);
  now.stamina--;
  if (floor[before.at] === 'C') floor[before.at] = 'O';

  if (now.at === now.guard) return { ...now, end: 'lost' };
  const cell = floor[now.at];
  if (cell === 'E') return { ...now, end: 'won' };
  if (cell === 'T' && now.gold === 0) return { ...now, end: 'lost' };
  now.gold += { G: 1, T: -1 }[cell] ?? 0;
  if (cell === 'A') now.stamina += 3;
  if ('GA'.includes(cell)) floor[now.at] = '.';

  if (now.guard !== undefined) {
    const across = Math.sign((now.at % 10) - (now.guard % 10));
    const down = 10 * Math.sign(Math.floor(now.at / 10) - Math.floor(now.guard / 10));
    now.guard += [across, down].find((step) => step && !solid(now.guard + step)) ?? 0;
  }
  return now.at === now.guard || now.stamina === 0 ? { ...now, end: 'lost' } : now;
}

/** Breadth-first over every state: `{ gold, moves }` of the best way out, or undefined. */
export function plainWorldMaze(rows) {
  let best;
  const seen = new Set();
  const queue = [[mazeStart(rows), 1]];
  for (const [state, moves] of queue) {
    for (const way of 'UDLR') {
      const next = mazeStep(state, way);
      if (next?.end === 'won' && next.gold > (best?.gold ?? -1)) best = { gold: next.gold, moves };
      if (!next || next.end) continue;
      const key = [next.floor.join(''), next.crates, next.guard, next.at, next.gold].join(' ');
      if (!seen.has(key)) queue.push([next, moves + 1]);
      seen.add(key);
    }
  }
  return best;
}

/** A position is its letters. Burrows are kept apart from them, since things can stand on one. */
export function plainWorldMouse(rows) {
  const size = rows.length;
  const text = rows.join('');
  const cubes = [...text].map((_, cube) => cube);
  const burrows = cubes.filter((cube) => text[cube] === 'B');
  const inside = (n) => n >= 0 && n < size;
  const around = cubes.map((cube) => {
    const [row, column] = [Math.floor(cube / size), cube % size];
    const beside = hexSteps(row % 2)
      .filter(([down, across]) => inside(row + down) && inside(column + across))
      .map(([down, across]) => (row + down) * size + column + across);
    const through = burrows.includes(cube) ? burrows.filter((other) => other !== cube) : [];
    return [...new Set([...beside, ...through])];
  });
  const isEdge = (cube) =>
    [Math.floor(cube / size), cube % size].some((n) => n === 0 || n === size - 1);
  const put = (cells, cube, letter) => cells.slice(0, cube) + letter + cells.slice(cube + 1);
  const bySnake = (cells, cube) => around[cube].some((other) => cells[other] === 'S');
  const clicks = (cells) =>
    cubes.filter((cube) => '.C'.includes(cells[cube]) && bySnake(cells, cube));
  const grow = (cells, cube) =>
    around[cube].reduce(
      (now, other) => (now[other] === 'E' ? grow(now, other) : now),
      put(cells, cube, 'S'),
    );
  const replies = (cells) => {
    const mouse = cells.indexOf('M');
    const [cheese, free] = [...'C.'].map((kind) =>
      around[mouse].filter((to) => cells[to] === kind),
    );
    const steps = [cheese, free, [mouse]].find(({ length }) => length > 0);
    return steps.map((to) => put(put(cells, mouse, '.'), to, 'M'));
  };

  const known = new Map();
  const clickWins = (cells, click, left) =>
    replies(grow(cells, click)).every((next) => canWin(next, left - 1));
  function canWin(cells, left) {
    const mouse = cells.indexOf('M');
    if (isEdge(mouse) || left === 0) return false;
    if (bySnake(cells, mouse)) return true;
    if (left > 1 && !known.has(cells + left))
      known.set(
        cells + left,
        clicks(cells).some((click) => clickWins(cells, click, left)),
      );
    return known.get(cells + left) ?? false;
  }

  const start = text.replaceAll('B', '.');
  return {
    start,
    isEdge,
    clicks,
    grow,
    replies,
    canWin,
    clickWins,
    /** The fewest clicks that force a win, if `limit` are enough. */
    par: (limit) => [1, 2, 3, 4, 5, 6].find((left) => left <= limit && canWin(start, left)),
  };
}
