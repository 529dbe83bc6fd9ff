import { CheckedText } from '../CheckedText.ts';
import { Failure } from '../Failure.ts';
import { MixedNumber } from '../MixedNumber.ts';
import { range } from '../numbers.ts';
import { Random } from '../Random.ts';
import type { PuzzleSetup, SharedBoard } from './PuzzleGame.ts';
import type { PuzzleRules } from './PuzzleRules.ts';

/**
 * One game's boards as short codes: its name, a dash, a 1 for this form of code, and then digits of base
 * 32 that end in a check. The digits hold the size, any opponent, and where each kind of piece lies.
 */
export class BoardCode {
  private static readonly MAX_SIZE = 32;
  /** Enough for any board, and a bound on the work that a false code can cause. */
  private static readonly MAX_LENGTH = 200;

  private readonly text: CheckedText;
  private readonly difficulties: readonly unknown[];

  constructor(private readonly rules: PuzzleRules) {
    this.text = new CheckedText(`${rules.name.toUpperCase()}-1`);
    this.difficulties = rules.options.byName.get('difficulty')?.values ?? [];
  }

  write({
    board,
    difficulty = this.rules.options.defaults.difficulty,
    seed = 0,
  }: SharedBoard): string {
    const number = new MixedNumber();
    number.push(board.length, BoardCode.MAX_SIZE);
    if (this.rules.hasOpponent) {
      number.push(this.difficulties.indexOf(difficulty), this.difficulties.length);
      number.push(seed, Random.MAX_SEED + 1);
    }
    let cells = Array.from(board.join(''));
    for (const piece of this.rules.pieces) {
      number.pushSubset(cells.map((cell) => cell === piece));
      cells = cells.filter((cell) => cell !== piece);
    }
    return this.text.write(number.value);
  }

  /** The board of the one code of this game in a text, in any letter case and among any other words. */
  find(text: string): SharedBoard | undefined {
    const pattern = new RegExp(
      `(?<![A-Z0-9])${this.text.prefixPattern}[A-Z0-9]{7,${BoardCode.MAX_LENGTH}}(?![A-Z0-9])`,
      'gi',
    );
    const values = Array.from(text.matchAll(pattern), ([code]) => this.text.read(code) ?? []);
    const numbers = [...new Set(values.flat())].map((value) => new MixedNumber(value));
    if (numbers.length > 1)
      throw Failure.badInput('there are several codes here; give one at a time');
    return numbers[0] && this.read(numbers[0]);
  }

  private read(number: MixedNumber): SharedBoard {
    const size = number.take(BoardCode.MAX_SIZE);
    const opponent = this.rules.hasOpponent && {
      difficulty: this.difficulties[
        number.take(this.difficulties.length)
      ] as PuzzleSetup['difficulty'],
      seed: number.take(Random.MAX_SEED + 1),
    };
    const cells = range(size * size).map(() => '.');
    for (const piece of this.rules.pieces) {
      const free = range(cells.length).filter((cell) => cells[cell] === '.');
      for (const place of number.takeSubset(free.length)) cells[free[place] as number] = piece;
    }
    const rows = range(size).map((row) => cells.slice(row * size, (row + 1) * size).join(''));
    if (!number.isUsedUp || !this.rules.isBoard(rows))
      throw Failure.badInput('this code holds no valid board');
    return { board: rows, ...opponent };
  }
}
