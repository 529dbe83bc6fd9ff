import type { GameFrontend } from './GameFrontend.ts';
import { MAZE } from './maze/mazeFrontend.ts';
import { MOUSE } from './mouse/mouseFrontend.ts';
import { PongFrontend } from './pong/PongFrontend.ts';

/** Every game, in the launcher's order. `model/games.ts` is the list for all that needs no window. */
export const GAMES: readonly GameFrontend[] = [new PongFrontend(), MOUSE, MAZE];
