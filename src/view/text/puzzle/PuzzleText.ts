import type { CommandOf, RefusalOf } from '../../../model/Game.ts';
import type { Progress, Result } from '../../../model/Mode.ts';
import type { PuzzleMode } from '../../../model/puzzle/modes/PuzzleMode.ts';
import type { PuzzleGame } from '../../../model/puzzle/PuzzleGame.ts';
import type { Par, Win } from '../../../model/puzzle/solve/Solver.ts';
import type { RecordBook } from '../../../model/records/RecordBook.ts';
import type { Figure } from '../../Figure.ts';
import type { RecordsSummary } from '../../menus/charts.ts';
import type { PieceLook } from '../../puzzle/PieceLook.ts';
import { puzzleRecords } from '../../puzzle/puzzleRecords.ts';
import type { Theme } from '../../sound/themes.ts';
import { KeyCaps, type KeyHint } from '../../widgets/KeyCaps.ts';
import { capitalised, counted } from '../english.ts';
import type { FieldText, GameInfo, GameText, LegendEntry } from '../GameText.ts';
import { pieceName, type PieceWords } from './PieceWords.ts';
import type { PuzzleWords } from './PuzzleWords.ts';

/** What a board game says. Only its colour, its rules and its pieces have no usual words. */
export abstract class PuzzleText<G extends PuzzleGame = PuzzleGame> implements GameText<G> {
  protected static readonly KEYS: readonly KeyHint[] = [
    [['hint'], 'Hint'],
    [['undo', 'redo'], 'Undo, redo'],
    [['retry'], 'Restart this board'],
    [['reset'], 'Reset to a new board'],
    [['review', 'copy', 'edit'], 'Review, share, edit'],
  ];
  protected static readonly HELP = 'Only a hint is help: Undo and Restart are free.';
  protected static readonly DEAL: FieldText = {
    caption: 'Board',
    values: ['fair', 'plain'],
    name: (deal) => ({ fair: 'Winnable', plain: 'Pot luck' })[String(deal)] ?? 'Daily',
    tip: ({ deal }) =>
      ({
        fair: 'A random board that can always be won.',
        plain: 'Pure chance: it may be trivial, or hopeless.',
      })[String(deal)] ?? 'The same for everyone today who picks these options.',
  };

  /** What the ending of the campaign says. */
  readonly ending: string = 'That was the last level.';
  /** What the line under the board says while a review draws two routes. */
  readonly lines: string = '';
  /** The editor's picture of each classic piece, by its letter. */
  protected readonly pieces: Readonly<Partial<Record<string, Figure>>> = {};
  protected readonly worldPieces: readonly PieceLook[] = [];
  readonly theme: Theme | undefined = undefined;
  readonly startLabel: string = 'Play';
  readonly move: string = 'move';
  /** What a review calls the prize, in a game that has one. */
  readonly prize: string = 'prize';
  /** For the foot of the screen, during play. */
  readonly playKeys: readonly KeyHint[] = [
    [KeyCaps.ARROWS, 'Move the cursor'],
    [['confirm'], 'Click there'],
  ];
  abstract readonly accent: string;
  abstract readonly blurb: string;
  abstract readonly rules: GameText['rules'];
  abstract readonly legend: GameText['legend'];
  abstract readonly fields: GameText['fields'];
  abstract readonly words: PuzzleWords;

  get title(): string {
    return this.words.title;
  }

  get keys(): readonly KeyHint[] {
    return [...this.playKeys, ...PuzzleText.KEYS];
  }

  /** The help for a board. It leaves out the pieces that the board lacks. */
  about(board: readonly string[]): GameInfo {
    const { title, accent, theme, blurb, keys, rules } = this;
    const absent = Object.entries(this.pieces).flatMap(([letter, figure]) =>
      board.join('').includes(letter) ? [] : [figure],
    );
    const entries = (words: 'meaning' | 'rule'): LegendEntry[] =>
      this.looksOn(board).map((look) => [look.figure, capitalised(look.name), look[words]]);
    return {
      ...{ title, accent, theme, blurb, keys, rules },
      pieceRules: entries('rule'),
      legend: [
        ...entries('meaning'),
        ...this.legend.filter(([figure]) => !absent.includes(figure)),
      ],
    };
  }

  /** The new pieces that a board holds. */
  looksOn(board: readonly string[]): PieceLook[] {
    return this.worldPieces.filter(({ piece }) => board.join('').includes(piece.letter));
  }

  /** With the name that each look brings. */
  get pieceWords(): PieceWords {
    const added = this.worldPieces.map(({ piece, name }) => [piece.letter, name] as const);
    const { pieces } = this.words;
    return { ...pieces, names: { ...pieces.names, ...Object.fromEntries(added) } };
  }

  nameOf(letter: string): string {
    return pieceName(this.pieceWords, letter);
  }

  figureOf(letter: string): Figure | undefined {
    return (
      this.pieces[letter] ?? this.worldPieces.find(({ piece }) => piece.letter === letter)?.figure
    );
  }

  length(moves: number): string {
    return counted(moves, 'move');
  }

  outcome({ won, merit, counts }: Result): string {
    if (won) return `Won, ${this.merit(merit)}`;
    return counts === 'down' ? 'Skipped' : 'Lost';
  }

  records(book: RecordBook, progress: Progress): RecordsSummary {
    return puzzleRecords(this, book, progress);
  }

  merit(merit: number): string {
    return counted(-merit, this.move);
  }

  /** What a won game came to, in a few words. */
  score({ score }: G): string {
    return counted(Number(score), this.move);
  }

  par(par: Par): string {
    if (par.verdict === 'win') return counted(par.moves, this.move);
    return {
      loss: 'No sure win',
      unknown: 'No sure win in sight',
      'too-large': 'Too large to search',
    }[par.verdict];
  }

  /** What earns three stars, two and one. */
  goals({ moves }: Extract<Par, { verdict: 'win' }>, _mode: PuzzleMode): string[] {
    return [counted(moves, this.move), `Up to ${counted(moves + 2, this.move)}`, 'Any win'];
  }

  /** What to do, for the line under the board. */
  prompt(_game: G, _mode: PuzzleMode): string {
    return this.blurb;
  }

  refusal(_reason: RefusalOf<G>): string {
    return 'That cannot be played.';
  }

  hint({ moves }: Win<CommandOf<G>>): string {
    return `The ticked cell wins in ${counted(moves, this.move)}.`;
  }

  /** Why there is no hint. */
  hopeless(_verdict: 'loss' | 'unknown', _game: G, _mode: PuzzleMode): string {
    return 'No sure win is in sight from here.';
  }

  /** The result of a finished game, beside its par. */
  result(game: G, par?: Par): string {
    return `${capitalised(this.score(game))}.${par?.verdict === 'win' ? ` Par is ${this.par(par)}.` : ''}`;
  }
}
