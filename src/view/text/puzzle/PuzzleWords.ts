import type { Category, Offer, Progress, Sequel } from '../../../model/Mode.ts';
import type { Level } from '../../../model/puzzle/campaign/Level.ts';
import { GRADES } from '../../../model/puzzle/Grade.ts';
import type { Aftermath, PuzzleMode } from '../../../model/puzzle/modes/PuzzleMode.ts';
import type { PuzzleSetup } from '../../../model/puzzle/PuzzleGame.ts';
import type { Reason } from '../../../model/puzzle/solve/Reason.ts';
import type { Par } from '../../../model/puzzle/solve/Solver.ts';
import { Day } from '../../../model/records/Day.ts';
import type { MenuRow } from '../../menus/menuButton.ts';
import { weekdayName } from '../days.ts';
import { counted } from '../english.ts';
import type { GameWords } from '../GameWords.ts';
import { type Heading, MODE_WORDS, type WorldTitles } from './modeWords.ts';
import type { PieceWords } from './PieceWords.ts';

/** What a board game says of its model's facts. One with no solver of its own needs only a title and its help. */
export class PuzzleWords implements GameWords {
  private static readonly LABELS: Readonly<Record<string, string>> = {
    'new-board': 'new board',
    'next-level': 'next level',
    map: 'the map',
    ending: 'the ending',
    editor: 'the editor',
    'back-to-calendar': 'calendar',
    today: "Today's puzzle",
    calendar: 'Calendar',
    endless: 'Endless',
  };

  readonly help: GameWords['help'];
  protected readonly worlds: WorldTitles = {};

  constructor(
    readonly title: string,
    help: GameWords['help'],
    readonly pieces: PieceWords = { names: {} },
  ) {
    this.help = { grade: 'A graded puzzle, from 1 to 5', ...help };
  }

  titleOf(category: Category): string {
    return MODE_WORDS[category.mode.name as PuzzleSetup['deal']].title(category, this.worlds);
  }

  heading(mode: PuzzleMode, setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Heading {
    const title = this.titleOf(mode.categoryOf(setup));
    return MODE_WORDS[setup.deal].heading({ title, mode, setup, progress });
  }

  /** The title of a level's chapter, world or pack. */
  regionOf({ regionTitle }: Pick<Level, 'regionTitle'>): string {
    return regionTitle || 'Untitled pack';
  }

  /** Under "The end" of a world or a pack. */
  endOf(level: Level): string {
    return `That was the last level of ${this.regionOf(level)}${level.author && `, by ${level.author}`}.`;
  }

  label({ kind }: Sequel): string {
    return PuzzleWords.LABELS[kind] ?? kind;
  }

  offer(offer: Offer): MenuRow {
    const { kind, category, streak = 0, isDone = false } = offer;
    const label = this.label(offer);
    if (kind === 'endless')
      return { icon: 'endless', label, detail: `At your rating: ${offer.rating ?? 0}` };
    if (kind === 'calendar') return { icon: 'calendar', label, detail: 'A puzzle for every day' };
    const { date = 0, grade = 1 } = category ?? {};
    const state = isDone ? 'Done' : `Grade ${grade} of ${GRADES.length}`;
    const detail =
      streak > 0
        ? `${state}, ${counted(streak, 'day')} in a row`
        : `${weekdayName(Day.ofNumber(date))}: ${state.toLowerCase()}`;
    return { icon: streak > 0 ? 'flame' : 'sun', label, detail, isDone };
  }

  aftermath(aftermath: Aftermath): string {
    if (aftermath.kind === 'streak') {
      const rule = aftermath.isKept ? '' : ' A day counts if it is solved on time without a hint.';
      return `Your streak is ${counted(aftermath.days, 'day')}.${rule}`;
    }
    const { value, change } = aftermath;
    if (change === undefined) return `A puzzle counts once, so your rating stays at ${value}.`;
    return `Your rating goes ${change < 0 ? 'down' : 'up'} ${Math.abs(change)}, to ${value}.`;
  }

  /** What `arcade solve` prints for the solver's `report`. */
  report(report: object): string {
    const par = report as Par;
    return par.verdict === 'win'
      ? `Win in ${counted(par.moves, 'move')}.`
      : 'No sure win was found.';
  }

  /** A hint. It calls the cells (1) and (2) if the reason `isOrdered`. */
  reason(_reason: Reason): string {
    return 'Look at the marked cells.';
  }
}
