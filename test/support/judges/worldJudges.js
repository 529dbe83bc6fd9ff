// Imperfect players that judge how hard a world's level is. Each gives the percentage of its tries that succeed.
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { LadderPlayer } from '../../../src/model/mouse/generate/LadderPlayer.ts';
import { ParTable } from '../../../src/model/mouse/generate/ParTable.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { mazeStart, mazeStep } from './plainWorlds.js';

const TRIES = 20;

/** From a cell to each of the others, round the walls. */
function distancesFrom(start, floor) {
  const distances = new Map([[start, 0]]);
  for (const [at, steps] of distances) {
    for (const next of [at - 10, at + 10, at % 10 ? at - 1 : -1, at % 10 < 9 ? at + 1 : -1])
      if (floor[next] && floor[next] !== 'W' && !distances.has(next))
        distances.set(next, steps + 1);
  }
  return distances;
}

/** Sees so many moves ahead, and likes gold, stamina and being near the next coin. It shuns where it has been. */
function lookingAhead(rows, par, sight) {
  const start = mazeStart(rows);
  const goals = start.floor.flatMap((cell, at) =>
    'GE'.includes(cell) ? [[at, distancesFrom(at, start.floor)]] : [],
  );
  const known = new Map();
  const keyOf = (state) =>
    [state.floor.join(''), state.crates, state.guard, state.at, state.gold].join(' ');
  const worth = (state, depth) => {
    if (state.end) return state.end === 'won' && state.gold >= par ? 1000 + depth : -1000 - depth;
    const key = `${keyOf(state)} ${state.stamina} ${depth}`;
    if (known.has(key)) return known.get(key);
    const wanted = goals.filter(([at]) => state.floor[at] === (state.gold < par ? 'G' : 'E'));
    const here =
      10 * state.gold +
      state.stamina -
      Math.min(50, ...wanted.map(([, far]) => far.get(state.at) ?? 50));
    const onward =
      depth === 0
        ? [here]
        : [...'UDLR']
            .flatMap((way) => mazeStep(state, way) ?? [])
            .map((next) => worth(next, depth - 1) + here / 10);
    return known.set(key, Math.max(-1000, ...onward)).get(key);
  };
  const wins = range(TRIES).filter((seed) => {
    const [random, been] = [new Random(seed, 'world judge'), new Set()];
    let state = start;
    while (state && !state.end) {
      been.add(keyOf(state));
      const choices = [...'UDLR'].flatMap((way) => mazeStep(state, way) ?? []);
      const worths = choices.map(
        (next) => worth(next, sight - 1) + random.error() - 5 * been.has(keyOf(next)),
      );
      state = choices[worths.indexOf(Math.max(...worths))];
    }
    return state?.end === 'won' && state.gold >= par;
  });
  return (100 * wins.length) / TRIES;
}

/** For each game, the success of each of its players on a board. A maze's par is its gold. */
export const WORLD_JUDGES = {
  maze: (rows, par) => [2, 4, 6].map((sight) => lookingAhead(rows, par, sight)),
  mouse(rows) {
    const table = new ParTable();
    return [2, 3, 4].map(
      (sight) =>
        100 * finish(new LadderPlayer(sight, table).odds(Board.of(rows, WORLD_PIECES))).best,
    );
  },
};
