import { Day } from '../../model/Day.ts';
import type { CommandOf, RefusalOf } from '../../model/Game.ts';
import type { Choices } from '../../model/Options.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Deal, PuzzleGame, PuzzleSetup } from '../../model/puzzle/PuzzleGame.ts';
import type { Verdict } from '../../model/puzzle/PuzzleRules.ts';
import type { Par, Win } from '../../model/puzzle/Solver.ts';
import type { RecordBook } from '../../model/RecordBook.ts';
import type { Result } from '../../model/Result.ts';
import type { Category } from '../../model/Rules.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { Figure } from '../Figure.ts';
import type { FieldText, GameText, RecordsSummary } from '../GameText.ts';
import type { KeyHint } from '../widgets/KeyCaps.ts';
import { PuzzleRecords } from './PuzzleRecords.ts';

/** What a board game says: the lines that they share, and those that each must give. */
export abstract class PuzzleText<G extends PuzzleGame = PuzzleGame> implements GameText<G> {
  protected static readonly KEYS: readonly KeyHint[] = [
    [['hint'], 'Hint'],
    [['undo', 'redo'], 'Undo, redo'],
    [['retry', 'reset'], 'Restart, new board'],
    [['review', 'watch'], 'Review, watch the replay'],
    [['copy', 'edit'], 'Copy the code, edit the board'],
  ];
  protected static readonly HELP =
    'A hint gives a nudge first, and then the move. Hints and undo are free, but they mark the board as assisted.';
  protected static readonly DEAL: FieldText = {
    caption: 'Board',
    values: ['fair', 'plain', 'graded'],
    name: (deal) => PuzzleText.DEALS[deal as Deal][0],
    tip: ({ deal }) => PuzzleText.DEALS[deal as Deal][1],
  };
  protected static readonly GRADE: FieldText = {
    caption: 'Grade',
    isShown: ({ deal }) => deal === 'graded',
    tip: ({ grade }) =>
      [
        'The obvious move works.',
        'The obvious move needs a second look.',
        'The obvious move fails.',
        'You must plan several moves ahead.',
        'One narrow line wins, and it is well hidden.',
      ][Number(grade) - 1] ?? '',
  };
  /** Each kind of deal in a word, and in a sentence. */
  private static readonly DEALS: Record<Deal, readonly [string, string]> = {
    fair: ['Winnable', 'A random board that can always be won.'],
    plain: ['Pot luck', 'Pure chance: it may be trivial, or hopeless.'],
    daily: ['Daily', 'The same for everyone today who picks these options.'],
    graded: ['Puzzle', 'A board made to be as hard as you choose.'],
  };

  readonly freePlay: string = 'A board of your choice';
  /** What the ending of the campaign says. */
  readonly ending: string = 'That was the last level.';
  /** What the line under the board says while a review plays a lesson out, or draws two routes. */
  readonly lessons = { loss: 'This is how it goes wrong.', win: 'And this would have won.' };
  readonly lines: string = '';
  /** The editor's picture of each piece, by its letter. */
  readonly pieces: Readonly<Partial<Record<string, Figure>>> = {};
  readonly startLabel: string = 'Play';
  readonly resetLabel: string = 'Reset';
  /** What a review calls the prize, in a game that has one. */
  readonly prize: string = 'prize';
  abstract readonly accent: string;
  abstract readonly blurb: string;
  abstract readonly rules: GameText['rules'];
  abstract readonly keys: GameText['keys'];
  abstract readonly legend: GameText['legend'];
  abstract readonly fields: GameText['fields'];
  /** For the foot of the screen, during play. */
  abstract readonly playKeys: GameText['keys'];

  constructor(readonly title: string) {}

  /** For the fields that a graded puzzle picks for itself. */
  protected static isUngraded({ deal }: Choices): boolean {
    return deal !== 'graded';
  }

  describe(setup: G['setup'], position: number): string {
    return `${this.kind(setup)}, ${counted(position, 'move')} played`;
  }

  category({ deal, difficulty }: Category): string {
    if (deal === 'file') return 'Board file';
    if (deal === 'level') return `Level ${difficulty}`;
    if (deal === 'day') return `Day's puzzle, grade ${difficulty}`;
    if (deal === 'graded' || deal === 'endless')
      return `${deal === 'graded' ? 'Grade' : 'Endless, grade'} ${difficulty}`;
    const name =
      typeof difficulty === 'number' ? `Difficulty ${difficulty}` : capitalised(difficulty);
    return deal === 'plain' ? `${name}, pot luck` : name;
  }

  outcome({ won, merit }: Result): string {
    return won ? `Won, ${this.merit(merit)}` : 'Lost';
  }

  records(book: RecordBook, now: Date): RecordsSummary {
    return new PuzzleRecords(this, book, now);
  }

  facts(setup: G['setup']): (readonly [string, string])[] {
    if (setup.level) return [];
    return [
      ['Level', this.standard(setup)],
      ['Board', this.deal(setup)],
      ...(setup.deal === 'day' ? [] : [['Seed', String(setup.seed)] as const]),
    ];
  }

  /** A finished game for a chat message: how it went, and nothing about how it was played. */
  boast(
    { game, setup, isAssisted }: Playthrough<G>,
    { won, stars }: Verdict,
    code: string,
  ): string {
    const name = [this.title, ...((setup.grade ?? setup.level) ? [this.kind(setup)] : [])].join(
      ', ',
    );
    const result = won
      ? `${this.score(game)}, ${stars} of 3 stars${isAssisted ? ', with help' : ''}`
      : 'it beat me';
    return `${name}: ${result}.\nYour turn: ${code}`;
  }

  /** The first step of a hint, about the cell that the rules have picked. */
  nudge(_game: G, _cell: number): string {
    return 'Look at the marked cell.';
  }

  /** What a won game came to, in a few words. */
  abstract score(game: G): string;
  abstract merit(merit: number): string;
  /** What to do, for the line under the board. */
  abstract prompt(game: G): string;
  abstract refusal(reason: RefusalOf<G>): string;
  abstract level(setup: G['setup']): string;
  abstract par(par: Par): string;
  abstract hint(advice: Win<CommandOf<G>>): string;
  /** Why there is no hint. */
  abstract hopeless(verdict: 'loss' | 'unknown', game: G): string;
  /** The result of a finished game, beside its par. */
  abstract result(game: G, par: Par): string;

  private kind(setup: G['setup']): string {
    const isNamed = ['daily', 'endless', 'day'].includes(setup.deal);
    return isNamed
      ? `${this.deal(setup)}, ${this.standard(setup).toLowerCase()}`
      : this.standard(setup);
  }

  private standard(setup: G['setup']): string {
    if (setup.level) return `Level ${setup.level}`;
    return setup.grade ? `Grade ${setup.grade} of 5` : this.level(setup);
  }

  private deal({ deal, seed }: PuzzleSetup): string {
    if (deal === 'daily') return String(seed).replace(/(\d{4})(\d\d)(\d\d)/, 'Daily $1-$2-$3');
    if (deal === 'day')
      return `${Day.ofNumber(seed).dayOfMonth} ${Day.ofNumber(seed).monthAndYear}`;
    if (deal === 'endless' || deal === 'level' || deal === 'trial') return capitalised(deal);
    return deal === 'file' ? 'From a file' : PuzzleText.DEALS[deal][0];
  }
}
