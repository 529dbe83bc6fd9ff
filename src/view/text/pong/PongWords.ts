import type { Category, Offer, Sequel } from '../../../model/Mode.ts';
import { Gauntlet } from '../../../model/pong/modes/Gauntlet.ts';
import { NetworkMatch } from '../../../model/pong/modes/NetworkMatch.ts';
import { TourMatch } from '../../../model/pong/modes/TourMatch.ts';
import { TwoPlayers } from '../../../model/pong/modes/TwoPlayers.ts';
import { RIVALS, RIVALS_A_HALF } from '../../../model/pong/tour/rivals.ts';
import { Tour } from '../../../model/pong/tour/Tour.ts';
import type { MenuRow } from '../../menus/menuButton.ts';
import { capitalised } from '../english.ts';
import type { GameWords } from '../GameWords.ts';
import { rivalName } from './tourWords.ts';

/** What Pong says of its model's facts. */
export class PongWords implements GameWords {
  private static readonly LABELS: Readonly<Record<string, string>> = {
    tour: 'Tour',
    host: 'Host a match',
    join: 'Join a match',
    'next-rival': 'Next rival',
    skip: 'Skip',
    'back-to-tour': 'The tour',
    ending: 'The ending',
    gauntlet: 'Gauntlet',
    'new-run': 'New run',
  };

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
    smash: 'Paddles grow tips; a press burns them into a smash',
    rival: `That match of the tour, 1 to ${RIVALS.length}; the Masters begin at ${RIVALS_A_HALF + 1}`,
  };

  titleOf({ mode, difficulty, level = 0 }: Category): string {
    if (mode instanceof Gauntlet) return `Gauntlet, match ${level} of ${RIVALS.length}`;
    if (mode instanceof TourMatch)
      return `Rival ${level} of ${RIVALS_A_HALF * (Tour.halfOf(level) + 1)}: ${rivalName(level)}`;
    const name = capitalised(String(difficulty));
    if (mode instanceof NetworkMatch) return `${name}, against a friend`;
    return mode instanceof TwoPlayers ? `${name}, two players` : name;
  }

  label({ kind }: Sequel): string {
    return PongWords.LABELS[kind] ?? kind;
  }

  offer(offer: Offer): MenuRow {
    const { kind, category, isDone = false } = offer;
    const label = this.label(offer);
    if (kind === 'host') return { icon: 'signal', label, detail: 'For a friend here or anywhere' };
    if (kind === 'join') return { icon: 'enter', label, detail: "With a friend's code" };
    return {
      icon: 'flag',
      label,
      detail: category ? this.titleOf(category) : 'The gauntlet is open',
      isDone,
    };
  }
}
