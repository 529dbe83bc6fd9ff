import type { Options } from 'yargs';

export function text(describe: string): Options {
  return { type: 'string', describe };
}

export function toggle(describe: string): Options {
  return { type: 'boolean', describe };
}

export const WINDOW_OPTIONS = {
  mute: toggle('Start with the sound off'),
  resizable: toggle('Let the window be resized'),
  fullscreen: toggle('Start in full screen'),
};

const seed = text('0 to 4294967295; the same seed gives the same game');

export const GAME_OPTIONS = {
  seed,
  record: text('Write the latest game to this file, as a replay'),
  ...WINDOW_OPTIONS,
};

export const DEAL_OPTIONS = {
  seed,
  plain: toggle('Deal by pure chance, with no fairness check'),
  daily: toggle("Today's board (UTC), the same for everyone"),
};

export const BOARD_GAME_OPTIONS = {
  ...DEAL_OPTIONS,
  level: text('Open straight on the board in this file'),
  ...GAME_OPTIONS,
};
