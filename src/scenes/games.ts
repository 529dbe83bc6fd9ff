import type { GameUi } from './GameUi.ts';
import { MazeUi } from './maze/MazeUi.ts';
import { MouseUi } from './mouse/MouseUi.ts';
import { PongUi } from './pong/PongUi.ts';

/** Every game, in the launcher's order. `model/games.ts` is the list for all that needs no window. */
export const GAMES: readonly GameUi[] = [new PongUi(), new MouseUi(), new MazeUi()];
