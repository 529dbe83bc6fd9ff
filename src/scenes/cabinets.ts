import type { GameName } from '../model/Game.ts';
import type { Cabinet } from './Cabinet.ts';
import { MazeCabinet } from './maze/MazeCabinet.ts';
import { MouseCabinet } from './mouse/MouseCabinet.ts';
import { PongCabinet } from './pong/PongCabinet.ts';

/** Every game, in the launcher's order. */
export const CABINETS = {
  pong: new PongCabinet(),
  mouse: new MouseCabinet(),
  maze: new MazeCabinet(),
} satisfies Record<GameName, Cabinet>;
