import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { ClickingPlayer } from '../../src/model/maze/generate/worlds/ClickingPlayer.ts';
import { DirectPlayer } from '../../src/model/maze/generate/worlds/DirectPlayer.ts';
import { MazeMap } from '../../src/model/maze/MazeMap.ts';
import { Move } from '../../src/model/maze/Move.ts';
import { Campaign } from '../../src/model/puzzle/campaign/Campaign.ts';
import { worldOf } from '../../src/model/puzzle/campaign/World.ts';
import { Appraiser } from '../../src/model/puzzle/solve/Appraiser.ts';
import { LevelFiles } from '../../src/storage/boards/LevelFiles.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { commentOf } from '../support/judges/levelTraits.js';
import { mazeIdeasOf } from '../support/judges/mazeIdeas.js';
import { mouseIdeasOf } from '../support/judges/mouseIdeas.js';
import { playOut } from '../support/arcade/play.js';
import { RULES } from '../support/rules.js';
import { WORLD_JUDGES } from '../support/judges/worldJudges.js';
import { PIECES } from '../../src/model/maze/pieces/pieces.ts';

const campaignOf = (game) => new Campaign(new LevelFiles().of(RULES[game]));
const parOf = (rules, rows) => {
  const { moves, prize } = finish(rules.solver.advise(rules.start(rules.ownSetup(rows, 'file'))));
  return { moves, prize };
};
const WORDS = {
  maze: ({ moves, prize }) => `${prize} gold in ${moves} moves`,
  mouse: ({ moves }) => `${moves} clicks`,
};
const IDEAS = { maze: mazeIdeasOf, mouse: (rows, { moves }) => mouseIdeasOf(rows, moves) };

for (const rules of [RULES.maze, RULES.mouse]) {
  const game = rules.name;
  const letters = rules.worlds.flatMap(({ letter }) => letter ?? []);

  test(`every ${game} level has a board, a title and an idea of its own`, () => {
    const { levels } = campaignOf(game);
    const inWorlds = levels.filter(({ region }) => typeof region === 'string');
    assert.is(inWorlds.length, 12 * rules.worldNames.length);
    for (const keyOf of [({ board }) => board.join(), ({ idea }) => idea, ({ title }) => title])
      assert.is(new Set(levels.map(keyOf)).size, levels.length);
    for (const { id, title, idea } of inWorlds) {
      assert.match(title, /^.{3,20}$/, id);
      assert.match(idea, /^.{20,77}[.!]$/, id);
    }
  });

  for (const region of rules.worldNames) {
    const { levels } = campaignOf(game).of(region);
    const name = `${game} ${region}`;

    test(`${name}: each level has its par, and every best play shows its idea`, () => {
      const shown = levels.flatMap((level) => {
        const par = parOf(rules, level.board);
        assert.is(WORDS[game](par), commentOf(level, 'par'), level.id);
        assert.ok(par.moves <= 30, level.id);
        const [ideas, proved] = [
          commentOf(level, 'shows').split(' '),
          IDEAS[game](level.board, par),
        ];
        for (const idea of ideas) assert.ok(proved.includes(idea), `${level.id} lacks ${idea}`);
        return ideas;
      });
      for (const idea of shown) assert.ok(shown.filter((one) => one === idea).length <= 2, idea);
      assert.is(new Set(levels.map((level) => commentOf(level, 'shows'))).size, 12);
    });

    test(`${name}: the scripted players solve at most 15% of the last four`, () => {
      const rates = levels
        .slice(8)
        .map(({ board }) => WORLD_JUDGES[game](board, parOf(rules, board).prize));
      for (const player of rates[0].keys())
        assert.ok(rates.reduce((sum, rate) => sum + rate[player], 0) / 4 <= 15, String(rates));
    });

    test(`${name}: the best play of each level earns three stars on its screen`, () => {
      for (const level of levels) {
        const arcade = playOut(new HeadlessArcade(opening.level(game, level.number)));
        assert.equal(
          [arcade.campaign(game).stars(level), arcade.campaign(game).isHelped(level)],
          [3, false],
          level.id,
        );
      }
    });
  }

  for (const world of rules.worlds) {
    test(`${game} ${world.name}: without any one kind of its pieces, a level has another par`, () => {
      for (const { id, board } of campaignOf(game).of(world.name).levels) {
        assert.is(worldOf(rules.worlds, board), world, id);
        for (const letter of letters.filter((one) => board.join().includes(one))) {
          const plain = board.map((row) => row.replaceAll(letter, '.'));
          assert.not.equal(parOf(rules, plain), parOf(rules, board), `${id} without ${letter}`);
        }
      }
    });
  }

  if (!rules.lastWorld) continue;
  const last = campaignOf(game).of(rules.lastWorld).levels;

  test(`${game}'s last world: each level has one way to par, and no idle piece`, () => {
    for (const { id, board } of last) {
      const { ways, idle } = finish(new Appraiser(rules, board).run());
      assert.equal([ways.length, idle], [1, { cells: [], unsure: [] }], id);
    }
  });

  test(`${game}'s last world: no level of a world has an idea before the level that is about it`, () => {
    const met = new Set();
    for (const level of campaignOf(game).only(({ region }) => typeof region === 'string').levels) {
      if (level.region === rules.lastWorld)
        assert.not.ok(met.has(commentOf(level, 'shows')), level.id);
      for (const idea of IDEAS[game](level.board, parOf(rules, level.board))) met.add(idea);
    }
  });
}

test("from a maze world's fourth level on, at least two thirds need a detour", () => {
  for (const name of RULES.maze.worldNames) {
    const { levels } = campaignOf('maze').of(name);
    const needDetour = levels.slice(3).filter(({ board }) => {
      const player = new DirectPlayer(
        Move.startOn(MazeMap.of(board, PIECES)),
        parOf(RULES.maze, board).prize,
      );
      return finish(player.stepsAway(1)) > 0;
    });
    assert.ok(needDetour.length >= 6, `${name}: ${needDetour.length} of 9`);
  }
});

test("from a maze world's fifth level on, clicking on the prizes solves none", () => {
  for (const name of RULES.maze.worldNames) {
    const clickable = campaignOf('maze')
      .of(name)
      .levels.map(({ board }) => {
        const { prize } = parOf(RULES.maze, board);
        return finish(new ClickingPlayer(Move.startOn(MazeMap.of(board, PIECES)), prize).wins());
      });
    assert.not.ok(clickable.slice(4).includes(true), name);
    if (name === 'ice') assert.ok(clickable[0]);
  }
});

test.run();
