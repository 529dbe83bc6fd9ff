import { RIVALS, RIVALS_A_HALF } from '../../../model/pong/tour/rivals.ts';
import type { GameWords } from '../GameWords.ts';

/** What Pong says of its model's facts. */
export class PongWords implements GameWords {
  readonly title = 'Pong';
  readonly help = {
    difficulty: 'easy, normal (default) or hard',
    side: 'Your side: left (default) or right',
    players: '1 (default) or 2',
    points: 'The score that wins, 1 to 21 (default 11)',
    accelerate: 'Paddles start slowly and gain speed',
    spin: 'A moving paddle changes the angle',
    obstacles: 'Solid blocks in the court',
    powerUps: 'Hold, net, big paddle and multi-ball',
    smash: 'Hold the button to plant the paddle and smash',
    rival: `That match of the tour, 1 to ${RIVALS.length}; the Masters begin at ${RIVALS_A_HALF + 1}`,
  };
}
