import { finish } from '../src/model/Job.ts';
import { LadderPlayer } from '../src/model/mouse/generate/LadderPlayer.ts';
import { range } from '../src/model/numbers.ts';
import { EndlessRecord } from '../src/model/puzzle/rating/EndlessRecord.ts';
import { Random } from '../src/model/Random.ts';
import { LevelFiles } from '../src/storage/boards/LevelFiles.ts';
import { modeOf, RULES } from '../test/support/rules.js';
import { median, report, spread, timed, timeJob } from './measure.js';
import { ClickToWalk } from '../src/model/maze/walk/ClickToWalk.ts';

const GAMES = [RULES.maze, RULES.mouse];

export function reasons() {
  const steps = [];
  for (const rules of GAMES) {
    const [times, found] = [[], []];
    for (const seed of range(90)) {
      const world = seed % 2 ? rules.worlds[(seed >> 1) % rules.worlds.length] : undefined;
      const game = rules.start(finish(rules.dealGraded(3 + (seed % 3), seed, 'graded', world)));
      times.push(timeJob(rules.solver.reasons(game), steps));
      found.push(finish(rules.solver.reasons(game)).length > 0);
    }
    const share = (100 * found.filter(Boolean).length) / found.length;
    report(
      `Reasons, 90 ${rules.name} puzzles of grade 3 up`,
      `${share.toFixed(0)}% have one; ${spread(times)}`,
      '90%, and 500 ms',
      share >= 90 && median(times) < 500,
    );
  }
  report(
    'Longest stretch of any of those',
    `${steps.reduce((a, b) => Math.max(a, b)).toFixed(0)} ms`,
  );
}

/** What a player does who has not seen the answer. These share no code with the players that rate a puzzle. */
const GUESSES = {
  maze(maze, random) {
    const goals = [...maze.map.find('gold'), ...maze.map.find('apple'), ...maze.map.find('exit')];
    const walks = goals.map((goal) => ClickToWalk.movesTo(maze, goal)).filter(Array.isArray);
    const worth = (walk) =>
      (maze.forecast(walk).at(-1)?.after.ending ? 20 : walk.length) + random.error();
    return (
      walks.map((walk) => [worth(walk), walk[0]]).sort(([a], [b]) => a - b)[0]?.[1] ??
      random.pick([...'UDLR'])
    );
  },
  mouse: ({ board }, random) =>
    board.grid.placeOf(
      board.isNextToSnake(board.mouse)
        ? board.mouse
        : random.pick(LadderPlayer.tightestClicks(board)),
    ),
};

/** Plays a puzzle. At each move it finds the best with the chance `strength`, and else guesses. */
function solves(rules, setup, strength, random) {
  const game = rules.start(setup);
  const { prize } = finish(rules.solver.advise(game));
  while (game.outcome === 'unfinished') {
    const best = finish(rules.solver.advise(game));
    if (best.verdict !== 'win' || best.prize < prize) return false;
    game.apply(random.chance(strength) ? best.move : GUESSES[rules.name](game, random));
  }
  return game.outcome === 'won' && (game.prize ?? 0) >= prize;
}

export function rating() {
  for (const rules of GAMES) {
    const [mode, levels] = [modeOf(rules.name, 'endless'), new LevelFiles().of(rules)];
    const solved = levels.map(({ number }) => ({
      mode: modeOf(rules.name, 'level'),
      level: number,
      stars: 3,
      board: `level ${number}`,
    }));
    const ends = [0, 0.55, 0.75, 0.88].map((strength) => {
      const [random, results, deals] = [
        new Random(7, `${rules.name} ${strength}`),
        [...solved],
        [],
      ];
      for (const board of range(85)) {
        let setup;
        const progress = {
          results,
          history: () => [...results],
          levels,
          now: new Date(0),
          takeSeed: () => random.whole(0, 1e9),
        };
        deals.push(timed(() => (setup = finish(mode.newBoard(undefined, progress)))));
        const won = solves(rules, setup, strength, random);
        results.push({
          mode,
          board,
          at: 0,
          rating: finish(rules.rate(setup)),
          won,
          counts: won ? 'up' : 'down',
        });
      }
      const later = EndlessRecord.of(results).rating.history.slice(25);
      const share = results.slice(-60).filter(({ won }) => won).length / 0.6;
      const figure = `${later[0]} after 25 puzzles, median ${median(later)} after that; solves ${share.toFixed(0)}%; a deal takes ${median(deals).toFixed(0)} ms`;
      report(
        `${rules.name}, strength ${strength}`,
        figure,
        'within 150, and 55 to 80%',
        Math.abs(later[0] - median(later)) <= 150 && share >= 55 && share <= 80,
      );
      return later.at(-1);
    });
    report(
      `${rules.name}, the four at the end`,
      ends.join(', '),
      'in order',
      ends.every((end, index) => index === 0 || end > ends[index - 1]),
    );
  }
}
