import { MazeRules } from './maze/MazeRules.ts';
import { MouseRules } from './mouse/MouseRules.ts';
import { PongRules } from './pong/PongRules.ts';
import type { Rules } from './Rules.ts';

/** Every game, for all that needs no window. `scenes/games.ts` is the window's list. */
export const GAME_RULES: readonly Rules[] = [new PongRules(), new MouseRules(), new MazeRules()];
