import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Way } from '../../model/puzzle/solve/WayFinder.ts';
import type { Painter } from '../../view/Painter.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { LessonPlayer } from '../puzzle/LessonPlayer.ts';

/** One way to a board's par in the editor: played out once where there is an opponent, and then left marked. */
export class SolutionShow {
  private readonly player: LessonPlayer<PuzzleGame>;
  private readonly start: unknown;

  /** `game` is its own, at the start of the board. `index` counts the ways from 0. */
  constructor(
    readonly game: PuzzleGame,
    private readonly view: PuzzleView<PuzzleGame>,
    private readonly way: Way,
    readonly index: number,
  ) {
    this.start = game.save();
    this.player = new LessonPlayer(game, view, way.lesson ?? []);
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
    const { view, game, way } = this;
    const move = this.isMoving ? this.player.move : way.moves[0];
    if (!way.lesson) view.drawLines?.(painter, game, [], way.moves);
    else if (way.cells && !this.isMoving)
      view.drawReason(painter, game, { cells: way.cells, isOrdered: true });
    else if (move !== undefined) view.drawMark?.(painter, game, move, Mark.BEST);
  }
}
