// Imperfect players that judge the mouse's grades. They work from the rows of a board alone, and
// share no code with the ladder that defines the grades or with the solver.
import { Point } from '../../../src/model/Point.ts';
import { Random } from '../../../src/model/Random.ts';
import { hexSteps } from './plainSearch.js';
import { RULES } from '../rules.js';

/** A board that a judge can try clicks on. */
class Sketch {
  constructor(rows) {
    const size = rows.length;
    const cells = [...rows.join('')];
    const places = cells.map((_, cube) => [Math.floor(cube / size), cube % size]);
    this.cubes = [...cells.keys()];
    this.mouse = cells.indexOf('M');
    this.snake = cells.map((cell) => cell === 'S');
    this.edge = places.map((place) => Math.min(...place.flatMap((n) => [n, size - 1 - n])));
    this.around = places.map(([row, column]) =>
      hexSteps(row % 2)
        .map(([down, across]) => [row + down, column + across])
        .filter((place) => place.every((n) => n >= 0 && n < size))
        .map(([y, x]) => y * size + x),
    );
  }

  isWatched(cube) {
    return this.around[cube].some((other) => this.snake[other]);
  }

  /** Where a mouse on `from` can go and not be caught. */
  ways(from) {
    return this.around[from].filter(
      (cube) => !this.snake[cube] && (this.edge[cube] === 0 || !this.isWatched(cube)),
    );
  }

  /** The legal clicks within `reach` steps of `from`, or all of them if none is that near. */
  clicks(from, reach = Infinity) {
    const near = new Map([[from, 0]]);
    for (const [cube, steps] of near)
      for (const next of steps < reach ? this.around[cube] : [])
        if (!near.has(next)) near.set(next, steps + 1);
    const legal = [...near.keys()].filter((cube) => !this.snake[cube] && this.isWatched(cube));
    return legal.length > 0 || reach === Infinity ? legal : this.clicks(from);
  }

  /** What `measure` gives with one more snake. */
  trying(click, measure) {
    this.snake[click] = true;
    const result = measure();
    this.snake[click] = false;
    return result;
  }

  /** The room that a mouse on `from` has: a cube counts half as much with each step, an exit more. */
  room(from) {
    const weights = new Map([[from, 1]]);
    let room = 0;
    for (const [cube, weight] of weights) {
      room += this.edge[cube] === 0 ? 8 * weight : weight;
      for (const next of this.edge[cube] === 0 ? [] : this.ways(cube))
        if (!weights.has(next)) weights.set(next, weight / 2);
    }
    return room;
  }
}

/** The item with the lowest cost, and any one of them if several tie. */
function cheapest(items, cost, random) {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return random.pick(items.filter((_, index) => costs[index] === least));
}

/** Whether aimless clicks near the mouse catch one that just runs for the edge. */
function imagineChase(sketch, from, random) {
  const ways = sketch.ways(from);
  if (ways.length === 0) return true;
  const mouse = cheapest(ways, (cube) => sketch.edge[cube], random);
  if (sketch.edge[mouse] === 0) return false;
  const click = random.pick(sketch.clicks(mouse, 2));
  return sketch.trying(click, () => imagineChase(sketch, mouse, random));
}

export const JUDGES = {
  /** Shrinks the mouse's room, and misjudges it by about a tenth. */
  fencer: (sketch, random) =>
    cheapest(
      sketch.clicks(sketch.mouse),
      (click) => sketch.trying(click, () => sketch.room(sketch.mouse)) * (1 + random.error() / 10),
      random,
    ),

  /** Imagines eight quick chases after each nearby click, and takes the one that went best. */
  dreamer: (sketch, random) =>
    cheapest(
      sketch.clicks(sketch.mouse, 3),
      (click) =>
        sketch.trying(
          click,
          () =>
            Array.from({ length: 8 }).filter(() => !imagineChase(sketch, sketch.mouse, random))
              .length,
        ),
      random,
    ),

  /** Thinks two clicks ahead about the mouse's room, but overlooks one reply in four. */
  planner(sketch, random) {
    const roomLeft = (mouse) =>
      sketch.edge[mouse] === 0
        ? 1000
        : Math.min(
            ...sketch
              .clicks(mouse, 2)
              .map((click) => sketch.trying(click, () => sketch.room(mouse))),
          );
    const worry = () => {
      const seen = sketch.ways(sketch.mouse).filter(() => !random.chance(0.25));
      return Math.max(0, ...seen.map(roomLeft)) + sketch.room(sketch.mouse) / 4;
    };
    return cheapest(sketch.clicks(sketch.mouse, 3), (click) => sketch.trying(click, worry), random);
  },
};

/** Leaves the mouse the fewest safe steps. */
export const ruleOfThumb = (sketch, random) =>
  cheapest(
    sketch.clicks(sketch.mouse),
    (click) => sketch.trying(click, () => sketch.ways(sketch.mouse).length),
    random,
  );

/** Plays a whole game against the real hard mouse. Every player takes a catch that is there. */
export function catchesMouse(player, board, seed) {
  const game = RULES.mouse.start({ difficulty: 'hard', deal: 'file', seed, board });
  const random = new Random(seed, 'judge');
  while (game.outcome === 'unfinished') {
    const sketch = new Sketch(game.board.rows());
    const click = sketch.isWatched(sketch.mouse) ? sketch.mouse : player(sketch, random);
    game.apply(new Point(click % board.length, Math.floor(click / board.length)));
  }
  return game.outcome === 'won';
}

/** The percentage of these boards that a player solves, with one try at each. */
export const shareSolved = (player, boards) =>
  (100 * boards.filter((board, seed) => catchesMouse(player, board, seed)).length) / boards.length;
