import { Point } from '../../../src/model/Point.ts';
import { MazeLayout } from '../../../src/view/maze/MazeLayout.ts';
import { MazeView } from '../../../src/view/maze/MazeView.ts';
import { REGION } from '../../../src/view/theme.ts';
import { mazeSetup, rowsOf } from '../games.js';
import { HeadlessArcade, opening } from './HeadlessArcade.js';

/** The arcade, open on a small board of each game. */
export const maze = (picture = 'T.G.A\nS.G.E') =>
  new HeadlessArcade(opening.board('maze', mazeSetup(picture).board));
export const mouse = () =>
  new HeadlessArcade(
    opening.board('mouse', rowsOf('....S.\nS.....\n...M..\n......\n....SS\n.S....')),
  );

/** The middle of a maze's cell. A `board` that is a small room is drawn larger. */
/** In the editor, which draws the whole grid. */
export const sketchCell = (x, y = 9) =>
  new MazeLayout(REGION.main.grown(-6)).rectOf(new Point(x, y)).centre;

export const cell = (x, y = 9, board = undefined) =>
  new MazeLayout(MazeView.SPACE, board).rectOf(new Point(x, y)).centre;
