// The ideas that a world's mouse board can have, each as something that is true of a game against the level's mouse.
import { finish } from '../../../src/model/Job.ts';
import { HexGrid } from '../../../src/model/mouse/HexGrid.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { MouseSolver } from '../../../src/model/mouse/solve/MouseSolver.ts';
import { RULES } from '../rules.js';
import { isLuredFromEdge, MOUSE_MEETINGS } from './mouseMeetings.js';

const count = (items, holds) => items.filter(holds).length;
const NAMES = new Map(Object.entries(WORLD_PIECES).map(([name, { letter }]) => [letter, name]));
const nameAt = ({ pieces }, cube) => NAMES.get(pieces.get(cube)?.letter);
const overland = ({ grid }) => HexGrid.ofSize(grid.size);
const around = (board, cube, name) =>
  board.grid.neighbours(cube).filter((other) => nameAt(board, other) === name);
const catchers = (turns) => {
  const { after } = turns.at(-1);
  return after.grid.neighbours(after.mouse).filter((cube) => after.isSnake(cube));
};

function turnOf({ born, from, to, before }, after) {
  const [click, ...hatched] = born;
  const land = overland(before);
  return {
    ...{ click, hatched, from, to, before, after, land },
    on: nameAt(before, click),
    eats: nameAt(before, to) === 'cheese',
    dives: land.distance(from, to) > 1,
    isThrough: !land.neighbours(click).some((cube) => before.isSnake(cube)),
  };
}

/** Each is given the turns before the catch. */
export const MOUSE_IDEAS = {
  touches: ([{ click, from, land }]) => land.distance(click, from) === 1,
  'far-start': ([{ click, from, land }]) => land.distance(click, from) >= 3,
  'edge-start': ([{ click, land }]) => land.isEdge(click),
  behind: ([{ click, from, land }]) => land.stepsToEdge(click) > land.stepsToEdge(from),
  'closes-none': ([{ click, before }]) =>
    before.withSnake(click).safeSteps().length === before.safeSteps().length,
  'both-sides': (turns) =>
    turns.slice(1).some(({ click, land }, index) => land.distance(click, turns[index].click) >= 4),
  'turns-back': (turns) =>
    turns.some(({ to }, index) => turns.slice(0, index).some(({ from }) => from === to)),

  'caught-on-cheese': (turns) => turns.at(-1).eats,
  'lured-from-edge': (turns) => turns.some(isLuredFromEdge),
  'shuns-cheese': (turns) => turns.every(({ eats, on }) => !eats && on !== 'cheese'),
  'eats-first': (turns) => turns[0].eats && count(turns, ({ eats }) => eats) === 1,
  'eats-two': (turns) => count(turns, ({ eats }) => eats) === 2,
  'eats-three': (turns) => count(turns, ({ eats }) => eats) >= 3,
  'starts-on-cheese': ([{ on }]) => on === 'cheese',
  'covers-cheese-later': (turns) => turns.slice(1).some(({ on }) => on === 'cheese'),
  'spares-cheese': (turns) => turns.some(({ eats, to }) => eats && !turns[0].before.refusalOf(to)),
  'choice-of-cheese': (turns) =>
    turns.some(
      ({ before, click, from }) => around(before.withSnake(click), from, 'cheese').length > 1,
    ),

  hatches: (turns) => turns.some(({ hatched }) => hatched.length > 0),
  chain: (turns) =>
    turns.some(({ hatched, click, land }) => hatched.some((egg) => land.distance(egg, click) > 1)),
  'long-chain': (turns) =>
    turns.some(({ hatched, click, land }) => hatched.some((egg) => land.distance(egg, click) >= 3)),
  'two-at-once': (turns) =>
    turns.some(({ before, click }) => around(before, click, 'egg').length > 1),
  'hatches-twice': (turns) => count(turns, ({ hatched }) => hatched.length > 0) === 2,
  'hatches-thrice': (turns) => count(turns, ({ hatched }) => hatched.length > 0) >= 3,
  'saves-egg': (turns) =>
    turns
      .slice(2)
      .some(({ hatched, click }) => hatched.length > 0 && !turns[0].before.refusalOf(click)),
  'reaches-for-egg': ([first, second]) =>
    first.hatched.length === 0 &&
    second?.hatched.length > 0 &&
    Boolean(first.before.refusalOf(second.click)),
  'egg-as-wall': (turns) => around(turns.at(-1).after, turns.at(-1).from, 'egg').length > 0,
  'hatchling-catches': (turns) =>
    catchers(turns).every((snake) => turns.some(({ hatched }) => hatched.includes(snake))),
  'grows-from-hatchling': (turns) =>
    turns
      .slice(1)
      .some(
        ({ click, before, land, isThrough }) =>
          !isThrough &&
          land
            .neighbours(click)
            .every((cube) => !before.isSnake(cube) || nameAt(turns[0].before, cube) === 'egg'),
      ),

  tunnels: (turns) => turns.some(({ isThrough }) => isThrough),
  'tunnels-late': (turns) => turns.slice(2).some(({ isThrough }) => isThrough),
  'mouse-dives': (turns) => turns.some(({ dives }) => dives),
  'caught-through': (turns) =>
    catchers(turns).every((snake) => turns[0].land.distance(snake, turns.at(-1).to) > 1),
  'far-end-first': ([{ on, click, from, before, land }]) =>
    on === 'burrow' &&
    before.grid.link.some((end) => land.distance(end, from) < land.distance(click, from)),
  'near-end-first': ([{ on, click, from, before, land }]) =>
    on === 'burrow' &&
    before.grid.link.some((end) => land.distance(end, from) > land.distance(click, from)),
  'reaches-for-burrow': ([first, second]) =>
    second?.on === 'burrow' && !first.on && Boolean(first.before.refusalOf(second.click)),
  'saves-burrow': (turns) =>
    turns.slice(2).some(({ on, click }) => on === 'burrow' && !turns[0].before.refusalOf(click)),
  'grows-on-from-burrow': (turns) =>
    turns.some(
      ({ isThrough, click }, index) =>
        isThrough &&
        turns.slice(index + 1).some((next) => next.land.distance(next.click, click) === 1),
    ),

  'hatches-from-cheese': (turns) =>
    turns.some(({ on, hatched }) => on === 'cheese' && hatched.length > 0),
  'hatches-through': (turns) =>
    turns.some(({ isThrough, hatched }) => isThrough && hatched.length > 0),
  'lured-off-burrow': (turns) =>
    turns.some(({ eats, before, from }) => eats && nameAt(before, from) === 'burrow'),

  ...MOUSE_MEETINGS,
};

/** Every way to catch the level's mouse with a sure win in par, as the turns before the catch. */
export function bestGames(rows, par) {
  const game = RULES.mouse.start({ difficulty: 'hard', deal: 'level', seed: 0, board: rows });
  const from = (left) => {
    const [state, { board }] = [game.save(), game];
    if (board.isNextToSnake(board.mouse)) return [[]];
    return finish(new MouseSolver(board).winningClicks(left)).flatMap((click) => {
      game.restore(state);
      const turn = turnOf(game.apply(board.grid.placeOf(click))[0], game.board);
      return from(left - 1).map((rest) => [turn, ...rest]);
    });
  };
  return from(par);
}

/** The ideas that are true of every such game. */
export function mouseIdeasOf(rows, par) {
  const games = bestGames(rows, par);
  return Object.keys(MOUSE_IDEAS).filter((idea) => games.every(MOUSE_IDEAS[idea]));
}
