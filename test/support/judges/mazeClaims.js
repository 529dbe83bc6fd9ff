// What the maze's reasons claim, in terms of the states of plainWorlds.js.

const crateAfter = (cell, before, now) =>
  now.crates.includes(cell)
    ? cell
    : (now.crates.find((one) => !before.crates.includes(one)) ??
      before.floor.findIndex((was, at) => was === 'T' && now.floor[at] !== 'T'));
const counting = ({ cells: [cell], times }) => [
  0,
  (seen, { at }) => Math.min(times, seen + (at === cell)),
  (seen) => seen === times,
];
/** Each kind as a first note, the note after a move, and whether the last note bears the claim out. */
export const MAZE_CLAIMS = {
  never: ({ cells }) => [true, (is, { at }) => is && at !== cells[0], Boolean],
  before: ({ cells }) => [
    -1,
    (first, { at }) => (first < 0 ? cells.indexOf(at) : first),
    (first) => first !== 1,
  ],
  enters: counting,
  stops: counting,
  stays: ({ cells }) => [true, (is, { crates }) => is && crates.includes(cells[0]), Boolean],
  lured: ({ cells }) => [false, (is, { guard }) => is || guard === cells[0], Boolean],
  pushed: ({ cells: [crate, end] }) => [
    crate,
    (cell, now, before) =>
      cell === end || !before.crates.includes(cell) ? cell : crateAfter(cell, before, now),
    (cell) => cell === end,
  ],
};
