// Breaks one rule at a time in a scratch copy, and checks that the tests notice each.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../test/support/temporary.js';
import { root } from './lib/project.js';

/** The broken rule, the file, the right code, the wrong code, and the tests that should notice. */
const MUTATIONS = [
  [
    'Pong is won at 12',
    'model/pong/Match.ts',
    'POINTS_TO_WIN = 11',
    'POINTS_TO_WIN = 12',
    'pong/Match',
  ],
  [
    'a second ball scores after the end',
    'model/pong/Match.ts',
    'ball.isOut && !this.winner',
    'ball.isOut',
    'pong/Match',
  ],
  [
    'a growing paddle leaves the court',
    'model/pong/Paddle.ts',
    'this.#y = this.onCourt(this.#y);',
    '',
    'pong/pieces',
  ],
  [
    'a fast ball passes through a paddle',
    'model/pong/Player.ts',
    'depth >= Paddle.THICKNESS + 2 * Ball.RADIUS',
    'depth >= 8',
    'pong/faults',
  ],
  ['the net is never used up', 'model/pong/Player.ts', 'this.powers.net = 0;', '', 'pong/pieces'],
  [
    'an apple gives 2 stamina',
    'model/maze/classic.ts',
    'APPLE_STAMINA = 3',
    'APPLE_STAMINA = 2',
    'maze/Maze.test',
  ],
  [
    'the exit does not save the last step',
    'model/maze/Move.ts',
    'this.ending ??=',
    'this.ending =',
    'maze/Maze.test',
  ],
  [
    'a fair maze may yield no gold',
    'model/maze/MazeRules.ts',
    'solution.gold > 0',
    'solution.gold >= 0',
    'maze/MazeSolver',
  ],
  [
    'the wrong rows are offset',
    'model/mouse/HexGrid.ts',
    'x - (y >> 1)',
    'x - ((y + 1) >> 1)',
    'mouse/Board',
  ],
  [
    'the plain deal keeps the first five snakes',
    'model/mouse/MouseDealer.ts',
    'this.random.sample(drawn, MouseDealer.MAX_SNAKES)',
    'drawn.slice(0, MouseDealer.MAX_SNAKES)',
    'MouseSolver',
  ],
  [
    "the mouse solver's zone has no margin",
    'model/mouse/solve/MouseSolver.ts',
    'addZone(afterPass, 1)',
    'addZone(afterPass, 0)',
    'MouseSolver',
  ],
  ['undo is not help', 'session/GameInPlay.ts', 'this.takeHelp();', '', 'scenes/launcher'],
  [
    'a stall is caught up on',
    'loop/GameLoop.ts',
    'MAX_CATCH_UP_MS = 100',
    'MAX_CATCH_UP_MS = 1e7',
    'loop/',
  ],
  [
    'a newer file is overwritten',
    'storage/files/DataFolder.ts',
    'this.writable.set(name, false);',
    '',
    'storage/',
  ],
];

const copy = temporaryFolder();
for (const name of [
  'src',
  'examples',
  'test',
  'scripts',
  'assets',
  'package.json',
  'tsconfig.json',
])
  cpSync(join(root, name), join(copy, name), { recursive: true });
symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
const passes = (...tests) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/test.js', '--all', ...tests], {
    cwd: copy,
  }).status === 0;

if (!passes(...MUTATIONS.map((mutation) => mutation.at(-1))))
  throw new Error('The tests fail with nothing broken.');
for (const [rule, file, right, wrong, tests] of MUTATIONS) {
  const path = join(copy, 'src', file);
  const source = readFileSync(path, 'utf8');
  if (!source.includes(right)) throw new Error(`${file} no longer holds: ${right}`);
  writeFileSync(path, source.replace(right, wrong));
  const isMissed = passes(tests);
  writeFileSync(path, source);
  console.log(`${isMissed ? 'MISSED' : 'caught'}  ${rule}`);
  if (isMissed) process.exitCode = 1;
}
