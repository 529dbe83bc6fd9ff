import { Point } from '../../src/model/Point.ts';
import { MazeView } from '../../src/view/maze/MazeView.ts';
import { mazeSetup, rowsOf } from './games.js';
import { HeadlessArcade, opening } from './HeadlessArcade.js';

/** The arcade, open on a small board of each game. */
export const maze = (picture = 'T.G.A\nS.G.E') =>
  new HeadlessArcade(opening.board('maze', mazeSetup(picture).board));
export const mouse = () =>
  new HeadlessArcade(
    opening.board('mouse', rowsOf('....S.\nS.....\n...M..\n......\n....SS\n.S....')),
  );

export const cell = (x, y) => MazeView.LAYOUT.rectOf(new Point(x, y)).centre;
