import { PICKUP_KINDS, type PickupKind } from '../../model/pong/Field.ts';
import type { Identity } from '../Identity.ts';
import { ACCENT } from '../theme.ts';
import { PICKUPS } from './pickups.ts';

const MEANINGS: Record<PickupKind, string> = {
  hold: 'The ball sticks until you let it go',
  net: 'Saves one ball that you miss',
  big: 'Your paddle doubles in size',
  multi: 'One more ball; each one scores',
};

export const PONG: Identity = {
  title: 'Pong',
  accent: ACCENT.pong,
  blurb: 'Get the ball past the other paddle. First to 11 wins.',
  rules: [
    [
      'First to 11',
      'You score when the ball reaches the edge behind the other paddle. No lead of two is needed.',
    ],
    [
      'Aim with the paddle',
      'The middle sends the ball back level, and the ends send it steeply. It gains speed with every hit, and steep, fast shots are the ones the computer misreads.',
    ],
    [
      'A fair opponent',
      'The computer sees only what you see, reacts late and has your paddle speed. It plays the same whatever the score.',
    ],
    [
      'Options',
      'Accelerating paddles start slowly and end faster. With spin, a moving paddle drags the ball its way. A power-up goes to whoever last hit the ball that touches it, and its time shows at the top.',
    ],
  ],
  keys: [
    [['up:1', 'down:1'], 'Move (left of two players)'],
    [['up', 'down'], 'Move (right of two players)'],
    [[{ cap: 'Mouse' }], 'Move toward the pointer'],
    [['release'], 'Let a held ball go, or click'],
    [['release:1', 'release:2'], 'Let go, with two players'],
    [['pause', 'back'], 'Pause'],
  ],
  legend: PICKUP_KINDS.map((kind) => {
    const { figure, name, colour } = PICKUPS[kind];
    return [figure, name, MEANINGS[kind], colour];
  }),
};
