// The ideas of the last world. Most come from two pieces meeting. Each is something that is true of a route's steps.
import { apart, barsOfGuard, brakeOf, guardOf, hasCrate, isPit, OFFSET } from './mazeSteps.js';

/** Whether one step is of the first sort, and a later one goes with it. */
const then = (isFirst, isLater) => (steps) =>
  steps.some(
    (one) => isFirst(one) && steps.slice(one.index + 1).some((later) => isLater(later, one)),
  );
/** A pushed crate comes to rest on ice, because of what lies beyond it. */
const stopsCrate =
  (isStop) =>
  ({ push, way, before }) =>
    push && before.map.tileAt(push.to) === 'ice' && isStop(beyond(push.to, way), before);
const beyond = (cell, way) => (apart(cell, cell + OFFSET[way]) === 1 ? cell + OFFSET[way] : -1);
const some = (holds) => (steps) => steps.some(holds);
const isBrakedByCrate = (step) => hasCrate(brakeOf(step), step.after);
const isShieldedByCrate = (step) => barsOfGuard(step).some((cell) => hasCrate(cell, step.after));
const isBrakedByPit = (step) => isPit(brakeOf(step), step.after);

export const MAZE_MEETINGS = {
  'coin-stops-crate': some(stopsCrate((cell, { map }) => map.tileAt(cell) === 'gold')),
  'crate-stops-crate': some(stopsCrate(hasCrate)),
  'guard-stops-crate': some(stopsCrate((cell, before) => guardOf(before) === cell)),
  'brake-then-fill': then(
    isBrakedByCrate,
    (later, one) => later.fills && later.push.from === brakeOf(one),
  ),
  'pays-then-fills': then(
    ({ onto }) => onto === 'trap',
    ({ fills, push }, { to }) => fills && push.to === to,
  ),
  'shield-then-fill': (steps) =>
    steps.slice(0, steps.findIndex(({ fills }) => fills) + 1).filter(isShieldedByCrate).length >= 3,
  'slide-grows': then(
    ({ isSlide }) => isSlide,
    ({ isSlide, from, way, to }, one) =>
      isSlide && from === one.from && way === one.way && apart(from, to) > apart(from, one.to),
  ),
  'pit-two-sides': then(
    isBrakedByPit,
    (later, one) => brakeOf(later) === brakeOf(one) && later.way !== one.way,
  ),
  'pit-two-jobs': (steps) =>
    steps.some(
      (one) => isBrakedByPit(one) && steps.some((step) => barsOfGuard(step).includes(brakeOf(one))),
    ),
  'two-pits-hold-guard': some(
    (step) => barsOfGuard(step).filter((cell) => isPit(cell, step.after)).length === 2,
  ),
  'strands-guard': then(
    ({ guard, after }) => after.map.tileAt(guard) === 'crack',
    (later, { guard }) => isPit(guard, later.after) && barsOfGuard(later).includes(guard),
  ),
  'pays-to-push': some(({ push, off }) => push && off === 'trap'),
};
