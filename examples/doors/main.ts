import { CommandLine } from '../../src/cli/CommandLine.ts';
import { MazeRules } from '../../src/model/maze/MazeRules.ts';
import { PIECES } from '../../src/model/maze/pieces/pieces.ts';
import { mazeFrontend } from '../../src/scenes/maze/mazeFrontend.ts';
import { MAZE_LOOKS } from '../../src/view/maze/pieces/looks.ts';
import { MAZE_PIECES } from '../../src/view/text/maze/mazePieces.ts';
import { MazeWords } from '../../src/view/text/maze/MazeWords.ts';
import { DOOR_LOOK, KEY_LOOK } from './looks.ts';
import { DOOR, KEY } from './pieces.ts';

// The three lists of the recipe. In the arcade itself, each is changed where it is written.
export const pieces = PIECES.with({ key: KEY, door: DOOR });
const looks = { ...MAZE_LOOKS, key: KEY_LOOK, door: DOOR_LOOK };
const names = { ...MAZE_PIECES.names, K: 'key', D: 'door' };

const rules = new MazeRules(pieces);

export const MAZE_WITH_DOORS = mazeFrontend(rules, looks);

// To play it: node --import tsx examples/doors/main.ts edit maze
if (process.argv[1] === import.meta.filename) {
  const words = { maze: new MazeWords({ ...MAZE_PIECES, names }) };
  const commands = new CommandLine([rules], words, () => Promise.resolve([MAZE_WITH_DOORS]));
  process.exitCode = await commands.run(process.argv.slice(2));
}
