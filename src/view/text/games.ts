import type { WordsByGame } from './GameWords.ts';
import { MazeWords } from './maze/MazeWords.ts';
import { MouseWords } from './mouse/MouseWords.ts';
import { PongWords } from './pong/PongWords.ts';

/** Every game's words, for all that needs no window. */
export const GAME_WORDS = {
  pong: new PongWords(),
  mouse: new MouseWords(),
  maze: new MazeWords(),
} as const satisfies WordsByGame;
