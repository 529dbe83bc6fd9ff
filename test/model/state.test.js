// Every game's state can be saved and restored exactly.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { range } from '../../src/model/numbers.ts';
import { Playthrough } from '../../src/model/Playthrough.ts';
import { Point } from '../../src/model/Point.ts';
import { PongGame } from '../../src/model/pong/PongGame.ts';
import { Random } from '../../src/model/Random.ts';
import {
  COMBINATIONS,
  EVERY_OPTION,
  mazeAfter,
  pongSetup,
  property,
  seeds,
} from '../support/games.js';
import { ScriptedPlayer } from '../support/pong/ScriptedPlayer.js';
import { RULES } from '../support/rules.js';
import { isSweepWhole, swept } from '../support/sweep.js';

const stateOf = (game) => JSON.stringify(game.save());

/** A match by the scripted player, with the state before each tick and the events of each. */
function recordedMatch(options, ticks) {
  const playthrough = new Playthrough(RULES.pong, pongSetup(options));
  const { game } = playthrough;
  const player = new ScriptedPlayer('left', options.seed ?? 1, { aimError: 12 });
  const [states, events] = [[], []];
  while (playthrough.position < ticks && !playthrough.isOver) {
    const command = player.command(game.match);
    states.push(game.save());
    const left = { ...command.left, button: playthrough.position % 90 === 0 };
    events.push(JSON.stringify(playthrough.play({ ...command, left })));
  }
  return { playthrough, states: [...states, game.save()], events };
}

test('a match restored at any tick, under each of the sixteen option sets, goes on the same', () => {
  let [held, several] = [0, 0];
  for (const [seed, options] of swept([...COMBINATIONS.entries()])) {
    const { playthrough, states, events } = recordedMatch({ ...options, seed }, 9000);
    // One game takes every restore, so anything left over from the one before would show.
    const game = new PongGame(playthrough.setup);
    property(40, fc.nat(events.length - 1), (start) => {
      const { left, right, balls } = states[start].match;
      held += Number(Boolean(left.grip ?? right.grip));
      several += Number(balls.length > 1);
      game.restore(states[start]);
      const end = Math.min(events.length, start + 600);
      for (let tick = start; tick < end; tick++)
        if (JSON.stringify(game.apply(playthrough.commandAt(tick))) !== events[tick]) return false;
      return stateOf(game) === JSON.stringify(states[end]);
    });
  }
  if (isSweepWhole)
    assert.ok(held > 0 && several > 0, 'a held ball and a multi-ball were among the states');
});

test('seeking in a long match finds each position, and replays only a few ticks', () => {
  const { playthrough, states } = recordedMatch(EVERY_OPTION, 14_400);
  assert.is(playthrough.length, 14_400);
  let applied = 0;
  playthrough.game.apply = (command) => (
    applied++,
    PongGame.prototype.apply.call(playthrough.game, command)
  );
  property(100, fc.nat(14_400), (position) => {
    applied = 0;
    playthrough.seek(position);
    return applied < 32 && stateOf(playthrough.game) === JSON.stringify(states[position]);
  });
});

test('after going back and playing otherwise, no old position comes back', () => {
  const { playthrough } = recordedMatch({}, 3000);
  playthrough.seek(1001);
  while (playthrough.position < 2500) playthrough.play(PongGame.IDLE);
  const fresh = new Playthrough(RULES.pong, playthrough.setup, { commands: playthrough.runs() });
  for (const position of [1000, 1010, 2000, 2499]) {
    for (const one of [playthrough, fresh]) one.seek(position);
    assert.is(stateOf(playthrough.game), stateOf(fresh.game));
  }
});

test('a board game restored at any move gets the same replies', () => {
  const deals = [
    ['maze', { difficulty: 3 }, () => [...'UDLR']],
    ...['easy', 'normal', 'hard'].map((difficulty) => [
      'mouse',
      { size: 9, difficulty },
      ({ board }) => board.legalClicks().map((cube) => board.grid.placeOf(cube)),
    ]),
  ];
  for (const [name, options, movesOf] of deals) {
    property(12, seeds, (seed) => {
      const game = RULES[name].start(finish(RULES[name].deal({ ...options, deal: 'plain' }, seed)));
      const random = new Random(seed, 'moves');
      const turns = [];
      while (game.outcome === 'unfinished') {
        const [state, move] = [game.save(), random.pick(movesOf(game))];
        turns.push({ state, move, after: [game.apply(move), game.fingerprint(), game.outcome] });
      }
      for (const { state, move, after } of random.sample(turns, 5)) {
        game.restore(state);
        assert.equal([game.apply(move), game.fingerprint(), game.outcome], after);
      }
    });
  }
});

test('a random stream goes back and forward to any point', () => {
  const random = new Random(3, 'stream');
  const draws = range(2000).map(() => [random.save(), random.between(0, 1)]);
  property(30, fc.nat(1999), (index) => {
    random.restore(draws[index][0]);
    return random.between(0, 1) === draws[index][1];
  });
});

test('a game refuses a command that it could not record', () => {
  const mouse = { size: 9, difficulty: 'easy', deal: 'plain', seed: 1 };
  const aims = [NaN, Infinity, -1, 1.5, 1000, 'sideways', undefined];
  for (const [playthrough, commands] of [
    [
      new Playthrough(RULES.pong, pongSetup()),
      aims.flatMap((aim) =>
        ['left', 'right'].map((side) => ({ ...PongGame.IDLE, [side]: { aim } })),
      ),
    ],
    [
      new Playthrough(RULES.mouse, finish(RULES.mouse.deal(mouse, 1))),
      [new Point(NaN, 1), ...range(81).map((cube) => new Point(0.5, cube / 9 - 0.5 / 9))],
    ],
    [mazeAfter(''), ['X', 'toString', undefined]],
  ]) {
    const before = stateOf(playthrough.game);
    for (const command of commands) assert.type(playthrough.play(command), 'string');
    assert.equal([playthrough.length, stateOf(playthrough.game)], [0, before]);
  }
});

test.run();
