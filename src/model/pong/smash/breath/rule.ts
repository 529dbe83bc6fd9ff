import { ComputerPlayer } from '../../ComputerPlayer.ts';
import { TUNING } from '../../PongSetup.ts';
import { RivalPlayer } from '../../tour/RivalPlayer.ts';
import type { Style } from '../../tour/rivals.ts';
import type { SmashRule } from '../SmashRule.ts';
import { BreathSmash } from './BreathSmash.ts';
import { Tactician, type Tactics } from './Tactician.ts';

type MasterStyle = Style & { readonly tactics: Tactics };

/** How each rival plays the second time, as a Master. */
const MASTERS: readonly MasterStyle[] = [
  {
    reaction: 0.3,
    error: 24,
    daring: 0,
    shot: 'level',
    wakesAt: 420,
    tactics: { smashes: 'never', corner: 'cross', places: 0.3 },
  },
  {
    reaction: 0.26,
    error: 12,
    daring: 0.3,
    tactics: { smashes: 'always', corner: 'cross', places: 0 },
  },
  {
    reaction: 0.2,
    error: 24,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'top', places: 0.5 },
  },
  {
    reaction: 0.2,
    error: 7,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'bottom', places: 0.7 },
  },
  {
    reaction: 0.2,
    error: 9,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'line', places: 1 },
  },
  {
    reaction: 0.2,
    error: 14,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'cross', places: 1 },
  },
  {
    reaction: 0.2,
    error: 15,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'early', places: 1, guesses: true },
  },
  {
    reaction: 0.18,
    error: 4,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'turns', places: 1, guesses: true },
  },
];

export const BREATH_RULE: SmashRule = {
  extra: ({ difficulty }) => new BreathSmash(TUNING[difficulty]),
  computer: (side, { seed, difficulty }) =>
    new ComputerPlayer(side, seed, TUNING[difficulty], new Tactician(side, seed, Tactician.USUAL)),
  master(index, side, seed) {
    const style = MASTERS[index] as MasterStyle;
    return new RivalPlayer(side, seed, style, new Tactician(side, seed, style.tactics));
  },
};
