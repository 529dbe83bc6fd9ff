import type { Category, Progress } from '../../../model/Mode.ts';
import { type Level, placeOf } from '../../../model/puzzle/campaign/Level.ts';
import { type Grade, GRADES } from '../../../model/puzzle/Grade.ts';
import { CampaignLevel } from '../../../model/puzzle/modes/CampaignLevel.ts';
import type { PuzzleMode } from '../../../model/puzzle/modes/PuzzleMode.ts';
import type { PuzzleSetup } from '../../../model/puzzle/PuzzleGame.ts';
import { EndlessRecord } from '../../../model/puzzle/rating/EndlessRecord.ts';
import { Day } from '../../../model/records/Day.ts';
import { dayInWords } from '../days.ts';
import { capitalised } from '../english.ts';

/** A game whose heading is asked for, with the title of its category. */
interface Headed {
  readonly title: string;
  readonly mode: PuzzleMode;
  readonly setup: PuzzleSetup;
  readonly progress: Progress<PuzzleSetup>;
}

/** For the card beside the board. */
export type Heading = readonly [title: string, detail: string];

/** The titles of a game's worlds, by their names. */
export type WorldTitles = Readonly<Record<string, string>>;

interface ModeWords {
  title(category: Category, worlds: WorldTitles): string;
  heading(game: Headed): Heading;
}

/** What a grade asks of a player. */
function meaningOf(grade: Grade): string {
  const meanings = [
    'the obvious move works',
    'the obvious move needs a second look',
    'the obvious move fails',
    'plan several moves ahead',
    'one well-hidden line wins',
  ];
  return `Grade ${grade} of ${GRADES.length}: ${meanings[grade - 1] ?? ''}.`;
}

function withGrade({ title, setup: { grade } }: Headed): Heading {
  return [title, grade ? meaningOf(grade) : ''];
}

function withSeed({ title, setup }: Headed): Heading {
  return [title, `Seed ${setup.seed}`];
}

/** A level whose pack has been removed is a board like any other. */
function withPlace({ title, mode, setup, progress }: Headed): Heading {
  const level = mode instanceof CampaignLevel && mode.levelOf(setup, progress);
  if (!level) return [title, ''];
  const { place, region, regionTitle } = level;
  const where =
    typeof region === 'number' ? `, in chapter ${region}` : regionTitle && `: ${regionTitle}`;
  return [levelTitle(level), `Level ${place} of ${mode.seriesOf(setup, progress).length}${where}`];
}

export function levelTitle({ title, place }: Level): string {
  return title || `Level ${place}`;
}

function difficultyOf({ difficulty = '' }: Category): string {
  return typeof difficulty === 'number' ? `Difficulty ${difficulty}` : capitalised(difficulty);
}

/** What each mode of a board game is called, by the name that files store. */
export const MODE_WORDS: Readonly<Record<PuzzleSetup['deal'], ModeWords>> = {
  fair: { title: difficultyOf, heading: withSeed },
  plain: { title: (category) => `${difficultyOf(category)}, pot luck`, heading: withSeed },
  daily: {
    title: () => 'Daily board',
    heading: ({ title, setup }) => [
      title,
      `The daily board of ${dayInWords(Day.ofNumber(setup.seed))}`,
    ],
  },
  level: {
    title({ mode, level = 0 }, worlds) {
      const world = mode instanceof CampaignLevel && mode.worldOf(level);
      return world ? `${worlds[world] ?? world}, level ${placeOf(level)}` : `Level ${level}`;
    },
    heading: withPlace,
  },
  pack: { title: () => "A pack's level", heading: withPlace },
  endless: {
    title: ({ grade = 1 }) => `Endless, grade ${grade}`,
    heading({ title, setup, progress }) {
      const record = EndlessRecord.of(progress.history());
      const rest = record.isBack(setup) ? ' This one is back, unrated.' : '';
      return [title, `Your rating is ${record.rating.value}.${rest}`];
    },
  },
  day: {
    title: ({ date = 0, grade = 1 }) => `${dayInWords(Day.ofNumber(date))}, grade ${grade}`,
    heading: ({ setup: { seed, grade = 1 } }) => [dayInWords(Day.ofNumber(seed)), meaningOf(grade)],
  },
  graded: { title: ({ grade = 1 }) => `Puzzle, grade ${grade}`, heading: withGrade },
  file: { title: () => 'Custom board', heading: withGrade },
  trial: { title: () => 'Trying your board', heading: withGrade },
};
