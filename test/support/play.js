// Ways to play a game through the screens, as a user would.
import { finish } from '../../src/model/Job.ts';
import { MouseView } from '../../src/view/mouse/MouseView.ts';
import { ScriptedPlayer } from './ScriptedPlayer.js';
import { RULES } from './rules.js';

export const ARROWS = { U: 'UP', D: 'DOWN', L: 'LEFT', R: 'RIGHT' };

export function walk(arcade, route) {
  return arcade.press(...Array.from(route, (letter) => ARROWS[letter]));
}

export function centreOfCube(game, place) {
  const { grid } = game.board;
  return MouseView.layoutOf(grid).centreOf(grid.cubeAt(place));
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
