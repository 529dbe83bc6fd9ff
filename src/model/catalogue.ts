import type { GameName, Rules } from './Game.ts';
import { MazeRules } from './maze/MazeRules.ts';
import { MouseRules } from './mouse/MouseRules.ts';
import { PongRules } from './pong/PongRules.ts';

/** The rules of every game, by the name that files and commands use. */
export const RULES = {
  pong: new PongRules(),
  mouse: new MouseRules(),
  maze: new MazeRules(),
} satisfies Record<GameName, Rules>;
