import type { MouseGame } from '../../model/mouse/MouseGame.ts';
import { MouseRules } from '../../model/mouse/MouseRules.ts';
import { MOUSE_LANDMARKS } from '../../view/mouse/landmarks.ts';
import { MouseView } from '../../view/mouse/MouseView.ts';
import { MouseText } from '../../view/text/mouse/MouseText.ts';
import { CursorControls } from '../puzzle/CursorControls.ts';
import { puzzleFrontend } from '../puzzle/puzzleFrontend.ts';

const rules = new MouseRules();

/** Catch the Mouse in the window. Until it is moved, the cursor rests on the mouse. */
export const MOUSE = puzzleFrontend<MouseGame>({
  rules,
  text: new MouseText(),
  landmarks: MOUSE_LANDMARKS,
  createView: (feedback) => new MouseView(feedback),
  createControls: () => new CursorControls(({ board }) => board.grid.placeOf(board.mouse)),
});
