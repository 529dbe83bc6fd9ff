import type { Difficulty } from '../../../Game.ts';
import { ComputerPlayer } from '../../ComputerPlayer.ts';
import { TUNING } from '../../PongSetup.ts';
import type { SmashRule } from '../SmashRule.ts';
import { MasterPlayer } from './masters/MasterPlayer.ts';
import { type Master, MASTERS } from './masters/masters.ts';
import { type Habits, Striker } from './Striker.ts';
import { TipSmash } from './TipSmash.ts';

/** The opponent of a single match. */
const HABITS: Record<Difficulty, Habits> = {
  easy: { saves: 16, eagerness: 0.4, burns: 14, trustsBanks: true, bends: ['still'] },
  normal: { saves: 14, eagerness: 0.6, burns: 22, trustsBanks: false, bends: ['still', 'away'] },
  hard: { saves: 12, eagerness: 0.7, burns: 30, trustsBanks: false, bends: ['still', 'away'] },
};

export const TIP_RULE: SmashRule = {
  extra: ({ difficulty }) => new TipSmash(TUNING[difficulty].serveSpeed),
  computer: (side, { seed, difficulty }) =>
    new ComputerPlayer(side, seed, TUNING[difficulty], new Striker(side, seed, HABITS[difficulty])),
  master: (index, side, seed) => new MasterPlayer(side, seed, MASTERS[index] as Master),
};
