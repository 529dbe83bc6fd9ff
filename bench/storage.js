import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Board } from '../src/model/mouse/Board.ts';
import { HexGrid } from '../src/model/mouse/HexGrid.ts';
import { range } from '../src/model/numbers.ts';
import { Playthrough } from '../src/model/Playthrough.ts';
import { Random } from '../src/model/Random.ts';
import { fixture } from '../test/support/cli.js';
import { Desktop } from '../test/support/window/Desktop.js';
import { EVERY_OPTION, pongSetup } from '../test/support/games.js';
import { afterKill, HeadlessArcade, opening } from '../test/support/arcade/HeadlessArcade.js';
import { EVERY_MODE, madeUpResults, withResults } from '../test/support/arcade/history.js';
import { bestMove, makeMove, playOut, worstClick } from '../test/support/arcade/play.js';
import { RULES } from '../test/support/rules.js';
import { ScriptedPlayer } from '../test/support/pong/ScriptedPlayer.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { median, report, spread, timed } from './measure.js';
import { timeStart } from './rig.js';

export async function state() {
  const match = new Playthrough(RULES.pong, pongSetup(EVERY_OPTION));
  const player = new ScriptedPlayer('left', 1, { aimError: 12 });
  while (match.position < 14_400) match.play(player.command(match.game.match));
  const seeks = range(200).map(() => timed(() => match.seek(match.position - 8)));
  report(
    'Back 8 ticks, two minutes into Pong',
    `median ${median(seeks).toFixed(3)} ms`,
    'well under 1 ms',
    median(seeks) < 0.2,
  );

  const maze = new HeadlessArcade(opening.maze({ difficulty: 10 })).press('RETURN');
  for (let board = 0; board < 400; board++) playOut(maze, bestMove, 1).press('R');
  await maze.storage.flush();
  const moves = [];
  for (let move; !maze.playthrough.isOver && (move = bestMove(maze.game));)
    moves.push(timed(() => makeMove(maze, move)));
  report('A move with 400 boards unfinished', spread(moves));

  const grid = HexGrid.ofSize(20);
  const far = grid.cubes.filter((cube) => grid.distance(cube, 210) > 1);
  const crowded = new Board(grid, 210, new Random(4, 'crowd').sample(far, 90)).rows();
  let first;
  const play = timed(
    () => (first = playOut(new HeadlessArcade(opening.board('mouse', crowded)), worstClick, 4)),
  );
  const second = await afterKill(first);
  const resume = timed(() => second.clickOn('Continue'));
  report(
    'Continue on a crowded board',
    `${resume.toFixed(0)} ms, after ${play.toFixed(0)} ms of play`,
    'under 1 s',
    resume < 1000,
  );
}

/** A copy of a version 1 file that counts as another: at a time, with a seed and on a board of its own. */
function varied(text, copy) {
  const row = copy
    .toString(2)
    .padStart(10, '0')
    .replace(/./g, (bit) => '.T'[bit]);
  return text
    .replaceAll('1800014400000', 1800014400000 + copy)
    .replace(/"seed":8,"board":\["\.{10}"/, `"seed":8,"board":["${row}"`)
    .replace(
      /("game":"pong".*"seed":)\d+(.*"commands":)\[.*\]\],"position":\d+/,
      `$1${copy}$2[["- -",9]],"position":9`,
    );
}

/** A data folder with many files like a version 1 sample. */
async function migrated(sample, count) {
  const root = temporaryFolder();
  const [folder] = sample.split('/');
  const text = readFileSync(fixture(`v1/${sample}.json`), 'utf8');
  mkdirSync(join(root, folder));
  for (const copy of range(count))
    writeFileSync(join(root, folder, `copy${copy}.json`), varied(text, copy));
  await new HeadlessArcade(opening.launcher, { root }).close();
  return root;
}

/** A data folder with 20,000 results, a note on each board, and a puzzle of Endless on offer. */
async function longHistory(modes) {
  const root = temporaryFolder();
  const all = madeUpResults(20_000, { modes });
  for (const results of [all.slice(0, 10_000), all.slice(10_000)])
    withResults(results, {
      root,
      notes: results.flatMap(({ board }) => (board ? `try 1 ${board}` : [])),
    });
  await new HeadlessArcade(opening.launcher, { root }).visit('Endless', 1).close();
  return root;
}

const longHistories = async () => ({
  '20,000 of Endless': await longHistory(
    EVERY_MODE.filter(({ rules, mode }) => rules.name === 'maze' && mode.isRated),
  ),
  '20,000 of every mode': await longHistory(EVERY_MODE),
});

/** The first frame and the peak memory of a command, in each folder and in an empty one. */
async function compareStarts(title, args, crowded) {
  const folders = { 'an empty folder': temporaryFolder(), ...crowded };
  const desktop = await Desktop.start();
  const runs = [];
  for (let round = 0; round < 19; round++) {
    for (const [name, root] of Object.entries(folders))
      runs.push({ name, ...(await timeStart(desktop, args, root)) });
  }
  const typical = (name) =>
    ['time', 'cpu', 'memory'].map((key) =>
      median(runs.filter((run) => run.name === name).map((run) => run[key])),
    );
  const empty = typical('an empty folder');
  for (const name of Object.keys(folders)) {
    const [time, cpu, memory] = typical(name);
    const ratios = [time, cpu, memory].map((figure, index) => figure / empty[index]);
    const figure = `${time.toFixed(0)} ms, ${cpu.toFixed(0)} ms of CPU, ${memory.toFixed(0)} MB: ${ratios.map((ratio) => ratio.toFixed(2)).join(', ')} times`;
    report(`${title} with ${name}`, figure, 'at most 1.3', Math.max(...ratios) <= 1.3);
  }
}

export async function crowdedStart() {
  await compareStarts('The launcher', [], {
    '1,000 maze saves': await migrated('saves/maze', 1000),
    '1,000 Pong saves': await migrated('saves/pong', 1000),
    '10,000 runs': await migrated('records/run', 10_000),
  });
}

export async function historyStart() {
  const folders = await longHistories();
  await compareStarts('The launcher', [], folders);
  await compareStarts('`maze`', ['maze'], folders);
}

/** Each screen is the first after the home screen, so each pays for whatever it reads. */
export async function historyScreens() {
  const script = fileURLToPath(new URL('firstVisit.js', import.meta.url));
  const pages = { Records: 0, 'Your games': 0, Campaign: 1, Calendar: 1, Endless: 1, Tour: 0 };
  for (const [name, root] of Object.entries(await longHistories()))
    for (const [page, game] of Object.entries(pages)) {
      const args = ['--import', 'tsx', script, root, page, String(game)];
      const [time, cpu] = JSON.parse(execFileSync(process.execPath, args));
      const figure = `${time.toFixed(0)} ms, ${cpu.toFixed(0)} ms of CPU`;
      report(`${page} with ${name}`, figure, 'within 0.5 s', time <= 500);
    }
}
