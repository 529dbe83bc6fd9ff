// What can be said of a level: its par, its best play, and the traits that its idea may speak of.
import { readFileSync } from 'node:fs';
import { finish } from '../../../src/model/Job.ts';
import { DIRECTIONS } from '../../../src/model/maze/cells.ts';
import { MazeSolver } from '../../../src/model/maze/generate/prizes/MazeSolver.ts';
import { Maze } from '../../../src/model/maze/Maze.ts';
import { MazeMap } from '../../../src/model/maze/MazeMap.ts';
import { PIECES } from '../../../src/model/maze/pieces/pieces.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { MouseSolver } from '../../../src/model/mouse/solve/MouseSolver.ts';
import { PackReader } from '../../../src/model/puzzle/packs/PackReader.ts';
import { BoardReader } from '../../../src/model/puzzle/reader/BoardReader.ts';
import { counted } from '../../../src/view/text/english.ts';
import { RULES } from '../rules.js';

const named = (traits) => Object.keys(traits).filter((name) => traits[name]);

function mazeFacts(rows) {
  const maze = new Maze({ difficulty: 0, deal: 'file', seed: 0, board: rows }, PIECES);
  const best = finish(new MazeSolver(maze).solve());
  if (!best) return undefined;
  const map = MazeMap.of(rows, PIECES);
  const cells = [MazeMap.ENTRANCE];
  const seen = new Set();
  let [lastSteps, prizes] = [0, ''];
  for (const move of best.route) {
    const cell = cells.at(-1).plus(DIRECTIONS[move]);
    const letter = rows[cell.y][cell.x];
    const isNew = !seen.has(MazeMap.indexOf(cell));
    if (letter === 'A' && isNew && maze.stamina === 1) lastSteps++;
    if (letter === 'T' || (isNew && 'AG'.includes(letter))) prizes += letter;
    seen.add(MazeMap.indexOf(cell));
    cells.push(cell);
    maze.apply(move);
  }
  const met = (letter) => prizes.split(letter).length - 1;
  const [exit] = map.find('exit');
  const isBesideExit = ({ x, y }) => Math.abs(x - exit.x) + Math.abs(y - exit.y) === 1;
  return {
    par: `${best.gold} gold in ${best.route.length} moves`,
    play: `${best.route} ${prizes}`,
    traits: named({
      toll: met('T') > 0,
      'avoids-traps': met('T') === 0 && map.find('trap').length > 0,
      'every-coin': met('G') === map.find('gold').length,
      'leaves-coin': met('G') < map.find('gold').length,
      'leaves-apple': met('A') < map.find('apple').length,
      'every-apple': met('A') > 0 && met('A') === map.find('apple').length,
      'last-step': lastSteps > 0,
      'last-step-twice': lastSteps > 1,
      'turns-back': /UD|DU|LR|RL/.test(best.route),
      'passes-exit': cells.slice(0, -3).some(isBesideExit),
      'apples-first': prizes.startsWith('AA'),
      'coins-first': prizes.startsWith('GG'),
      'apple-last': prizes.endsWith('A'),
      'nothing-spare': maze.stamina === 0,
    }),
  };
}

function mouseFacts(rows) {
  const board = Board.parse(rows.join('\n'), WORLD_PIECES);
  const { grid, mouse } = board;
  const par = finish(new MouseSolver(board).par());
  if (!par) return undefined;
  const firsts = par === 1 ? [mouse] : finish(new MouseSolver(board).winningClicks(par));
  const game = RULES.mouse.start({ difficulty: 'hard', deal: 'level', seed: 0, board: rows });
  const [clicks, stands] = [[], [mouse]];
  while (game.outcome === 'unfinished') {
    clicks.push(finish(new MouseSolver(game.board).solve()).first);
    finish(game.prepare(grid.placeOf(clicks.at(-1))));
    game.apply(grid.placeOf(clicks.at(-1)));
    if (game.outcome === 'unfinished') stands.push(game.board.mouse);
  }
  const grown = clicks.slice(0, -1);
  const closed = (click) => board.safeSteps().length - board.withSnake(click).safeSteps().length;
  const always = (holds) => par > 1 && firsts.every(holds);
  const place = (cube) => `${grid.placeOf(cube).x},${grid.placeOf(cube).y}`;
  return {
    par: counted(par, 'click'),
    play: `${clicks.map(place).join(' ')} | mouse ${stands.map(place).join(' ')}`,
    traits: named({
      'one-start': firsts.length === 1,
      'in-reach': board.isNextToSnake(mouse),
      'must-move': !board.isNextToSnake(mouse) && board.safeSteps().length === 0,
      'one-way': board.safeSteps().length === 1,
      'near-edge': grid.stepsToEdge(mouse) <= 2,
      'at-edge': grid.stepsToEdge(mouse) === 1,
      touches: always((click) => grid.distance(click, mouse) === 1),
      'far-start': always((click) => grid.distance(click, mouse) >= 3),
      'edge-start': always((click) => grid.isEdge(click)),
      'edge-side': always((click) => grid.stepsToEdge(click) < grid.stepsToEdge(mouse)),
      behind: always((click) => grid.stepsToEdge(click) > grid.stepsToEdge(mouse)),
      'closes-two': always((click) => closed(click) >= 2),
      'closes-none': always((click) => closed(click) === 0),
      'one-line':
        grown.length > 1 &&
        grown.slice(1).every((click, index) => grid.distance(click, grown[index]) === 1),
      'both-sides': grown.slice(1).some((click, index) => grid.distance(click, grown[index]) >= 4),
      'turns-back': new Set(stands).size < stands.length,
      brink: grid.stepsToEdge(stands.at(-1)) === 1,
      'driven-in': grid.stepsToEdge(stands.at(-1)) > grid.stepsToEdge(mouse),
    }),
  };
}

const entries = new Map();
/** What a comment above a level's board says. */
export function commentOf({ id, region, board }, key) {
  const [game] = id.split('-');
  const file = new URL(`../../../assets/levels/${game}-${region}.txt`, import.meta.url);
  if (!entries.has(file.href))
    entries.set(file.href, new PackReader([RULES[game]]).read(readFileSync(file, 'utf8')).entries);
  const { comments } = entries.get(file.href).find((one) => one.board.join() === board.join());
  return BoardReader.comment(comments.join('\n'), key);
}

/** For each game: rows in, and `{ par, play, traits }` out, or nothing for a board with no win. */
export const FACTS = { maze: mazeFacts, mouse: mouseFacts };
