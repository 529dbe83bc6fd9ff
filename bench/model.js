import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIFFICULTIES } from '../src/model/Game.ts';
import { finish } from '../src/model/Job.ts';
import { MouseSolver } from '../src/model/mouse/solve/MouseSolver.ts';
import { range } from '../src/model/numbers.ts';
import { Playthrough } from '../src/model/Playthrough.ts';
import { PongGame } from '../src/model/pong/PongGame.ts';
import { Random } from '../src/model/Random.ts';
import { rivalName } from '../src/view/text/pong/tourWords.ts';
import { dealtGame, EVERY_OPTION } from '../test/support/games.js';
import { plainMaze, plainMouse } from '../test/support/judges/plainSearch.js';
import { measureRival, TOUR } from '../test/support/pong/rivalStyle.js';
import { Marksman, playMatches } from '../test/support/pong/ScriptedPlayer.js';
import { temporaryFolder } from '../test/support/temporary.js';
import { report, spread, sum, timed, timeJob } from './measure.js';
import { PONG_DEFAULTS, replays as replayFormat, RULES } from '../test/support/rules.js';

function race(name, games, solver, plain, times) {
  const [fast, slow] = [solver, plain].map((solve) =>
    sum(games.map((game) => timed(() => solve(game)))),
  );
  report(
    name,
    `${(slow / fast).toFixed(0)} times faster (${fast.toFixed(0)} ms against ${slow.toFixed(0)} ms)`,
    `at least ${times}`,
    slow / fast >= times,
  );
}

export function solvers() {
  const mazes = range(50).map((seed) => dealtGame('maze', { difficulty: 0, deal: 'plain', seed }));
  race(
    'Maze solver, 50 maps at d = 0',
    mazes,
    (maze) => finish(RULES.maze.solver.advise(maze)),
    ({ setup }) => plainMaze(setup.board),
    30,
  );
  const boards = ['fair', 'plain'].flatMap((deal) =>
    range(3).map((seed) => dealtGame('mouse', { size: 20, difficulty: 'normal', deal, seed })),
  );
  race(
    'Mouse solver, 6 boards of size 20',
    boards,
    ({ board }) => finish(new MouseSolver(board).solve()),
    ({ setup }) => plainMouse(setup.board).par(6),
    10,
  );

  const steps = [];
  for (const [name, options] of [
    ['maze', { difficulty: 0 }],
    ['mouse', { size: 9, difficulty: 'normal' }],
    ['mouse', { size: 20, difficulty: 'hard' }],
  ]) {
    const [deals, hints, replies] = [[], [], []];
    for (const seed of range(100)) {
      deals.push(timeJob(RULES[name].deal({ ...options, deal: 'fair' }, seed), steps));
      const game = dealtGame(name, { ...options, deal: 'fair', seed });
      const random = new Random(seed, 'bench');
      while (game.outcome === 'unfinished') {
        hints.push(timeJob(RULES[name].solver.advise(game), steps));
        const move = game.board
          ? game.board.grid.placeOf(random.pick(game.board.legalClicks()))
          : random.pick('UURRDL');
        replies.push(
          (game.prepare ? timeJob(game.prepare(move), steps) : 0) + timed(() => game.apply(move)),
        );
      }
    }
    const label = `${name} ${Object.values(options).join(' ')}`;
    report(`Fair deal, ${label}`, spread(deals));
    report(`Hint, ${label}`, spread(hints));
    if (options.difficulty === 'hard') report(`The mouse's reply, ${label}`, spread(replies));
  }
  report(
    'Longest stretch of any of those',
    `${steps.reduce((a, b) => Math.max(a, b)).toFixed(0)} ms`,
  );
}

export function opponent() {
  const targets = { easy: [90, 100], normal: [35, 65], hard: [0, 15] };
  for (const difficulty of DIFFICULTIES) {
    const [low, high] = targets[difficulty];
    const { wins, points, seconds } = playMatches(200, { difficulty });
    const figure = `wins ${wins / 2}%, ${(points / 200).toFixed(1)} points and ${(seconds / 12_000).toFixed(1)} minutes a match`;
    report(
      `Scripted player on ${difficulty}`,
      figure,
      `${low}-${high}%`,
      wins / 2 >= low && wins / 2 <= high,
    );
    report(
      '  with every option',
      `wins ${playMatches(200, { difficulty, ...EVERY_OPTION }).wins / 2}%`,
    );
  }
  for (const angle of [0, 40]) {
    const { points, seconds } = playMatches(20, { difficulty: 'hard' }, { aimError: 4, angle });
    report(
      `Precise player on hard, ${angle ? 'angled' : 'level'} shots`,
      `${((60 * points) / seconds).toFixed(1)} points a minute`,
    );
  }
}

export function tour() {
  for (const [index, choices] of TOUR.entries()) {
    const { wins, angle, spin, away, banks, pickups, pickupShare, rally } = measureRival(
      choices,
      200,
    );
    report(
      `Scripted player against ${rivalName(index + 1)}`,
      `wins ${wins}%; returns at ${angle.toFixed(0)} degrees, ${away.toFixed(0)} px from the player; ` +
        `spin ${spin.toFixed(0)} px/s; ${banks.toFixed(0)}% banked; ` +
        `${pickups.toFixed(1)} power-ups a match (${pickupShare.toFixed(0)}%); ${rally.toFixed(1)} hits a rally`,
    );
  }
  for (const aim of ['toFarCorner', 'toMiddle']) {
    const { wins, seconds } = playMatches(100, TOUR.at(-1), { target: Marksman[aim] });
    report(
      `Precise player against the last, ${aim}`,
      `wins ${wins}% in ${(seconds / 100).toFixed(0)} s a match`,
    );
  }
}

export function replays() {
  for (const minutes of [10, 100, 1000]) {
    // Two paddles that meet the ball dead centre, the left one by a new command five times a second.
    const playthrough = new Playthrough(RULES.pong, {
      ...PONG_DEFAULTS,
      players: 2,
      difficulty: 'easy',
      seed: 1,
    });
    let command = PongGame.IDLE;
    while (playthrough.position < minutes * 7200 && !playthrough.isOver) {
      const aim = Math.round(playthrough.game.match.balls[0]?.position.y ?? 320);
      if (playthrough.position % 4 === 0)
        command = {
          left: { aim, button: playthrough.position % 48 < 24 },
          right: { aim, button: false },
        };
      playthrough.play(command);
    }
    const path = join(temporaryFolder(), 'long.json');
    let text;
    const saving = timed(
      () => (text = [...replayFormat.pieces(replayFormat.of(playthrough))].join('')),
    );
    writeFileSync(path, text);
    const figure = `${(text.length / 1e6).toFixed(2)} MB, made in ${saving.toFixed(1)} ms, checked in ${timed(() => replayFormat.open(path)).toFixed(0)} ms`;
    report(`Pong replay of ${(playthrough.position / 7200).toFixed(0)} minutes`, figure);
  }
}
