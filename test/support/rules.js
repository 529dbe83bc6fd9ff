import { GAME_RULES } from '../../src/model/games.ts';
import { openReplay } from '../../src/storage/node/userReplays.ts';
import { ReplayFormat } from '../../src/storage/replays/ReplayFormat.ts';

export const RULES = Object.fromEntries(GAME_RULES.map((rules) => [rules.name, rules]));
export const PONG_DEFAULTS = RULES.pong.options.defaults;
export const RULE_OPTIONS = ['accelerate', 'spin', 'obstacles', 'powerUps'];
export const replays = Object.assign(new ReplayFormat(GAME_RULES), {
  open: (path) => openReplay(replays, path),
});

/** A game's mode, by the name that files store. */
export const modeOf = (game, stored) => RULES[game].modes.find(({ name }) => name === stored);

/** A maze of walls, but for these rows at the entrance. */
export const room = (...rows) =>
  [...Array(10 - rows.length).fill(''), ...rows].map((row) => row.padEnd(10, 'W'));
