import type { Mood, Portrait } from './Portrait.ts';
import { PORTRAITS } from './portraits.ts';

/** How a rival looks, what it says, and what is said of it. */
export interface RivalLook {
  readonly colour: string;
  readonly portrait: Portrait;
  readonly habit: string;
  readonly weakness: string;
  /** The option that its match brings in, and what that does. */
  readonly brings?: readonly [name: string, meaning: string] | undefined;
  readonly lines: Readonly<Record<Mood, readonly string[]>>;
  readonly isMaster?: boolean;
}

const CAST: readonly (RivalLook & { readonly asMaster: Pick<RivalLook, 'habit' | 'weakness'> })[] =
  [
    {
      colour: '#ffc2dd',
      portrait: PORTRAITS.mallow,
      habit: 'Returns everything softly',
      weakness:
        'Mallow dozes in the middle until the last moment. Hit with the end of your paddle, and find a corner.',
      asMaster: {
        habit: 'Dozes off',
        weakness: 'Master Mallow nods off where it hit the ball. Smash while it lies still.',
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
      habit: 'Goes for sharp angles',
      weakness:
        'Razor hits with the very tip, and has no room for a misread. Send a steep ball straight back.',
      asMaster: {
        habit: 'Burns all it has',
        weakness: 'Master Razor is left trembling by its own smash. Smash that very ball back.',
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
      habit: 'Races after the ball',
      weakness:
        'Comet chases where the ball is pointing and forgets the walls. Bounce it off one, close to Comet.',
      brings: ['Accelerating paddles', 'They start slowly, and end faster than usual.'],
      asMaster: {
        habit: 'Climbs to the sky',
        weakness: 'When Master Comet climbs to the top of the court, bend a smash down.',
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
      habit: 'Lives on spin',
      weakness:
        'Twirl waits above the ball and sweeps down through it. There is no room for that at the top.',
      brings: ['Spin', 'A moving paddle drags the ball its way.'],
      asMaster: {
        habit: 'Whirls until dizzy',
        weakness:
          'While Master Twirl whirls, it cannot follow a bounce. Block the ball steeply off a wall.',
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
      habit: 'Hunts power-ups',
      weakness:
        'Magpie shoots at every prize, however risky the angle. Watch the prizes to see where the ball will go.',
      brings: ['Power-ups', 'Hit the ball through one to win it.'],
      asMaster: {
        habit: 'Flutters over one half',
        weakness:
          'When Master Magpie flutters over one half, bend a smash the other way. Until then, only block.',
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
      habit: 'Banks off the blocks',
      weakness:
        'Mason lines up the blocks but never expects them. Wait for the bounce, and use the blocks yourself.',
      brings: ['Obstacles', 'Solid blocks, the same for both sides.'],
      asMaster: {
        habit: 'Moves brick by brick',
        weakness:
          'When Master Mason moves in steps, it is measuring for a bend. Smash straight then, and not before.',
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
      habit: 'Shoots where you are not',
      weakness:
        'Vixen picks the corner furthest from you, and picks it early. Lean one way, then go the other.',
      brings: ['The right side', 'You play on the right this time.'],
      asMaster: {
        habit: 'Leaves a gap as bait',
        weakness:
          'When Master Vixen waits to one side, the gap is bait. Bend a smash her way then, and not before.',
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
      habit: 'Hardly ever misreads',
      weakness:
        'Anchor stays wherever it last hit the ball. Draw it into one corner, then shoot for the other.',
      brings: ['Hard ball', 'The fastest of the three speeds.'],
      asMaster: {
        habit: 'Drifts with the tide',
        weakness:
          'When Master Anchor drifts, bend a smash against the drift. Any other smash puts it on guard.',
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
