// Made-up histories of play, and data folders that hold them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Day } from '../../../src/model/records/Day.ts';
import { GAME_RULES } from '../../../src/model/games.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { shortHash, uniqueName } from '../../../src/storage/files/names.ts';
import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { storedResult } from '../../../src/storage/records/resultSchemas.ts';
import { temporaryFolder } from '../temporary.js';

const levels = new LevelFiles();
const END = Date.parse('2026-12-01T12:00:00Z');
const HOUR = 3_600_000;

export const EVERY_MODE = GAME_RULES.flatMap((rules) =>
  rules.modes.filter(({ isCounted }) => isCounted).map((mode) => ({ rules, mode })),
);

/** Results an hour apart, in these modes. They share so many `boards`, and some have the same `order`. */
export function madeUpResults(count, { seed = 1, modes = EVERY_MODE, boards = 1e9 } = {}) {
  const random = new Random(seed, 'history');
  return range(count).map((index) => {
    const { rules, mode } = random.pick(modes);
    const at = END - HOUR * (count - index - Number(random.chance(0.1)));
    const [won, assisted] = [random.chance(0.65), random.chance(0.1)];
    const level = random.pick(levels.of(rules).length > 0 ? levels.of(rules) : [{}]);
    const filed = {
      difficulty: rules.options.defaults.difficulty,
      grade: random.whole(1, 5),
      level: level.number ?? random.whole(1, 16),
    };
    return {
      ...{ id: shortHash([seed, index]), order: at, at, game: rules.name, mode, won },
      ...(mode.filedBy && { [mode.filedBy]: filed[mode.filedBy] }),
      merit: random.whole(1, 5) * (won ? 1 : -1),
      ...(level.board
        ? { assisted, board: shortHash(random.whole(1, boards)), stars: won * random.whole(1, 3) }
        : { assisted: false, highlight: random.whole(1, 14) }),
      ...(mode.name === 'versus' && { winner: random.pick(['left', 'right']) }),
      ...(mode.name === 'day' && { date: Day.at(new Date(at), 0).number, onTime: true, zone: 0 }),
      ...(mode.isRated && { rating: random.whole(700, 1600) }),
      ...(mode.isRated && (!won || assisted) && { puzzle: { board: level.board, seed: index } }),
    };
  });
}

/** Adds one file of records to a data folder. */
export function withResults(results, { root = temporaryFolder(), notes = [] } = {}) {
  const file = { format: 'arcade-records', version: 2, results: results.map(storedResult), notes };
  mkdirSync(join(root, 'records'), { recursive: true });
  writeFileSync(join(root, 'records', `${uniqueName()}.json`), JSON.stringify(file));
  return root;
}
