// The ideas that a world's maze can have, each as something that is true of a route.
import { finish } from '../../../src/model/Job.ts';
import { Distances } from '../../../src/model/maze/solve/Distances.ts';
import { MazeMap } from '../../../src/model/maze/MazeMap.ts';
import { Move } from '../../../src/model/maze/Move.ts';
import { Prospects } from '../../../src/model/maze/generate/worlds/Prospects.ts';
import { RouteSearch } from '../../../src/model/maze/generate/worlds/RouteSearch.ts';
import { PIECES } from '../../../src/model/maze/pieces/pieces.ts';
import { MAZE_MEETINGS } from './mazeMeetings.js';
import { apart, barsOfGuard, brakeOf, guardOf, hasCrate, isPit, stepsOf } from './mazeSteps.js';

const count = (items, holds) => items.filter(holds).length;

/** The most in a row for which something holds. */
function longest(items, holds) {
  let run = 0;
  return items.reduce((most, item) => Math.max(most, (run = holds(item) ? run + 1 : 0)), 0);
}

const pushes = (steps) => steps.filter(({ push }) => push);
const waysOfCrates = (steps) =>
  [0, 1].map((crate) =>
    pushes(steps)
      .flatMap((step) => (step.crate === crate ? step.way : []))
      .join(''),
  );
const brakedBy = (isBrake) => (steps, map) =>
  steps.some((step) => isBrake(brakeOf(step), step.after, map));
const isMovedCrate = (cell, position, map) =>
  map.tileAt(cell) !== 'crate' && hasCrate(cell, position);
const guardHeldBy = (isBlock) => (steps, map) =>
  count(steps, (step) => barsOfGuard(step).some((cell) => isBlock(cell, step.after, map))) >= 2;

