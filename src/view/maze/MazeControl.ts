import type { ActionInput } from '../../input/Input.ts';
import type { Maze } from '../../model/maze/Maze.ts';
import { MazeMap, type Direction } from '../../model/maze/MazeMap.ts';
import type { Point } from '../../model/Point.ts';
import type { Painter } from '../Painter.ts';
import { BoardControl } from '../puzzle/BoardControl.ts';
import { COLOUR } from '../theme.ts';
import type { Look } from '../widgets/Widget.ts';
import { MazeView } from './MazeView.ts';

const MOVES: Readonly<Partial<Record<string, Direction>>> = {
  up: 'U',
  down: 'D',
  left: 'L',
  right: 'R',
};

/** Steers the runner, by the keys or by a click on a neighbouring cell. */
export class MazeControl extends BoardControl<Maze> {
  override partAt(point: Point): number | undefined {
    const cell = MazeView.LAYOUT.cellAt(point);
    return cell && MazeMap.indexOf(cell);
  }

  press(part: number): void {
    const moves = this.owner.game().movesTo(MazeMap.CELLS[part] as Point);
    if (typeof moves === 'string') this.owner.refuse(moves);
    else for (const move of moves) this.owner.play(move);
  }

  /** A held key does not repeat: every step costs stamina. */
  override use({ action, isRepeat }: ActionInput): boolean {
    const direction = MOVES[action];
    if (direction && !isRepeat) this.owner.play(direction);
    return direction !== undefined;
  }

  override draw(painter: Painter, look: Look): void {
    super.draw(painter, look);
    if (look.isFocused)
      painter.box(MazeView.LAYOUT.area.grown(6), { stroke: COLOUR.muted, width: 2 });
  }

  protected drawPointers(painter: Painter, { accent, hovered }: Look): void {
    const layout = MazeView.LAYOUT;
    MazeMap.CELLS.forEach((cell, part) => {
      const isNeighbour = this.owner.game().movesTo(cell) !== 'too-far';
      if (!isNeighbour && part !== hovered) return;
      const isTarget = isNeighbour && part === hovered;
      painter.box(
        layout.rectOf(cell).grown(-2),
        { stroke: isTarget ? accent : COLOUR.outline, width: isNeighbour ? 2 : 1 },
        4,
      );
    });
  }
}
