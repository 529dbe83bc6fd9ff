import type { Category, Progress } from '../../../model/Mode.ts';
import { Campaign } from '../../../model/puzzle/campaign/Campaign.ts';
import { placeOf } from '../../../model/puzzle/campaign/Level.ts';
import { type Grade, GRADES } from '../../../model/puzzle/Grade.ts';
import { CampaignLevel } from '../../../model/puzzle/modes/CampaignLevel.ts';
import type { PuzzleSetup } from '../../../model/puzzle/PuzzleGame.ts';
import { EndlessRecord } from '../../../model/puzzle/rating/EndlessRecord.ts';
import { Day } from '../../../model/records/Day.ts';
import { dayInWords } from '../days.ts';
import { capitalised } from '../english.ts';

/** A game whose heading is asked for, with the title of its category. */
interface Headed {
  readonly title: string;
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
    heading({ setup, progress: { levels } }) {
      const level = levels.find((one) => one.number === setup.level);
      if (!level) return ['', ''];
      const { title, place, region, regionTitle } = level;
      const campaign = new Campaign(levels);
      const [part, where] =
        typeof region === 'number'
          ? [campaign.story, `, in chapter ${region}`]
          : [campaign.of(region), `: ${regionTitle}`];
      return [title, `Level ${place} of ${part.levels.length}${where}`];
    },
  },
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
