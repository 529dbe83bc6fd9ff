// Holds the appraiser to plain searches, which try every route and every click by rules of their own.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { Appraiser } from '../../../src/model/puzzle/solve/Appraiser.ts';
import { Random } from '../../../src/model/Random.ts';
import {
  mazeStart,
  mazeStep,
  plainWorldMaze,
  plainWorldMouse,
} from '../../support/judges/plainWorlds.js';
import { room, RULES } from '../../support/rules.js';
import { sweepCount } from '../../support/sweep.js';

const { maze, mouse } = RULES;
const sorted = (items) => items.toSorted((a, b) => a - b);
const rowsOf = (cells, width) => cells.join('').match(new RegExp(`.{${width}}`, 'g'));
const without = (rows, cells) =>
  rowsOf(
    [...rows.join('')].map((letter, cell) => (cells.includes(cell) ? '.' : letter)),
    rows.length,
  );

/** So many valid boards from `deal`, of those that `suits` takes. */
function* boards(rules, count, deal, suits) {
  const random = new Random(7, `ways of ${rules.name}`);
  for (let left = sweepCount(count); left > 0;) {
    const rows = deal(random);
    if (!rules.isBoard(rows) || !suits(rows)) continue;
    left--;
    yield rows;
  }
}

function scattered(random, cells, places, letters) {
  const chosen = random.sample(places, letters.length);
  return cells.map((letter, cell) => letters[chosen.indexOf(cell)] ?? letter);
}

/** Undefined unless the route reaches that par. */
function routeName(rows, route, par) {
  let state = mazeStart(rows);
  const deeds = [];
  const look = ({ floor, crates, gold }) => `${floor.join('')} ${sorted(crates)} ${gold}`;
  for (const way of route) {
    const next = state.end ? undefined : mazeStep(state, way);
    if (!next) return undefined;
    if (look(next) !== look(state)) deeds.push(look(next), next.gold === state.gold || next.at);
    state = next;
  }
  return state.end === 'won' && state.gold === par.gold
    ? `${[...route].sort()} ${deeds}`
    : undefined;
}

function bestRoutes(state, { gold, moves }) {
  if (state?.end === 'won') return state.gold === gold ? [''] : [];
  if (!state || state.end || moves === 0) return [];
  return [...'UDLR'].flatMap((way) =>
    bestRoutes(mazeStep(state, way), { gold, moves: moves - 1 }).map((rest) => way + rest),
  );
}

test("a maze's ways and idle pieces are those that trying every route gives", () => {
  const deal = (random) => {
    const letters = ['E', 'G', ...range(4).map(() => random.pick([...'GATWWIICBY']))];
    const cells = scattered(random, [...'........S...'], range(12).toSpliced(8, 1), letters);
    return room(...rowsOf(cells, 4));
  };
  const seen = new Set();
  for (const rows of boards(maze, 320, deal, (rows) => plainWorldMaze(rows)?.moves <= 9)) {
    const { ways, idle } = finish(new Appraiser(maze, rows).run());
    const par = plainWorldMaze(rows);
    const namesOn = (board, routes = bestRoutes(mazeStart(board), par)) =>
      new Set(routes.map((route) => routeName(board, route, par)));
    const shown = ways.map(({ moves }) => moves.join(''));
    assert.equal(
      [shown.length, namesOn(rows, shown)],
      [namesOn(rows).size, namesOn(rows)],
      rows.join('\n'),
    );

    const idlePieces = maze.wayFinder
      .piecesOf(maze.start(maze.ownSetup(rows, 'trial')))
      .filter(({ cells }) => {
        const other = without(rows, cells);
        const { gold, moves } = plainWorldMaze(other) ?? {};
        const known = namesOn(other, shown);
        return (
          gold === par.gold &&
          moves === par.moves &&
          [...namesOn(other)].every((name) => known.has(name))
        );
      });
    const cells = sorted(idlePieces.flatMap(({ cells, face = cells }) => face));
    assert.equal(idle, { cells, unsure: [] }, rows.join('\n'));
    seen.add(`${ways.length > 1} ${cells.length > 0}`);
  }
  assert.ok(seen.size >= 3);
});

/** Every list of snakes that keeps to par against the best replies, and whether the player ever has a true choice. */
function bestPlays(rows, par) {
  const { start, clicks, clickWins, canWin, grow, replies } = plainWorldMouse(rows);
  let hasChoice = false;
  const from = (cells, left) => {
    if (left === 1) return [[]];
    const byClick = clicks(cells)
      .filter((click) => clickWins(cells, click, left))
      .map((click) =>
        replies(grow(cells, click))
          .filter((next) => !canWin(next, left - 2))
          .flatMap((next) => from(next, left - 1).map((rest) => [click, ...rest])),
      );
    const sets = byClick.map((plays) => plays.map((play) => sorted(play).join()));
    if (left > 2 || left === par)
      hasChoice ||= sets.some((one) =>
        sets.some((other) => !one.some((set) => other.includes(set))),
      );
    return byClick.flat();
  };
  return { plays: from(start, par), hasChoice };
}

test("a mouse board's ways and idle pieces are those that trying every click gives", () => {
  const deal = (random) => {
    const letters = [
      ...'SSS',
      ...range(3).flatMap(() => [...random.pick(['S', 'R', 'R', 'C', 'E', 'BB'])]),
    ];
    const cells = range(49).map((cell) => (cell === 24 ? 'M' : '.'));
    return rowsOf(scattered(random, cells, range(49).toSpliced(24, 1), letters), 7);
  };
  const seen = new Set();
  let wanted = 0;
  const suits = (rows) =>
    plainWorldMouse(rows).par(2 + (wanted % 3)) === 2 + (wanted % 3) && ++wanted;
  for (const rows of boards(mouse, 72, deal, suits)) {
    const { par, ways, idle } = finish(new Appraiser(mouse, rows).run());
    const { plays, hasChoice } = bestPlays(rows, par.moves);
    assert.is(ways.length > 1, hasChoice, rows.join('\n'));
    for (const { cells, lesson } of ways) {
      assert.ok(plays.map(String).includes(String(cells.slice(0, -1))), rows.join('\n'));
      assert.equal([lesson.length, lesson.at(-1).after.isCaught], [par.moves, true]);
    }

    const nameOf = (play) => sorted(play.slice(0, Math.max(1, par.moves - 2))).join();
    const known = new Set(plays.map(nameOf));
    const text = rows.join('');
    const cells = range(49).filter((cell) => {
      const other = without(
        rows,
        text[cell] === 'B' ? [text.indexOf('B'), text.lastIndexOf('B')] : [cell],
      );
      return (
        text[cell] !== '.' &&
        mouse.isBoard(other) &&
        plainWorldMouse(other).par(par.moves) === par.moves &&
        bestPlays(other, par.moves).plays.every((play) => known.has(nameOf(play)))
      );
    });
    assert.equal(idle, { cells, unsure: [] }, rows.join('\n'));
    seen.add(hasChoice);
  }
  assert.is(seen.size, 2);
});

test.run();