/** Each is given the steps of a route, and the map at the start. */
export const MAZE_IDEAS = {
  toll: (steps) => steps.some(({ onto }) => onto === 'trap'),
  'leaves-coin': (steps) => steps.at(-1).after.map.cellsOf('gold').length > 0,
  'last-step': (steps) =>
    steps.some(({ onto, before }) => onto === 'apple' && before.stamina === 1),
  'home-again': (steps) => steps.some(({ onto }) => onto === 'entrance'),
  'turns-back': (steps) =>
    steps.some(({ isBack, index }) => isBack && steps[index - 1].onto === 'empty'),
  'passes-exit': (steps) => steps.slice(0, -6).some(({ to }) => apart(to, steps.at(-1).to) === 1),
  'exit-from-behind': (steps) => 'LD'.includes(steps.at(-1).way),
  crossroads: (steps) => steps.some(({ to }) => count(steps, (step) => step.to === to) >= 3),
  lap: (steps) =>
    steps.some((one) =>
      steps.some(
        ({ from, to, index }) => from === one.from && to === one.to && index > one.index + 3,
      ),
    ),
  'near-coin-last'(steps, map) {
    const distances = new Distances(map, false);
    const away = steps.flatMap(({ onto, to }) =>
      onto === 'gold' ? distances.between(90, to) : [],
    );
    return away.length > 1 && away.slice(0, -1).every((one) => one >= away.at(-1) + 2);
  },

  slides: (steps) => steps.some(({ from, to }) => apart(from, to) > 1),
  'stops-on-ice': (steps) => steps.some(({ onto }) => onto === 'ice'),
  'slides-back': (steps) =>
    steps.some(
      (step) =>
        step.isBack &&
        apart(step.from, step.to) > apart(steps[step.index - 1].from, step.from) &&
        step.onto === 'ice',
    ),
  pinball: (steps) => longest(steps, ({ onto }) => onto === 'ice') >= 5,
  'long-slide-away': (steps) =>
    steps.some(({ from, to }) => apart(to, steps.at(-1).to) >= apart(from, steps.at(-1).to) + 4),
  'trap-brake': (steps) => steps.some(({ onto, isSlide }) => isSlide && onto === 'trap'),
  'same-slide-twice': (steps) =>
    MAZE_IDEAS.lap(steps.filter(({ from, to }) => apart(from, to) > 1)),

  'crosses-crack': (steps) => steps.some(({ onto }) => onto === 'crack'),
  'saves-crack': (steps) =>
    steps.some(
      ({ onto, to, index }) =>
        onto === 'crack' &&
        steps.slice(0, Math.max(0, index - 4)).some(({ from }) => apart(from, to) === 1),
    ),
  'every-crack': (steps, map) =>
    map.cellsOf('crack').length >= 4 && !steps.at(-1).after.map.letters.includes('C'),
  'crack-chain': (steps) => longest(steps, ({ onto }) => onto === 'crack') >= 3,
  'door-crack-last': (steps) =>
    steps.at(-1).off === 'crack' &&
    steps.slice(0, -6).some(({ to }) => apart(to, steps.at(-1).from) === 1),
  'both-doors': (steps) =>
    count(steps, ({ off, from }) => off === 'crack' && apart(from, 90) === 1) === 2,

  'fills-trap': (steps) => steps.some(({ fills }) => fills),
  'fills-two': (steps) => count(steps, ({ fills }) => fills) === 2,
  'far-side': (steps) => 'LD'.includes(pushes(steps)[0]?.way),
  'round-a-corner': (steps) => waysOfCrates(steps).some((ways) => /[UD][LR]|[LR][UD]/.test(ways)),
  'pushes-back': (steps) => waysOfCrates(steps).some((ways) => /UD|DU|LR|RL/.test(ways)),
  'three-ways': (steps) => waysOfCrates(steps).some((ways) => new Set(ways).size >= 3),
  'long-push': (steps) => waysOfCrates(steps).some((ways) => /(.)\1\1/.test(ways)),
  'both-crates': (steps) => waysOfCrates(steps).every(Boolean),
  'leaves-crate': (steps, map) =>
    map.cellsOf('crate').length === 2 && waysOfCrates(steps).filter(Boolean).length === 1,
  'takes-turns': (steps) =>
    /01+0|10+1/.test(
      pushes(steps)
        .map(({ crate }) => crate)
        .join(''),
    ),
  'clears-first': (steps, map) => pushes(steps).some(({ push }) => map.tileAt(push.to) === 'gold'),
  'onto-entrance': (steps) => pushes(steps).some(({ push }) => push.to === 90),

  'guard-stuck': (steps) => longest(steps, ({ isGuardStuck }) => isGuardStuck) >= 2,
  'long-stuck': (steps) => longest(steps, ({ isGuardStuck }) => isGuardStuck) >= 8,
  'three-pockets': (steps) =>
    new Set(
      steps
        .filter((step) => step.isGuardStuck && steps[step.index + 1].isGuardStuck)
        .map(({ guard }) => guard),
    ).size >= 3,
  'at-heels': (steps) =>
    longest(steps, ({ guard, to, isGuardStuck }) => !isGuardStuck && apart(guard, to) === 1) >= 6,
  'takes-its-post': (steps, map) => steps.some(({ to }) => map.tileAt(to) === 'guard'),
  'guard-on-coin': (steps) =>
    steps.some(
      ({ guard, after, isGuardStuck }) => isGuardStuck && after.map.tileAt(guard) === 'gold',
    ),
  'guard-on-exit': (steps) => steps.some(({ guard }) => guard === steps.at(-1).to),
  'guard-at-home': (steps) => steps.some(({ guard }) => guard === 90),

  'crate-slides': (steps) => pushes(steps).some(({ push }) => apart(push.from, push.to) > 1),
  'crate-slides-to-trap': (steps) =>
    pushes(steps).some(({ push, fills }) => fills && apart(push.from, push.to) > 2),
  'push-onto-ice': (steps) => pushes(steps).some(({ onto }) => onto === 'ice'),
  'push-from-crack': (steps) => pushes(steps).some(({ off }) => off === 'crack'),
  'slides-to-crack': (steps) => steps.some(({ isSlide, onto }) => isSlide && onto === 'crack'),
  'crate-brake': brakedBy(isMovedCrate),
  'pit-brake': brakedBy(isPit),
  'crate-holds-guard': guardHeldBy(isMovedCrate),
  'pit-holds-guard': guardHeldBy(isPit),
  'outslides-guard': (steps) =>
    steps.some(
      ({ from, to, before }) => apart(from, to) >= 3 && apart(guardOf(before), from) === 1,
    ),

  ...MAZE_MEETINGS,
};

/** Every route that carries out par gold in par moves. */
export function bestRoutes(map) {
  const start = Move.startOn(map);
  const { gold, route } = finish(new RouteSearch(start, Infinity).solve());
  const prospects = new Prospects(start);
  const known = new Map();
  const from = (position, left) => {
    if (typeof position === 'string') return [];
    if (position.ending) return position.ending === 'exit' && position.gold === gold ? [''] : [];
    if (left === 0 || prospects.mostGold(position) < gold) return [];
    const key = `${prospects.keyOf(position)} ${left}`;
    if (!known.has(key))
      known.set(
        key,
        [...'UDLR'].flatMap((way) =>
          from(Move.make(position, way), left - 1).map((rest) => way + rest),
        ),
      );
    return known.get(key);
  };
  return from(start, route.length);
}

/** The ideas that are true of every best route. */
export function mazeIdeasOf(rows) {
  const map = MazeMap.of(rows, PIECES);
  const routes = bestRoutes(map).map((route) => stepsOf(map, route));
  return Object.keys(MAZE_IDEAS).filter((idea) =>
    routes.every((steps) => MAZE_IDEAS[idea](steps, map)),
  );
}
