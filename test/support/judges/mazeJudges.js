// Imperfect players that judge MazeRunner's grades. They are written from the rules alone, and share
// no code with the ladder that defines the grades. Each gives the gold that it carries out, or -1.
import { Random } from '../../../src/model/Random.ts';

const ENTRANCE = 90;
const neighbours = (cell) =>
  [cell - 10, cell % 10 < 9 ? cell + 1 : -1, cell + 10, cell % 10 > 0 ? cell - 1 : -1].filter(
    (next) => next >= 0 && next < 100,
  );

/** A map, and the paths that a player sees on it: round traps, unless that costs over `toll` steps. */
class Sketch {
  #trees = new Map();

  constructor(rows, toll) {
    this.cells = [...rows.join('')];
    this.toll = toll;
    this.exit = this.cells.indexOf('E');
    this.prizes = this.cells.flatMap((cell, index) => ('GA'.includes(cell) ? [index] : []));
    this.start = { at: ENTRANCE, stamina: 12, gold: 0, taken: [], end: undefined };
  }

  /** The cells stepped on, or undefined if there is no way. */
  path(from, to) {
    if (!this.#trees.has(from)) this.#trees.set(from, this.#pathsFrom(from));
    return this.#trees.get(from)[to];
  }

  distance(from, to) {
    return this.path(from, to)?.length ?? Infinity;
  }

  left({ taken }) {
    return this.prizes.filter((prize) => !taken.includes(prize));
  }

  /** The runner after walking to a cell. `end` is set once the game is over. */
  walk(runner, to) {
    const path = this.path(runner.at, to);
    const next = { ...runner, end: runner.end ?? (path ? undefined : 'lost') };
    for (const at of path ?? []) {
      if (next.end) break;
      const cell = next.taken.includes(at) ? '.' : this.cells[at];
      next.at = at;
      next.stamina += cell === 'A' ? 2 : -1;
      next.gold += { G: 1, T: -1 }[cell] ?? 0;
      if ('GA'.includes(cell)) next.taken = [...next.taken, at];
      if (cell === 'E') next.end = 'won';
      else if (next.gold < 0 || next.stamina === 0) next.end = 'lost';
    }
    return next;
  }

  /** The gold carried out by making for the exit now. */
  leave(runner) {
    const { end, gold } = this.walk(runner, this.exit);
    return end === 'won' ? gold : -1;
  }

  #pathsFrom(from) {
    const [paths, costs, queue] = [{ [from]: [] }, { [from]: 0 }, [from]];
    for (const cell of queue) {
      for (const next of cell === this.exit ? [] : neighbours(cell)) {
        const cost = costs[cell] + 1 + (this.cells[next] === 'T' ? this.toll : 0);
        if (this.cells[next] === 'W' || cost >= (costs[next] ?? Infinity)) continue;
        [paths[next], costs[next]] = [[...paths[cell], next], cost];
        queue.push(next);
      }
    }
    return paths;
  }
}

const best = (items, worth) =>
  items.map((item) => [item, worth(item)]).sort((a, b) => b[1] - a[1])[0]?.[0];

/** Goes by eye for what looks near, likes apples when tired, and leaves with par. Has three tries. */
function hasty(rows, par, random) {
  const attempt = () => {
    const sketch = new Sketch(rows, random.whole(2, 10));
    let runner = sketch.start;
    while (sketch.leave(runner) < par) {
      const open = sketch.left(runner).filter((prize) => !sketch.walk(runner, prize).end);
      const prize = best(open, (cell) => {
        const isWanted = sketch.cells[cell] === (runner.stamina < 7 ? 'A' : 'G');
        return (isWanted ? 1.5 : 0) - sketch.distance(runner.at, cell) * (1 + 0.3 * random.error());
      });
      if (prize === undefined) break;
      runner = sketch.walk(runner, prize);
    }
    return sketch.leave(runner);
  };
  return Math.max(attempt(), attempt(), attempt());
}

/** Counts exactly, but only three prizes ahead, and weighs a coin as four steps. Has one try. */
function shortSighted(rows, par, random) {
  const sketch = new Sketch(rows, 6);
  const onward = (runner) =>
    sketch
      .left(runner)
      .map((prize) => sketch.walk(runner, prize))
      .filter(({ end }) => !end);
  const worth = (runner, depth) => {
    if (sketch.leave(runner) >= par) return 1000;
    const shortfall = Math.max(0, sketch.distance(runner.at, sketch.exit) - runner.stamina);
    const here = 4 * runner.gold + runner.stamina - shortfall;
    if (depth === 0) return here;
    return Math.max(here - 10, ...onward(runner).map((next) => worth(next, depth - 1)));
  };
  let runner = sketch.start;
  while (sketch.leave(runner) < par) {
    const next = best(onward(runner), (one) => worth(one, 2) + 0.5 * random.error());
    if (!next) break;
    runner = next;
  }
  return sketch.leave(runner);
}

/** Sketches a route, then makes 100 small changes to it, and keeps each that is no worse. */
function tinkerer(rows, par, random) {
  const sketch = new Sketch(rows, random.whole(2, 10));
  const finish = (order) =>
    order.reduce(
      (runner, prize) => (runner.taken.includes(prize) ? runner : sketch.walk(runner, prize)),
      sketch.start,
    );
  const worth = (order) => {
    const { end, gold, stamina, at } = finish(order);
    const spare = stamina - sketch.distance(at, sketch.exit);
    return end ? -Infinity : 4 * gold + (spare < 0 ? 2 * spare - 2 : spare / 2);
  };
  let order = [];
  let most = sketch.leave(sketch.start);
  for (let changes = 0; changes < 100 && most < par; changes++) {
    const prize = random.pick(sketch.prizes);
    const changed = order.filter((other) => other !== prize);
    if (changed.length === order.length || random.chance(0.7))
      changed.splice(random.whole(0, changed.length), 0, prize);
    most = Math.max(most, sketch.leave(finish(changed)));
    if (worth(changed) >= worth(order)) order = changed;
  }
  return most;
}

/** Walks to the nearest coin or apple, round the traps, while the exit stays in reach. */
export function ruleOfThumb(rows) {
  const sketch = new Sketch(rows, 100);
  let runner = sketch.start;
  for (;;) {
    const safe = sketch.left(runner).filter((prize) => {
      const isClear = sketch.path(runner.at, prize)?.every((cell) => sketch.cells[cell] !== 'T');
      return isClear && sketch.leave(sketch.walk(runner, prize)) >= 0;
    });
    const prize = best(safe, (cell) => -sketch.distance(runner.at, cell));
    if (prize === undefined) return sketch.leave(runner);
    runner = sketch.walk(runner, prize);
  }
}

export const MAZE_JUDGES = { Hasty: hasty, 'Short-sighted': shortSighted, Tinkerer: tinkerer };

/** The percentage of these puzzles, each `{ rows, par }`, from which a player carries out par gold. */
export function shareSolved(player, puzzles) {
  const solved = puzzles.filter(
    ({ rows, par }, index) => player(rows, par, new Random(index, 'maze judge')) >= par,
  );
  return (100 * solved.length) / puzzles.length;
}
