// Prints a candidate for a world's level: a board that has the given ideas, stripped to what they need.
// It has one way to par, and no piece that does not matter.
// Usage: node --import tsx scripts/worldLevels.js GAME IDEA[,IDEA] PIECES SIZE DEPTH [SEED]
//   maze trap-brake GGGTIIIIIIIIII 6x5 2     DEPTH is the steps away from a prize that it must need
//   mouse chain SSSEEE 7 5                   DEPTH is the par
// A maze of depth 3 or more, and a mouse board of par 5 or more, must also defeat the scripted players.
import { finish, ready } from '../src/model/Job.ts';
import { DirectPlayer } from '../src/model/maze/generate/worlds/DirectPlayer.ts';
import { MazeMap } from '../src/model/maze/MazeMap.ts';
import { Move } from '../src/model/maze/Move.ts';
import { PIECES } from '../src/model/maze/pieces/pieces.ts';
import { RoomClimber } from '../src/model/maze/generate/worlds/RoomClimber.ts';
import { RouteSearch } from '../src/model/maze/generate/worlds/RouteSearch.ts';
import { Board } from '../src/model/mouse/Board.ts';
import { BoardClimber } from '../src/model/mouse/generate/BoardClimber.ts';
import { MouseSolver } from '../src/model/mouse/solve/MouseSolver.ts';
import { WORLD_PIECES as MOUSE_PIECES } from '../src/model/mouse/pieces/pieces.ts';
import { Appraiser } from '../src/model/puzzle/solve/Appraiser.ts';
import { Random } from '../src/model/Random.ts';
import { bestRoutes, MAZE_IDEAS } from '../test/support/judges/mazeIdeas.js';
import { stepsOf } from '../test/support/judges/mazeSteps.js';
import { bestGames, MOUSE_IDEAS } from '../test/support/judges/mouseIdeas.js';
import { WORLD_JUDGES } from '../test/support/judges/worldJudges.js';
import { RULES } from '../test/support/rules.js';
import { DEALT } from '../src/model/maze/generate/worlds/dealtPieces.ts';

const [game, ideaList = '', contents, size, depthText, seed = 1] = process.argv.slice(2);
const [ideas, depth, random] = [
  ideaList.split(','),
  Number(depthText),
  new Random(Number(seed), ideaList),
];
const missed = (table, plays, ...more) =>
  ideas.reduce(
    (sum, idea) => sum + plays.filter((play) => !table[idea](play, ...more)).length / plays.length,
    0,
  );

const maze = {
  ideas: MAZE_IDEAS,
  loose: 'AICBTW',
  climber() {
    const [width, height] = size.split('x').map(Number);
    return new RoomClimber({ width, height, contents }, random, 600);
  },
  rowsOf: (cells) => RoomClimber.tidied(MazeMap.of([cells], PIECES)).rows(),
  faultOf(cells, limit) {
    const map = MazeMap.of([cells], PIECES);
    const solve = (one) => finish(new RouteSearch(Move.startOn(one), 6000).solve());
    const par = solve(map);
    if (!par?.gold || par.route.length > 24) return 1000;
    const spent =
      Number(ideas.includes('leaves-coin')) +
      Number(ideas.some((idea) => /toll|trap-brake|pays/.test(idea)));
    let fault = 20 * Math.max(0, map.cellsOf('gold').length - spent - par.gold);
    fault +=
      Math.max(0, 7 + 2 * depth - par.route.length) +
      8 * missed(MAZE_IDEAS, [stepsOf(map, par.route)], map);
    for (const [tile, { letter }] of Object.entries(DEALT)) {
      if (fault > limit || !contents.includes(letter)) continue;
      const plain = solve(map.without(tile));
      if (
        plain === 'too-large' ||
        (plain?.gold === par.gold && plain.route.length === par.route.length)
      )
        fault += 6;
    }
    if (fault > limit) return fault;
    fault +=
      3 *
      Math.abs(
        depth -
          finish(
            new DirectPlayer(Move.startOn(map), par.gold).stepsAway(depth < 3 ? depth + 1 : depth),
          ),
      );
    if (fault > 0) return fault + 2;
    const routes = bestRoutes(map);
    if (
      routes.length > 1 ||
      missed(
        MAZE_IDEAS,
        routes.map((route) => stepsOf(map, route)),
        map,
      ) > 0
    )
      return 2 - 1 / routes.length;
    return depth >= 3 && Math.max(...WORLD_JUDGES.maze(map.rows(), par.gold)) > 10 ? 0.5 : 0;
  },
};

