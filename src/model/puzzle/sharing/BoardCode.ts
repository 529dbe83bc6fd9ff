import { CheckedText } from '../../codes/CheckedText.ts';
import { MixedNumber } from '../../codes/MixedNumber.ts';
import { Failure } from '../../Failure.ts';
import { range } from '../../numbers.ts';
import { Random } from '../../Random.ts';
import type { PuzzleSetup, SharedBoard } from '../PuzzleGame.ts';
import type { PuzzleRules } from '../PuzzleRules.ts';

/**
 * One game's boards as short codes: its name, a dash, a digit for the form of the code, and then digits of
 * base 32 that end in a check. They hold the size, any opponent, and where each kind of piece lies. Form 1 has the
 * classic pieces, and each later form one more of the rules' `editions`.
 */
export class BoardCode {
  private static readonly MAX_SIZE = 32;
  /** Enough for any board, and a bound on the work that a false code can cause. */
  private static readonly MAX_LENGTH = 260;

  private readonly difficulties: readonly unknown[];

  constructor(private readonly rules: PuzzleRules) {
    this.difficulties = rules.options.byName.get('difficulty')?.values ?? [];
  }

  write({
    board,
    difficulty = this.rules.options.defaults.difficulty,
    seed = 0,
  }: SharedBoard): string {
    const form = this.formOf(board);
    const number = new MixedNumber();
    number.push(board.length, BoardCode.MAX_SIZE);
    if (this.rules.hasOpponent) {
      number.push(this.difficulties.indexOf(difficulty), this.difficulties.length);
      number.push(seed, Random.MAX_SEED + 1);
    }
    let cells = Array.from(board.join(''));
    for (const piece of this.piecesOf(form)) {
      number.pushSubset(cells.map((cell) => cell === piece));
      cells = cells.filter((cell) => cell !== piece);
    }
    return this.textOf(form).write(number.value);
  }

  /** The board of the one code of this game in a text, in any letter case and among any other words. */
  find(text: string): SharedBoard | undefined {
    const found = range(10, 1).flatMap((form) => {
      const checked = this.textOf(form);
      const pattern = new RegExp(
        `(?<![A-Z0-9])${checked.prefixPattern}[A-Z0-9]{7,${BoardCode.MAX_LENGTH}}(?![A-Z0-9])`,
        'gi',
      );
      const values = Array.from(text.matchAll(pattern), ([code]) => checked.read(code) ?? []);
      return [...new Set(values.flat())].map((value) => [form, new MixedNumber(value)] as const);
    });
    if (found.length > 1) throw Failure.badInput({ reason: 'several-codes' });
    return found[0] && this.read(...found[0]);
  }

  private textOf(form: number): CheckedText {
    return new CheckedText(`${this.rules.name.toUpperCase()}-${form}`);
  }

  /** The oldest that has all its pieces, so that a board keeps its code when others are added. */
  private formOf(board: readonly string[]): number {
    const cells = Array.from(board.join(''));
    return (
      2 +
      this.rules.editions.findLastIndex((letters) => cells.some((cell) => letters.includes(cell)))
    );
  }

  private piecesOf(form: number): string {
    const { pieces, editions } = this.rules;
    if (form > 1 + editions.length) throw Failure.badInput({ reason: 'newer-code' });
    return pieces + editions.slice(0, form - 1).join('');
  }

  private read(form: number, number: MixedNumber): SharedBoard {
    const size = number.take(BoardCode.MAX_SIZE);
    const opponent = this.rules.hasOpponent && {
      difficulty: this.difficulties[
        number.take(this.difficulties.length)
      ] as PuzzleSetup['difficulty'],
      seed: number.take(Random.MAX_SEED + 1),
    };
    const cells = range(size * size).map(() => '.');
    for (const piece of this.piecesOf(form)) {
      const free = range(cells.length).filter((cell) => cells[cell] === '.');
      for (const place of number.takeSubset(free.length)) cells[free[place] as number] = piece;
    }
    const rows = range(size).map((row) => cells.slice(row * size, (row + 1) * size).join(''));
    if (!number.isUsedUp || !this.rules.isBoard(rows))
      throw Failure.badInput({ reason: 'empty-code' });
    return { board: rows, ...opponent };
  }
}
