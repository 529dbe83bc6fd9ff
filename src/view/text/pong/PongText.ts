import type { Result } from '../../../model/Mode.ts';
import { Match } from '../../../model/pong/Match.ts';
import type { PongGame } from '../../../model/pong/PongGame.ts';
import type { Assists, PongSetup } from '../../../model/pong/PongSetup.ts';
import { PICKUP_KINDS, type PickupKind } from '../../../model/pong/powerups/Pickups.ts';
import type { RecordBook } from '../../../model/records/RecordBook.ts';
import { clockTime } from '../../../model/time.ts';
import type { RecordsSummary } from '../../menus/charts.ts';
import { PONG_THEME } from '../../pong/music.ts';
import { PICKUPS } from '../../pong/pickups.ts';
import { pongRecords } from '../../pong/pongRecords.ts';
import { smashLookOf } from '../../pong/smash/looks.ts';
import { ACCENT } from '../../theme.ts';
import { capitalised, counted } from '../english.ts';
import type { GameInfo, GameText } from '../GameText.ts';
import { PongWords } from './PongWords.ts';
import { TIP_WORDS } from './tipWords.ts';

/** What Pong says. */
export class PongText implements GameText<PongGame> {
  private static readonly SMASH = 'The smash, an option';
  private static readonly MEANINGS: Record<PickupKind, string> = {
    hold: 'The ball sticks until you let it go',
    net: 'Saves one ball that you miss',
    big: 'Your paddle doubles in size',
    multi: 'One more ball; each one scores',
  };

  readonly words = new PongWords();
  readonly title = this.words.title;
  readonly accent = ACCENT.cyan;
  readonly theme = PONG_THEME;
  readonly blurb = 'Get the ball past the other paddle. Aim with its ends.';
  readonly rules = [
    [
      'First to 11',
      'You score when the ball reaches the edge behind the other paddle. No lead of two is needed. A match can be shorter or longer if you choose.',
    ],
    [
      'Aim with the paddle',
      'The middle sends the ball back level, and the ends send it steeply. It gains speed with every hit, and steep, fast shots are the ones the computer misreads.',
    ],
    [PongText.SMASH, TIP_WORDS.rule],
    [
      'Options',
      'Accelerating paddles start slowly and end faster. With spin, a moving paddle drags the ball its way. A power-up goes to whoever last hit the ball that touches it, and its time shows at the top.',
    ],
  ] as const;
  readonly keys = [
    [['up:1', 'down:1'], 'Move, or left paddle'],
    [['up:2', 'down:2'], 'Move, or right paddle'],
    [[{ cap: 'Mouse' }], 'Move toward the pointer'],
    [['release'], 'Smash or let go, or click'],
    [['release:1', 'release:2'], 'The same, for two'],
    [[{ gesture: 'Drag' }], 'Move. Two have a half each'],
    [[{ gesture: 'Second finger' }], 'Smash or let go'],
    [['pause', 'back'], 'Pause'],
  ] as const;
  readonly legend: GameText['legend'] = PICKUP_KINDS.map((kind) => {
    const { figure, name, colour } = PICKUPS[kind];
    return [figure, name, PongText.MEANINGS[kind], colour];
  });
  readonly fields: GameText['fields'] = {
    players: {
      caption: 'Players',
      tip: (_, keys) => {
        if (keys.device === 'touch')
          return 'Two players each drag on their own half of the screen.';
        const [one, two] = ([1, 2] as const).map((player) =>
          keys.inUse[player] === 'pad'
            ? `pad ${player}`
            : [keys.cap(`up:${player}`), keys.cap(`down:${player}`)].join(' and '),
        );
        return `Two players use ${String(one)} on the left, and ${String(two)} on the right.`;
      },
      name: (players) => (players === 1 ? 'One' : 'Two'),
    },
    side: {
      caption: 'Your side',
      tip: 'The paddle that is yours. With two players here, the mouse steers it.',
    },
    difficulty: {
      caption: 'Difficulty',
      tip: 'Harder means a faster ball and a sharper computer.',
    },
    points: { caption: 'First to', tip: 'The score that wins.', values: [3, 5, 7, 11, 21] },
    accelerate: {
      caption: 'Accelerating paddles',
      tip: 'Paddles start slowly and gain speed while they move one way.',
    },
    spin: { caption: 'Spin', tip: 'A moving paddle drags the ball the way it is going.' },
    obstacles: { caption: 'Obstacles', tip: 'Solid blocks in the court, the same for both sides.' },
    powerUps: {
      caption: 'Power-ups',
      tip: 'Hit the ball through one to win a hold, a net, a big paddle or a ball more.',
    },
    smash: {
      caption: 'Smash',
      tip: TIP_WORDS.brief,
    },
  };
  readonly startLabel = 'Play';

  /** A match's rules in a line. */
  static summaryOf(setup: Partial<PongSetup>): string {
    const names = {
      accelerate: 'accelerating paddles',
      spin: 'spin',
      obstacles: 'obstacles',
      powerUps: 'power-ups',
      smash: 'the smash',
    };
    const extras = Object.entries(names).flatMap(([option, name]) =>
      setup[option as keyof typeof names] ? name : [],
    );
    return [
      capitalised(setup.difficulty ?? 'normal'),
      `first to ${setup.points ?? Match.POINTS_TO_WIN}`,
      ...extras,
    ].join(', ');
  }

  static assistsOf({ speed, largePaddle }: Assists): string {
    return [speed && `${speed}% speed`, largePaddle && 'large paddle'].filter(Boolean).join(', ');
  }

  /** A stored match is told the smash that it was begun with. */
  helpIn({ match }: PongGame): GameInfo {
    const { title, accent, theme, blurb, keys, legend } = this;
    const { rule } = smashLookOf(match)?.words ?? TIP_WORDS;
    const rules = this.rules.map(
      ([heading, text]) => [heading, heading === PongText.SMASH ? rule : text] as const,
    );
    return { title, accent, theme, blurb, rules, keys, legend };
  }

  length(ticks: number): string {
    return clockTime(ticks);
  }

  outcome({ won, merit, winner, assists }: Result): string {
    return `${won || winner ? 'Won' : 'Lost'} by ${counted(Math.abs(merit), 'point')}${assists ? `, ${assists}` : ''}`;
  }

  records(book: RecordBook): RecordsSummary {
    return pongRecords(this.words, book);
  }
}
