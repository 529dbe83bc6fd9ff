import type { Side } from '../../model/pong/Court.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import { capitalised } from '../text/english.ts';
import { rivalName } from '../text/pong/tourWords.ts';
import { ACCENT } from '../theme.ts';
import type { Place } from './tour/places/Place.ts';
import { PLACES } from './tour/places/places.ts';
import { RIVAL_LOOKS, type RivalLook } from './tour/rivalLooks.ts';

/** Who is on each side of a match: their name and their colour. */
export class Seats {
  static readonly COLOURS: Record<Side, string> = { left: ACCENT.cyan, right: '#ffab7a' };

  readonly rival: RivalLook | undefined;
  /** Where the rival plays. */
  readonly place: Place | undefined;

  constructor(private readonly setup: Pick<PongSetup, 'side' | 'players' | 'rival' | 'online'>) {
    this.rival = RIVAL_LOOKS[(setup.rival ?? 0) - 1];
    this.place = PLACES[(setup.rival ?? 0) - 1];
  }

  isComputer(side: Side): boolean {
    return this.setup.players === 1 && side !== this.setup.side;
  }

  nameOf(side: Side, nameRival = rivalName): string {
    const { setup } = this;
    if (setup.online) return side === setup.side ? 'You' : 'Friend';
    if (setup.players === 2) return `${capitalised(side)} player`;
    if (side === setup.side) return 'You';
    return setup.rival ? nameRival(setup.rival) : 'Computer';
  }

  colourOf(side: Side): string {
    if (!this.rival) return Seats.COLOURS[side];
    return side === this.setup.side ? ACCENT.cyan : this.rival.colour;
  }
}
