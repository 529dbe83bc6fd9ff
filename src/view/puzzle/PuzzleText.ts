import type { CommandOf, RefusalOf } from '../../model/Game.ts';
import type { Par, PuzzleGame, PuzzleSetup, Win } from '../../model/puzzle/PuzzleRules.ts';
import type { Category } from '../../model/Rules.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { FieldText, GameText } from '../GameText.ts';
import type { KeyHint } from '../widgets/KeyCaps.ts';

/** What a board game says: the lines that they share, and those that each must give. */
export abstract class PuzzleText<G extends PuzzleGame = PuzzleGame> implements GameText<G> {
  protected static readonly KEYS: readonly KeyHint[] = [
    [['hint'], 'Hint'],
    [['undo', 'redo'], 'Undo, redo'],
    [['reset'], 'New board'],
    [['retry', 'review', 'watch'], 'Retry, review, watch'],
  ];
  protected static readonly HELP =
    'A fair deal can always be won. Hints, undo and review are free, but they mark the game as assisted.';
  protected static readonly DEAL: FieldText = {
    caption: 'Deal',
    tip: ({ deal }) =>
      ({
        plain: 'Plain: pure chance, so it may be trivial or hopeless.',
        daily: 'Daily: the same for everyone today who picks these options.',
      })[String(deal)] ?? 'Fair: proved winnable before you see it.',
  };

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

  describe(setup: G['setup'], position: number): string {
    const daily = setup.deal === 'daily' ? `${this.deal(setup)}: ` : '';
    return `${daily}${this.level(setup)}, ${counted(position, 'move')} played`;
  }

  category({ deal, difficulty }: Category): string {
    if (deal === 'file') return 'Board file';
    const name =
      typeof difficulty === 'number' ? `Difficulty ${difficulty}` : capitalised(difficulty);
    return deal === 'plain' ? `${name}, plain deal` : name;
  }

  facts(setup: G['setup'], isAssisted = false): (readonly [string, string])[] {
    return [
      ['Level', this.level(setup)],
      ['Deal', this.deal(setup) + (isAssisted ? ', assisted' : '')],
      ['Seed', String(setup.seed)],
    ];
  }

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

  private deal({ deal, seed }: PuzzleSetup): string {
    if (deal === 'daily') return String(seed).replace(/(\d{4})(\d\d)(\d\d)/, 'Daily $1-$2-$3');
    return deal === 'file' ? 'Board file' : capitalised(deal);
  }
}
