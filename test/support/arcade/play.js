// Ways to play a game through the screens, as a user would.
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { MouseView } from '../../../src/view/mouse/MouseView.ts';
import { HeadlessArcade, opening } from './HeadlessArcade.js';
import { withResults } from './history.js';
import { modeOf, RULES } from '../rules.js';
import { ScriptedPlayer } from '../pong/ScriptedPlayer.js';
import { Duellist, SKILLS } from '../pong/Duellist.js';

export const ARROWS = { U: 'UP', D: 'DOWN', L: 'LEFT', R: 'RIGHT' };

export function walk(arcade, route) {
  return arcade.press(...Array.from(route, (letter) => ARROWS[letter]));
}

export function centreOfCube(game, place, area) {
  const { grid } = game.board;
  return MouseView.layoutOf(grid, area).centreOf(grid.cubeAt(place));
}

export function bestMove(game) {
  return finish(RULES[game.board ? 'mouse' : 'maze'].solver.advise(game)).move;
}

/** The legal cube furthest from the mouse. */
export function worstClick({ board }) {
  const distance = (cube) => board.grid.distance(cube, board.mouse);
  return board.grid.placeOf(board.legalClicks().sort((a, b) => distance(b) - distance(a))[0]);
}

export function makeMove(arcade, move) {
  return typeof move === 'string'
    ? walk(arcade, move)
    : arcade.click(centreOfCube(arcade.game, move));
}

/** Plays a board game with `choose` until it ends, or for `limit` moves. */
export function playOut(arcade, choose = bestMove, limit = 500) {
  for (let moves = 0; moves < limit && !arcade.playthrough.isOver; moves++)
    makeMove(arcade, choose(arcade.game));
  return arcade;
}

/** Plays Pong with the keys until `isDone`, or the match ends. */
export function playPong(arcade, isDone = () => false, skill = { aimError: 8, angle: 30 }) {
  const { side } = arcade.game.setup;
  const player = (arcade.scriptedPlayer ??= new ScriptedPlayer(side, 1, skill));
  for (let ticks = 0; !arcade.playthrough.isOver && !isDone(arcade.game.match); ticks++) {
    if (ticks > 500_000) throw new Error('the match is not moving');
    const { aim } = player.command(arcade.game.match)[side];
    if (aim !== 'still') arcade.press(aim.toUpperCase());
    arcade.tick();
  }
  return arcade;
}

/** Plays Pong with the smash, with the keys and as an expert would, until `isDone` or the match ends. */
export function playSmash(arcade, isDone = () => false) {
  const player = new Duellist(arcade.game.setup.side, 1, SKILLS.expert);
  for (let ticks = 0; !arcade.playthrough.isOver && !isDone(arcade.game.match); ticks++) {
    if (ticks > 500_000) throw new Error('the match is not moving');
    const { aim, button } = player.decide(arcade.game.match);
    if (button) arcade.press('SPACE');
    if (aim !== 'still') arcade.press(aim.toUpperCase());
    arcade.tick();
  }
  return arcade;
}

/** The home screen of a player who has beaten so many rivals of the tour. */
export function afterWins(count) {
  const results = range(count + 1, 1).map((level) => ({
    ...{ id: `win ${level}`, order: level, game: 'pong', mode: modeOf('pong', 'tour'), level },
    ...{ won: true, merit: 1 + (level % 5), highlight: 3 * level, assisted: false, at: 0 },
  }));
  return new HeadlessArcade(opening.launcher, { root: withResults(results) });
}
