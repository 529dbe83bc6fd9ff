import type { Lesson } from '../../model/puzzle/solve/Lesson.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Win } from '../../model/puzzle/solve/Solver.ts';
import type { Painter } from '../../view/Painter.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { LessonPlayer } from '../puzzle/LessonPlayer.ts';

/** A board's solution in the editor: played out once where there is an opponent, and then left marked. */
export class SolutionShow {
  private readonly player: LessonPlayer<PuzzleGame>;
  private readonly start: unknown;

  /** `game` is its own, at the start of the board. */
  constructor(
    readonly game: PuzzleGame,
    private readonly view: PuzzleView<PuzzleGame>,
    private readonly win: Win<unknown>,
    lesson: Lesson<PuzzleGame>,
  ) {
    this.start = game.save();
    this.player = new LessonPlayer(game, view, lesson);
  }

  get isMoving(): boolean {
    return this.player.isPlaying;
  }

  /** True if the picture has changed. */
  tick(): boolean {
    const hasChanged = this.player.tick();
    if (hasChanged && !this.isMoving) this.game.restore(this.start);
    return hasChanged;
  }

  drawMarks(painter: Painter): void {
    const { view, game, win } = this;
    const move = this.isMoving ? this.player.move : win.move;
    if (win.line) view.drawLines?.(painter, game, [], win.line);
    else if (move !== undefined) view.drawMark?.(painter, game, move, Mark.BEST);
  }
}
