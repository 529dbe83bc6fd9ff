// What happens in each step of a route through a maze.
import { Move } from '../../../src/model/maze/Move.ts';

export const OFFSET = { U: -10, D: 10, L: -1, R: 1 };
export const apart = (a, b) =>
  Math.abs((a % 10) - (b % 10)) + Math.abs(Math.floor(a / 10) - Math.floor(b / 10));
export const guardOf = ({ actors }) => actors.find(({ tile }) => tile === 'guard')?.cell;
export const isPit = (cell, { map }) => map.tileAt(cell) === 'pit';
export const hasCrate = (cell, { actors }) =>
  actors.some((one) => one.tile === 'crate' && one.cell === cell);

/** The cell that ended a slide on the ice itself, or -1. */
export function brakeOf({ isSlide, onto, to, way }) {
  const cell = to + OFFSET[way];
  return isSlide && onto === 'ice' && apart(to, cell) === 1 ? cell : -1;
}

/** The cells that a guard which could not move wanted to step on. */
export function barsOfGuard({ isGuardStuck, guard, to }) {
  const wanted = [
    Math.sign((to % 10) - (guard % 10)),
    10 * Math.sign(Math.floor(to / 10) - Math.floor(guard / 10)),
  ];
  return isGuardStuck ? wanted.filter(Boolean).map((step) => guard + step) : [];
}

/** A route as its steps, with what happened in each. */
export function stepsOf(map, route) {
  let before = Move.startOn(map);
  const crates = map.cellsOf('crate');
  return Array.from(route, (way, index) => {
    const after = Move.make(before, way);
    const [from, to] = [before.runner, after.runner];
    const push = after.changes.find(({ tile }) => tile === 'crate');
    const crate = push && crates.indexOf(push.from);
    const fills = after.actors.length < before.actors.length;
    if (push) crates[crate] = fills ? -1 : push.to;
    const step = {
      ...{ index, way, from, to, before, after, push, crate, fills },
      onto: before.map.tileAt(to),
      off: before.map.tileAt(from),
      isSlide: after.changes.some(({ tile }) => tile === 'ice'),
      isBack: OFFSET[way] === -OFFSET[route[index - 1]],
      guard: guardOf(after),
      isGuardStuck:
        !after.ending && guardOf(after) !== undefined && guardOf(after) === guardOf(before),
    };
    before = after;
    return step;
  });
}
