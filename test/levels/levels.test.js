import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { MazeRules } from '../../src/model/maze/MazeRules.ts';
import { Board } from '../../src/model/mouse/Board.ts';
import { MouseRules } from '../../src/model/mouse/MouseRules.ts';
import { WORLD_PIECES } from '../../src/model/mouse/pieces/pieces.ts';
import { Campaign } from '../../src/model/puzzle/campaign/Campaign.ts';
import { LevelFiles } from '../../src/storage/boards/LevelFiles.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { playOut } from '../support/arcade/play.js';
import { commentOf, FACTS } from '../support/judges/levelTraits.js';
import { viewsOf } from '../support/judges/mouseShapes.js';
import { swept } from '../support/sweep.js';

const piecesOf = (rows) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === '.' ? [] : { letter, x, y })),
  );

/** A board in each way that it can be turned or mirrored, as sets of pieces. */
const TURNS = {
  maze: (rows) =>
    [(x, y) => [x, y], (x, y) => [9 - y, 9 - x]].map(
      (turn) => new Set(piecesOf(rows).map(({ letter, x, y }) => letter + turn(x, y))),
    ),
  mouse: (rows) => viewsOf(Board.of(rows, WORLD_PIECES)).map((view) => new Set(view)),
};

for (const rules of [new MazeRules(), new MouseRules()]) {
  const { name } = rules;
  const levels = new Campaign(new LevelFiles().of(rules)).story.levels;

  test(`each level of ${name} has the board that the reader finds in its file`, () => {
    for (const { id, board } of new LevelFiles().of(rules)) {
      const text = readFileSync(new URL(`../../assets/levels/${id}.txt`, import.meta.url), 'utf8');
      assert.equal(board, rules.read(text), id);
    }
  });

  test(`${name} has five named chapters of eight levels, each with its own title and idea`, () => {
    const kinds = (key) => new Set(levels.map((level) => level[key])).size;
    assert.equal([kinds('chapterTitle'), kinds('title'), kinds('idea')], [5, 40, 40]);
    for (const { id, title, idea } of levels) {
      assert.match(title, /^.{3,20}$/, id);
      assert.match(idea, /^.{20,77}[.!]$/, id);
    }
  });

  test(`each ${name} level has the par that its file gives, and shows its idea`, () => {
    for (const level of levels) {
      const { par, traits } = FACTS[name](level.board);
      assert.is(par, commentOf(level, 'par'), level.id);
      for (const trait of commentOf(level, 'shows').split(' '))
        assert.ok(traits.includes(trait), `${level.id} does not show ${trait}`);
    }
  });

  test(`after the lessons, a ${name} level has the grade of its chapter`, () => {
    for (const level of levels.slice(8))
      assert.is(
        finish(rules.grades.of(rules.start(rules.levelSetup(level)))),
        level.region,
        level.id,
      );
  });

  test(`no ${name} level shares over three quarters of its pieces with another, however turned`, () => {
    const turns = levels.map(({ board }) => TURNS[name](board));
    for (const [index, [own]] of turns.entries()) {
      for (const [other, sets] of turns.slice(0, index).entries()) {
        for (const set of sets) {
          const shared = [...own].filter((piece) => set.has(piece)).length;
          assert.ok(shared <= 0.75 * Math.max(own.size, set.size), `${other + 1} and ${index + 1}`);
        }
      }
    }
  });

  test(`the best play of each ${name} level earns three stars on its screen`, () => {
    for (const level of swept(levels)) {
      const arcade = playOut(new HeadlessArcade(opening.level(name, level.number)));
      assert.equal(
        [arcade.campaign(name).stars(level), arcade.campaign(name).isHelped(level)],
        [3, false],
        level.id,
      );
    }
  });
}

test.run();
