/**
 * Where each search starts: the strongest plays known, as changes to `USUAL_PLAY`. A search from nothing would take far
 * longer, and a light one flatters the rule. When the benchmark prints a stronger play, it belongs here.
 */
export const PLAYS = {
  novice: {
    best: { saves: 6, burns: 18, blockAim: 0.4, smashAim: 0.2, expects: 0 },
    never: { blockAim: 0.4 },
    always: { blockAim: 0.8, smashAim: 0.4, expects: 1 },
  },
  middling: {
    best: { slowest: 600, burns: 40, bends: 0, corners: 1 },
    never: { blockAim: 0.8, corners: 1, expects: 0 },
    always: { burns: 6, smashAim: 0.2, corners: 1 },
  },
  expert: {
    best: { saves: 6, slowest: 800, banks: 1, burns: 40, bends: 0, smashAim: 0.2, corners: 1 },
    never: { corners: 1 },
    always: { burns: 40, bends: 0, smashAim: 0.2, corners: 1 },
  },
};
