import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { RULES } from '../rules.js';

const KEYS = { U: 'ArrowUp', R: 'ArrowRight', L: 'ArrowLeft' };

/** Opens MazeRunner's sixth level, wins it by keys, and waits for the win to be shown. */
export async function winLevel(tab) {
  await tab.visit(new LevelFiles().of(RULES.maze)[5].id);
  await tab.shows('Level 6 of');
  for (const [index, move] of [...'URRRRRURULUU'].entries()) {
    await tab.shows(`MOVES ${index}\\b`);
    await tab.press(KEYS[move]);
  }
  await tab.shows('You won');
}
