import { RULES } from '../model/catalogue.ts';
import { Failure } from '../model/Failure.ts';
import { LEVELS } from '../model/Game.ts';
import { MazeMap } from '../model/maze/MazeMap.ts';
import { MazeRules, type MazeOptions } from '../model/maze/MazeRules.ts';
import { HexGrid } from '../model/mouse/HexGrid.ts';
import { MouseRules, type MouseOptions } from '../model/mouse/MouseRules.ts';
import type { Deal } from '../model/puzzle/Puzzle.ts';
import { TextGrid } from '../model/puzzle/TextGrid.ts';
import type { StartRequest } from '../scenes/StartRequest.ts';
import { withUserFile } from '../storage/files.ts';
import type { Flags } from './Flags.ts';

export const BOARD_GAMES = ['maze', 'mouse'] as const;
type BoardGame = (typeof BOARD_GAMES)[number];

function dealOf(flags: Flags): Deal {
  flags.exclude('daily', ['seed', 'plain'], 'the date chooses the board');
  flags.exclude('level', ['daily', 'plain', 'size', 'SIZE'], 'the file is the board');
  if (flags.isOn('daily')) return 'daily';
  return flags.isOn('plain') ? 'plain' : 'fair';
}

export function mazeChoices(flags: Flags): Omit<MazeOptions, 'seed'> {
  const difficulty = flags.whole('difficulty', 0, MazeMap.MAX_DIFFICULTY, '--difficulty 5');
  return { difficulty: difficulty ?? MazeRules.DEFAULTS.difficulty, deal: dealOf(flags) };
}

/** `example` is a whole command that gives a size. */
export function mouseChoices(flags: Flags, example: string): Omit<MouseOptions, 'seed'> {
  const { MIN_SIZE, MAX_SIZE } = HexGrid;
  const { DEFAULTS } = MouseRules;
  const deal = dealOf(flags);
  const sizes = ['SIZE', 'size'].flatMap(
    (name) => flags.whole(name, MIN_SIZE, MAX_SIZE, example) ?? [],
  );
  if (new Set(sizes).size > 1)
    throw Failure.badInput(
      `the board size is given twice, as ${sizes.join(' and ')}. Example: ${example}`,
    );
  if (sizes.length === 0 && deal !== 'daily' && !flags.has('level')) {
    throw Failure.badInput(
      `the board size is missing: give a whole number from ${MIN_SIZE} to ${MAX_SIZE}. Example: ${example}`,
    );
  }
  return {
    size: sizes[0] ?? DEFAULTS.size,
    difficulty: flags.oneOf('difficulty', LEVELS, DEFAULTS.difficulty),
    deal,
  };
}

export function readBoard(game: BoardGame, path: string): readonly string[] {
  return withUserFile(path, TextGrid.MAX_BYTES, (bytes) =>
    RULES[game].read(TextGrid.decode(bytes)),
  );
}

/** What `--level` opens, if it is given. */
export function levelOpening(
  game: BoardGame,
  flags: Flags,
  difficulty: string | number,
): StartRequest | undefined {
  const path = flags.path('level');
  return path === undefined
    ? undefined
    : { screen: 'board', game, setup: { difficulty, deal: 'file', board: readBoard(game, path) } };
}
