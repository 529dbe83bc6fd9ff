import { Figure } from '../../Figure.ts';
import type { Mood, Portrait } from './Portrait.ts';
import { PORTRAITS } from './portraits.ts';

/** A rival's court. */
export interface Place {
  readonly name: string;
  readonly floor: string;
  /** Repeated along the foot of the court. */
  readonly skyline: Figure;
  /** Scattered above it. */
  readonly motif: Figure;
}

/** How a rival looks, what it says, and what is said of it. */
export interface RivalLook {
  readonly colour: string;
  readonly portrait: Portrait;
  readonly place: Place;
  readonly habit: string;
  readonly weakness: string;
  /** The option that its match brings in, and what that does. */
  readonly brings?: readonly [name: string, meaning: string] | undefined;
  readonly lines: Readonly<Record<Mood, readonly string[]>>;
  readonly isMaster?: boolean;
}

const motif = (path: string): Figure => new Figure([[path, { stroke: Figure.TINT, width: 4 }]]);
const skyline = (path: string): Figure => new Figure([[path, { fill: Figure.TINT }]]);

const CAST: readonly (RivalLook & { readonly asMaster: Pick<RivalLook, 'habit' | 'weakness'> })[] =
  [
    {
      colour: '#ffc2dd',
      portrait: PORTRAITS.mallow,
      place: {
        name: 'The clouds',
        floor: '#1a1424',
        skyline: skyline(
          'M0 100V84a13 13 0 0 1 18-10 17 17 0 0 1 31-6 12 12 0 0 1 19 4 15 15 0 0 1 24 6q5 1 8 6V100z',
        ),
        motif: motif('M28 62a12 12 0 0 1 4-23 18 18 0 0 1 34-2 13 13 0 0 1 6 25z'),
      },
      habit: 'Returns everything softly',
      weakness:
        'Mallow dozes in the middle until the last moment. Hit with the end of your paddle, and find a corner.',
      asMaster: {
        habit: 'Never smashes',
        weakness:
          'Master Mallow never smashes, and still sets off late. Place the ball from corner to corner.',
      },
      lines: {
        scoring: ['Oh! Was that me?', 'Mm, lovely.'],
        conceding: ['Five more minutes…', 'I blinked.'],
        winning: ['I dreamt this would happen.'],
        losing: ['Wake me for the rematch.'],
      },
    },
    {
      colour: '#ff7d7d',
      portrait: PORTRAITS.razor,
      place: {
        name: 'The peaks',
        floor: '#1d1116',
        skyline: skyline('M0 100V86L12 60 20 76 36 44 48 72 56 62 66 80 82 52 100 86V100z'),
        motif: motif('M14 66L32 34 50 66 68 34 86 66'),
      },
      habit: 'Goes for sharp angles',
      weakness:
        'Razor hits with the very tip, and has no room for a misread. Send a steep ball straight back.',
      asMaster: {
        habit: 'Smashes at every chance',
        weakness:
          'Master Razor always smashes across the court, and is winded afterwards. Wait there, return it, and strike.',
      },
      lines: {
        scoring: ['Sliced.', 'Too sharp for you.'],
        conceding: ['A nick. No more.', 'Grr.'],
        winning: ['Cut to ribbons.'],
        losing: ['I have lost my edge.'],
      },
    },
    {
      colour: '#ffab5e',
      portrait: PORTRAITS.comet,
      place: {
        name: 'The launch pad',
        floor: '#0f1228',
        skyline: skyline(
          'M0 100V92H14V80a12 12 0 0 1 24 0V92H58L62 84V58Q67 40 72 58V84L76 92H82V54H86V92H100V100z',
        ),
        motif: motif('M10 36H62M30 50H90M18 64H70'),
      },
      habit: 'Races after the ball',
      weakness:
        'Comet chases where the ball is pointing and forgets the walls. Bounce it off one, close to Comet.',
      brings: ['Accelerating paddles', 'They start slowly, and end faster than usual.'],
      asMaster: {
        habit: 'Reaches for the sky',
        weakness: 'Master Comet aims at the top corner every time. Wait up there.',
      },
      lines: {
        scoring: ['Whoosh!', 'Keep up!'],
        conceding: ['Overshot!', 'Who put that there?'],
        winning: ['Light years ahead!'],
        losing: ['All burnt out.'],
      },
    },
    {
      colour: '#c9a8ff',
      portrait: PORTRAITS.twirl,
      place: {
        name: 'The big top',
        floor: '#191230',
        skyline: skyline(
          'M0 100V88H8V76Q28 70 34 52V42L44 46 36 50Q42 70 62 76V88H70V80L82 66 94 80V88H100V100z',
        ),
        motif: motif('M50 50a5 5 0 0 1 10 0 11 11 0 0 1-22 0 17 17 0 0 1 34 0 23 23 0 0 1-46 0'),
      },
      habit: 'Lives on spin',
      weakness:
        'Twirl waits above the ball and sweeps down through it. There is no room for that at the top.',
      brings: ['Spin', 'A moving paddle drags the ball its way.'],
      asMaster: {
        habit: 'Takes a deep bow',
        weakness: 'Master Twirl aims at the bottom corner every time. Wait down there.',
      },
      lines: {
        scoring: ['Ta-da!', 'Dizzy yet?'],
        conceding: ['Whoops-a-daisy.', 'The room is spinning.'],
        winning: ['Encore! Encore!'],
        losing: ['I need to sit down.'],
      },
    },
    {
      colour: '#7fe6b4',
      portrait: PORTRAITS.magpie,
      place: {
        name: 'The treetops',
        floor: '#0d1c1a',
        skyline: skyline(
          'M0 100V92H14V82H4L17 62H9L18 44 27 62H21L32 82H22V92H62V78a15 15 0 1 1 8 0V92H100V100z',
        ),
        motif: motif('M36 32h28l12 15-26 28-26-28zM24 47h52'),
      },
      habit: 'Hunts power-ups',
      weakness:
        'Magpie shoots at every prize, however risky the angle. Watch the prizes to see where the ball will go.',
      brings: ['Power-ups', 'Hit the ball through one to win it.'],
      asMaster: {
        habit: 'Flies down the line',
        weakness:
          'Master Magpie aims at the corner on its own half of the court. Stay level with it.',
      },
      lines: {
        scoring: ['Mine!', 'Ooh, shiny.'],
        conceding: ['Give that back!', 'Thief!'],
        winning: ['One more for the nest.'],
        losing: ['Keep it, then.'],
      },
    },
    {
      colour: '#e0b48c',
      portrait: PORTRAITS.mason,
      place: {
        name: 'The building site',
        floor: '#1b1712',
        skyline: skyline(
          'M0 100V90H6V70H26V80H38V90H52V50H40V46H94V50H86V62H84V50H57V90H68V76H92V90H100V100z',
        ),
        motif: motif('M14 32h72v36h-72zM14 50h72M50 32v18M32 50v18M68 50v18'),
      },
      habit: 'Banks off the blocks',
      weakness:
        'Mason lines up the blocks but never expects them. Wait for the bounce, and use the blocks yourself.',
      brings: ['Obstacles', 'Solid blocks, the same for both sides.'],
      asMaster: {
        habit: 'Builds on the diagonal',
        weakness: 'Master Mason always aims across the court. Go to the half that Mason is not in.',
      },
      lines: {
        scoring: ['Measured twice.', 'Solid.'],
        conceding: ['That was not in the plan.', 'Needs more mortar.'],
        winning: ['Built to last.'],
        losing: ['Back to the drawing board.'],
      },
    },
    {
      colour: '#ff9455',
      portrait: PORTRAITS.vixen,
      place: {
        name: 'The autumn wood',
        floor: '#1f140e',
        skyline: skyline(
          'M0 100V88Q14 80 26 86V74a12 12 0 1 1 5 0V87Q50 92 64 82V70a9 9 0 1 1 4 0V80Q86 78 100 88V100z',
        ),
        motif: motif(
          Figure.circle(50, 62, 12) +
            Figure.circle(30, 44, 5) +
            Figure.circle(50, 34, 5) +
            Figure.circle(70, 44, 5),
        ),
      },
      habit: 'Shoots where you are not',
      weakness:
        'Vixen picks the corner furthest from you, and picks it early. Lean one way, then go the other.',
      brings: ['The right side', 'You play on the right this time.'],
      asMaster: {
        habit: 'Makes up her mind early',
        weakness:
          'Master Vixen picks the corner away from you a second ahead. Lean one way, then go the other.',
      },
      lines: {
        scoring: ['Looking for this?', 'Wrong way, dear.'],
        conceding: ['Clever.', 'I let you have that.'],
        winning: ['Outfoxed.'],
        losing: ['Well played. This time.'],
      },
    },
    {
      colour: '#ffe27a',
      portrait: PORTRAITS.anchor,
      place: {
        name: 'The harbour',
        floor: '#0b1824',
        skyline: skyline(
          'M0 100V92q6-5 12 0L16 52H13L21 42 29 52H26L30 92q8-5 16 0h6L48 84H68V56L86 80H71V84H90L85 92q8-5 15 0V100z',
        ),
        motif: motif('M8 42q10-12 21 0t21 0 21 0 21 0M8 62q10-12 21 0t21 0 21 0 21 0'),
      },
      habit: 'Hardly ever misreads',
      weakness:
        'Anchor stays wherever it last hit the ball. Draw it into one corner, then shoot for the other.',
      brings: ['Hard ball', 'The fastest of the three speeds.'],
      asMaster: {
        habit: 'Turns like the tide',
        weakness:
          'Master Anchor aims at the top and the bottom by turns. Wait where the last shot did not go.',
      },
      lines: {
        scoring: ['Steady.', 'As charted.'],
        conceding: ['Hm. A leak.', 'Rough water.'],
        winning: ['I do not budge.'],
        losing: ['Anchors aweigh, captain.'],
      },
    },
  ];

/** In the order of `RIVALS`. */
export const RIVAL_LOOKS: readonly RivalLook[] = [
  ...CAST,
  ...CAST.map((look) => ({ ...look, ...look.asMaster, brings: undefined, isMaster: true })),
];