const mouse = {
  ideas: MOUSE_IDEAS,
  loose: 'SCER',
  climber: () => new BoardClimber(Number(size), contents, MOUSE_PIECES, random, 300),
  rowsOf: (cells) => mouse.climber().boardOf(cells).rows(),
  faultOf(cells, limit) {
    const rows = mouse.rowsOf(cells);
    const board = Board.of(rows, MOUSE_PIECES);
    if (board.flaw) return 1000;
    const par = finish(new MouseSolver(board).par(depth));
    if (!par) return 100 + board.safeSteps().length;
    let fault = 10 * (depth - par);
    for (const letter of [...'CEB'].filter((one) => contents.includes(one))) {
      const plain = Board.of(
        rows.map((row) => row.replaceAll(letter, '.')),
        MOUSE_PIECES,
      );
      if (fault <= limit && finish(new MouseSolver(plain).par(par)) === par) fault += 2;
    }
    if (fault > limit || par < depth) return fault;
    const games = bestGames(rows, par);
    fault +=
      3 * missed(MOUSE_IDEAS, games) +
      Math.min(2, new Set(games.map(([{ click }]) => click)).size - 1);
    if (fault > 0) return fault + 1;
    return depth >= 5 && Math.max(...WORLD_JUDGES.mouse(rows)) > 10 ? 0.5 : 0;
  },
};

const kind = { maze, mouse }[game];
if (!kind || !(depth >= 0) || !ideas.every((idea) => kind.ideas[idea])) {
  console.error('Usage: worldLevels.js maze|mouse IDEA[,IDEA] PIECES SIZE DEPTH [SEED]');
  process.exit(2);
}

// A maze keeps the walls round its room.
const inRoom = (at) =>
  game !== 'maze' || (at % 10 < parseInt(size) && at >= 100 - 10 * size.split('x')[1]);

/** Whatever the ideas can do without is taken away. */
function stripped(cells) {
  for (let before; before !== cells;) {
    before = cells;
    for (const [at, letter] of [...cells].entries()) {
      const bare = [...cells].with(at, '.').join('');
      if (kind.loose.includes(letter) && inRoom(at) && kind.faultOf(bare, 0) === 0) cells = bare;
    }
  }
  // Then a room shrinks from the top and from the right, for as long as it can.
  for (const isBeyond of [(at, line) => at < 10 * line, (at, line) => at % 10 >= 10 - line]) {
    for (let line = 1; game === 'maze' && line < 9; line++) {
      if ([...cells].some((letter, at) => isBeyond(at, line) && !'.W'.includes(letter))) break;
      const smaller = Array.from(cells, (letter, at) => (isBeyond(at, line) ? 'W' : letter)).join(
        '',
      );
      if (kind.faultOf(smaller, 0) === 0) cells = smaller;
    }
  }
  return cells;
}

function isSound(rows) {
  const { ways, idle } = finish(new Appraiser(RULES[game], rows).run());
  return ways.length === 1 && idle.cells?.length === 0 && idle.unsure.length === 0;
}

let rows;
while (!rows || !isSound(rows)) {
  const cells = finish(kind.climber().climb((next, limit) => ready(kind.faultOf(next, limit))));
  rows = cells && kind.rowsOf(stripped(cells));
}
console.log(rows.join('\n'));
