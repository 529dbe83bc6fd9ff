import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { MazeRules } from '../../src/model/maze/MazeRules.ts';
import { Board } from '../../src/model/mouse/Board.ts';
import { MouseRules } from '../../src/model/mouse/MouseRules.ts';
import { WORLD_PIECES } from '../../src/model/mouse/pieces/pieces.ts';
import { Campaign } from '../../src/model/puzzle/campaign/Campaign.ts';
import { GAMES } from '../../src/scenes/games.ts';
import { LevelFiles } from '../../src/storage/boards/LevelFiles.ts';
import { readPack } from '../../src/storage/node/userBoards.ts';
import { shortHash } from '../../src/storage/files/names.ts';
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

/** How many levels have been released, and a digest of their ids and boards. */
const RELEASED = { maze: [100, 'a9734fb0060b9789'], mouse: [88, '89c47b511cab1f4c'] };

for (const rules of [new MazeRules(), new MouseRules()]) {
  const { name } = rules;
  const levels = new Campaign(new LevelFiles().of(rules)).story.levels;

  test(`each released id of ${name} has the board that it was released with`, () => {
    const [count, digest] = RELEASED[name];
    const released = new LevelFiles().of(rules).slice(0, count);
    assert.is(shortHash(released.map(({ id, board }) => [id, board])), digest);
  });

  test(`each level of ${name} has the board that the full reader finds in its pack`, () => {
    const all = new LevelFiles().of(rules);
    const boards = new Campaign(all).regions.flatMap((region) => {
      const path = fileURLToPath(
        new URL(`../../assets/levels/${name}-${region}.txt`, import.meta.url),
      );
      return readPack([rules], path).entries.map(({ board }) => board);
    });
    assert.equal(
      boards,
      all.map(({ board }) => board),
    );
  });

  test(`each world of ${name} has the same title in its pack and in the records`, () => {
    const { words } = GAMES.find((game) => game.rules.name === name).text;
    const worlds = new LevelFiles().of(rules).filter(({ number }) => number > 100);
    assert.equal([...new Set(worlds.map(({ region }) => region))], rules.worldNames);
    for (const level of worlds) {
      const setup = rules.levelSetup(level);
      assert.is(
        words.titleOf(rules.modeOf(setup).categoryOf(setup)),
        `${level.regionTitle}, level ${level.place}`,
      );
    }
  });

  test(`${name} has five named chapters of eight levels, each with its own title and idea`, () => {
    const kinds = (key) => new Set(levels.map((level) => level[key])).size;
    assert.equal([kinds('regionTitle'), kinds('title'), kinds('idea')], [5, 40, 40]);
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
