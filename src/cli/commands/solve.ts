import type { CommandModule } from 'yargs';
import { finish } from '../../model/Job.ts';
import { Maze } from '../../model/maze/Maze.ts';
import { MazeSolver } from '../../model/maze/MazeSolver.ts';
import { Board } from '../../model/mouse/Board.ts';
import { MouseSolver } from '../../model/mouse/MouseSolver.ts';
import { counted } from '../../model/text.ts';
import { BOARD_GAMES, readBoard } from '../boardFlags.ts';
import { Flags } from '../Flags.ts';
import { toggle } from '../options.ts';

interface Answer {
  readonly json: object;
  readonly words: string;
}

function solveMaze(board: readonly string[]): Answer {
  const best = finish(
    new MazeSolver(new Maze({ board, deal: 'file', difficulty: 0, seed: 0 })).solve(),
  );
  if (!best)
    return { json: { winnable: false }, words: 'Not winnable: no route reaches the exit.' };
  const { gold, route } = best;
  return {
    json: { winnable: true, gold, moves: route.length, route },
    words: `Winnable: ${gold} gold in ${counted(route.length, 'move')}.\nRoute (up, down, left, right): ${route}`,
  };
}

function solveMouse(rows: readonly string[]): Answer {
  const board = Board.parse(rows.join('\n'));
  const result = finish(new MouseSolver(board).solve());
  const { verdict } = result;
  if (verdict === 'loss')
    return { json: { verdict }, words: 'Loss: a perfect mouse escapes, whatever you click.' };
  if (verdict === 'unknown')
    return {
      json: { verdict },
      words: 'Unknown: no forced win within six clicks, and no proof of a loss.',
    };
  const { x, y } = board.grid.placeOf(result.first).shifted(1, 1);
  return {
    json: { verdict, clicks: result.clicks, first: { row: y, column: x } },
    words: `Win in ${counted(result.clicks, 'click')}, against any mouse.\nFirst click: row ${y}, column ${x} (from the top left).`,
  };
}

export const solve: CommandModule = {
  command: 'solve <game> <file>',
  describe: 'Print the best play for a board file',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: 'maze or mouse' })
      .positional('file', { type: 'string', describe: 'A board file, or - for standard input' })
      // Without this, yargs drops a lone "-".
      .nargs('file', 1)
      .options({ json: toggle('Print one line of JSON') }),
  handler: (values) => {
    const flags = new Flags(values);
    const game = flags.oneOf('game', BOARD_GAMES, 'maze');
    const board = readBoard(game, flags.path('file') as string);
    const { json, words } = game === 'maze' ? solveMaze(board) : solveMouse(board);
    console.log(flags.isOn('json') ? JSON.stringify(json) : words);
  },
};
