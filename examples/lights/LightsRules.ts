import { type Job, ready } from '../../src/model/Job.ts';
import { range } from '../../src/model/numbers.ts';
import { Options } from '../../src/model/Options.ts';
import type { Point } from '../../src/model/Point.ts';
import type { Deal, DealChoices, PuzzleSetup } from '../../src/model/puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../../src/model/puzzle/PuzzleRules.ts';
import { TextGrid } from '../../src/model/puzzle/reader/TextGrid.ts';
import { Random } from '../../src/model/Random.ts';
import { Lights, SIZE } from './Lights.ts';

/** Lights Out for the command line and the files. It has no solver, grades, campaign or editor. */
export class LightsRules extends PuzzleRules<Lights> {
  readonly name = 'lights';
  readonly version = 1;
  readonly pieces = 'O';
  readonly options = new Options<DealChoices>({
    difficulty: { values: [1, 3, 5], default: 3 },
    deal: PuzzleRules.DEAL,
  });

  readonly start = (setup: PuzzleSetup): Lights => new Lights(setup);
  readonly encode = ({ x, y }: Point): string => String(y * SIZE + x);

  decode(text: string): Point | undefined {
    return /^(\d|1[0-5])$/.test(text) ? Lights.placeOf(Number(text)) : undefined;
  }

  read(text: string): string[] {
    const grid = new TextGrid(text, { symbols: 'O.', minSize: SIZE, maxSize: SIZE });
    grid.expect('O', 1, Infinity);
    return grid.lines;
  }

  /** Presses from the dark can be pressed again, so every board can be won. */
  deal({ difficulty, deal }: DealChoices & { deal: Deal }, seed: number): Job<PuzzleSetup> {
    const cells = range(SIZE * SIZE);
    const presses = new Random(seed, 'lights').sample(cells, Number(difficulty));
    const lit = presses.map(Lights.placeOf).reduce(
      Lights.flipped,
      cells.map(() => false),
    );
    const text = lit.map((isLit) => (isLit ? 'O' : '.')).join('');
    return ready({ difficulty, deal, seed, board: text.match(/..../g) ?? [] });
  }
}
