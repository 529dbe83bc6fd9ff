// No hint is empty. The judges here know the rules only from plainWorlds.js.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { LevelFiles } from '../../src/storage/boards/LevelFiles.ts';
import { MAZE_CLAIMS } from '../support/judges/mazeClaims.js';
import { mazeStart, mazeStep, plainWorldMouse } from '../support/judges/plainWorlds.js';
import { room, RULES } from '../support/rules.js';
import { swept } from '../support/sweep.js';

const levelsOf = (rules) => new LevelFiles().of(rules);
const mazeOf = (id) => levelsOf(RULES.maze).find((level) => level.id === id);

/**
 * Whether some play goes against the reason without being killed. What is forbidden must be possible to do and live.
 * What is demanded must be possible to leave undone up to the exit or, unless it is just a cell to cross, the last step.
 */
function rulesOutARun(start, reason) {
  const [first, noted, holds] = MAZE_CLAIMS[reason.claim](reason);
  const isBan = holds(first);
  const isCrossing = reason.claim === 'enters' && !'AT'.includes(start.floor[reason.cells[0]]);
  const mayTire = !isBan && !isCrossing;
  const [open, seen] = [[[start, first]], new Set()];
  for (let index = 0; index < open.length; index += mayTire ? 0 : 1) {
    const [before, note] = mayTire ? open.pop() : open[index];
    for (const now of [...'UDLR'].flatMap((way) => mazeStep(before, way) ?? [])) {
      const next = noted(note, now, before);
      const isKilled = now.at === now.guard || (now.floor[now.at] === 'T' && before.gold === 0);
      const counts = isBan ? now.end !== 'lost' : now.end === 'won' || (now.end && mayTire);
      if (counts && !isKilled && !holds(next)) return true;
      if (now.end || (!isBan && holds(next))) continue;
      const { floor, crates, guard, at, gold, stamina } = now;
      const key = [floor.join(''), crates, guard, at, gold, next, mayTire && stamina].join(' ');
      if (seen.size < seen.add(key).size) open.push([now, next]);
    }
  }
  return false;
}

/** Whether a click goes against the reason, and yet does not let the mouse out at once. */
function rulesOutAClick(plain, start, par, { claim, cells: [cube, ...others], times }) {
  const { clicks, grow, replies, canWin, isEdge } = plain;
  const after = (cells, click) => replies(grow(cells, click));
  const safe = (cells) =>
    clicks(cells).filter((click) => !after(cells, click).some((next) => isEdge(next.indexOf('M'))));
  const leavesFree = (cells, turns) =>
    safe(cells).some(
      (click) =>
        grow(cells, click)[cube] !== 'S' &&
        (turns === 1 ||
          after(cells, click).some(
            (next) => !canWin(next, 1) && (safe(next).length === 0 || leavesFree(next, turns - 1)),
          )),
    );
  if (claim === 'snake') return leavesFree(start, times);
  return safe(start).some((click) =>
    claim === 'wait'
      ? grow(start, click)[cube] === 'S'
      : after(start, click).some(
          (next) => [cube, ...others].includes(next.indexOf('M')) && !canWin(next, par - 1),
        ),
  );
}

test('the judges refuse what any play keeps to, or only a deadly one does not', () => {
  const parked = mazeStart(mazeOf('maze-guard-06').board);
  assert.not(rulesOutARun(parked, { claim: 'lured', cells: [51] }));
  const corridor = mazeStart(room('TWWW', 'SGGE'));
  assert.not(rulesOutARun(corridor, { claim: 'before', cells: [91, 92] }));
  assert.not(rulesOutARun(corridor, { claim: 'enters', cells: [92], times: 1 }));
  assert.ok(rulesOutARun(corridor, { claim: 'before', cells: [92, 91] }));
  const plain = plainWorldMouse(['SRRRR', 'RRRRR', 'RRM.R', 'RRRR.', 'RRRRS']);
  assert.not(rulesOutAClick(plain, plain.start, 2, { claim: 'snake', cells: [19], times: 1 }));
});

test("a guard's step that follows any move is no reason", () => {
  const game = RULES.maze.start(RULES.maze.levelSetup(mazeOf('maze-guard-06')));
  const reasons = finish(RULES.maze.solver.reasons(game));
  assert.ok(reasons.length > 0);
  assert.not(reasons.some(({ claim, cells }) => claim === 'lured' && cells[0] === 51));
});

test("along each maze's best route, every reason rules out something that the player could do", () => {
  const { maze: rules } = RULES;
  for (const level of swept(levelsOf(rules))) {
    const game = rules.start(rules.levelSetup(level));
    let plain = mazeStart(level.board);
    for (const move of finish(rules.solver.advise(game)).line) {
      for (const reason of finish(rules.solver.reasons(game)))
        assert.ok(rulesOutARun(plain, reason), `${level.id}: ${JSON.stringify(reason)}`);
      plain = mazeStep(plain, move);
      game.apply(move);
    }
  }
});

test("along each mouse's quickest catch, every reason rules out a click that the player could make", () => {
  const { mouse: rules } = RULES;
  for (const level of swept(levelsOf(rules))) {
    const game = rules.start(rules.levelSetup(level));
    const plain = plainWorldMouse(level.board);
    while (game.outcome === 'unfinished') {
      const { move, moves } = finish(rules.solver.advise(game));
      const cells = game.board.rows().join('').replaceAll('B', '.');
      for (const reason of finish(rules.solver.reasons(game)))
        assert.ok(
          rulesOutAClick(plain, cells, moves, reason),
          `${level.id}: ${JSON.stringify(reason)}`,
        );
      game.apply(move);
    }
  }
});

test.run();
