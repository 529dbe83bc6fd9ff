/**
 * Where each search starts: the strongest plays known, as changes to `USUAL_PLAY`. A search from nothing would take far
 * longer, and a light one flatters the rule. When the benchmark prints a stronger play, it belongs here.
 */
export const PLAYS = {
  novice: {
    best: { saves: 0, burns: 18, blockAim: 0.6, corners: 1, expects: 0 },
    never: { blockAim: 0.6, corners: 1 },
    always: { burns: 6, blockAim: 0.6, corners: 1, expects: 0 },
  },
  middling: {
    best: { saves: 24, burns: 40, bends: 0, blockAim: 0.4 },
    never: { blockAim: 0.4 },
    always: { burns: 12, smashAim: 0.2, stays: 0.3, expects: 1 },
  },
  expert: {
    best: { saves: 32, fastest: 1600, banks: 1, burns: 40, bends: 0, corners: 1, expects: 0 },
    never: { corners: 1, stays: 0.3, expects: 0 },
    always: { burns: 6, bends: 0, smashAim: 0.2, corners: 1 },
  },
};
