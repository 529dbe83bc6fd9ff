// The ideas of Catch the Mouse's last world. Each is given the turns before the catch, as `bestGames` tells them.

const count = (items, holds) => items.filter(holds).length;
const letterAt = ({ pieces }, cube) => pieces.get(cube)?.letter;
const eggsBeside = (board, cube) =>
  board.grid.neighbours(cube).filter((other) => letterAt(board, other) === 'E');
/** Whether this holds of some turn and the one after it. */
const inTurn = (turns, holds) => turns.slice(1).some((next, index) => holds(turns[index], next));
/** Whether this holds of some turn and a later one. */
const inOrder = (turns, holds) =>
  turns.some((turn, index) => turns.slice(index + 1).some((later) => holds(turn, later)));
/** Whether no snake but these is next to a turn's click. */
const growsFrom = ({ before, click }, snakes) =>
  before.grid.neighbours(click).every((cube) => !before.isSnake(cube) || snakes.includes(cube));
const hatchlingTakes = (piece) => (turns) =>
  inOrder(turns, ({ hatched }, later) => later.on === piece && growsFrom(later, hatched));

/** Whether the mouse eats, though it stands beside a free cube of the edge. */
export const isLuredFromEdge = ({ eats, from, land, after }) =>
  eats &&
  land
    .neighbours(from)
    .some((cube) => land.isEdge(cube) && !after.isSnake(cube) && !letterAt(after, cube));

export const MOUSE_MEETINGS = {
  'edge-only': (turns) => turns.length >= 3 && turns.every(({ click, land }) => land.isEdge(click)),
  'grows-where-eaten': (turns) => inOrder(turns, ({ eats, to }, { click }) => eats && click === to),
  'egg-wall-then-snake': (turns) => {
    const { hatched, land, to } = turns.at(-1);
    const bars = ({ after, from }, egg) => eggsBeside(after, from).includes(egg);
    const wasWall = (egg) => inTurn(turns, (turn, next) => bars(turn, egg) && bars(next, egg));
    return hatched.some((egg) => land.distance(egg, to) === 1 && wasWall(egg));
  },
  'flushes-out': (turns) =>
    turns
      .slice(0, -1)
      .some(({ on, before, from }) => on === 'burrow' && letterAt(before, from) === 'B'),
  'lured-from-edge-twice': (turns) => count(turns, isLuredFromEdge) >= 2,
  'dives-to-the-brink': (turns) =>
    inTurn(
      turns,
      ({ dives, to, land }, { click }) =>
        dives && land.distance(to, click) === 1 && land.isEdge(click),
    ),
  'hatchling-covers-cheese': hatchlingTakes('cheese'),
  'circles-egg': (turns) =>
    turns.some(({ before, from }, index) => {
      const lap = turns.slice(index, index + 3);
      return (
        new Set([from, ...lap.map(({ to }) => to)]).size === 4 &&
        eggsBeside(before, from).some((egg) =>
          lap.every(({ to, after }) => eggsBeside(after, to).includes(egg)),
        )
      );
    }),
  'dives-to-cheese': (turns) => inTurn(turns, ({ dives }, { eats }) => dives && eats),
  'hatches-from-edge-twice': (turns) =>
    count(turns, ({ click, land, hatched }) => land.isEdge(click) && hatched.length > 0) >= 2,
  'hatchling-takes-burrow': hatchlingTakes('burrow'),
  'eats-covers-eats': (turns) =>
    turns.some(
      ({ on, eats }, index) =>
        on === 'cheese' &&
        !eats &&
        [turns.slice(0, index), turns.slice(index + 1)].every((part) =>
          part.some((turn) => turn.eats),
        ),
    ),
};
