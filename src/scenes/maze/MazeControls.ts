import type { Action, ActionInput } from '../../input/Input.ts';
import type { Maze } from '../../model/maze/Maze.ts';
import type { Direction } from '../../model/maze/cells.ts';
import { MazeMap } from '../../model/maze/MazeMap.ts';
import type { Point } from '../../model/Point.ts';
import type { BoardControls } from '../GameFrontend.ts';
import { ClickToWalk, type WalkRefusal } from '../../model/maze/walk/ClickToWalk.ts';

/** Steers the runner, by the keys, by a swipe or by a click on the cell to walk to. */
export class MazeControls implements BoardControls<Maze> {
  private readonly moves: Partial<Record<Action, Direction>> = {
    up: 'U',
    down: 'D',
    left: 'L',
    right: 'R',
  };

  /** A held key does not repeat: every step costs stamina. */
  press(_maze: Maze, { action, isRepeat }: ActionInput): Direction[] | undefined {
    const move = this.moves[action];
    return move && (isRepeat ? [] : [move]);
  }

  swipe(toward: Action): Direction[] | undefined {
    const move = this.moves[toward];
    return move && [move];
  }

  click(maze: Maze, cell: number): Direction[] | WalkRefusal {
    return ClickToWalk.movesTo(maze, MazeMap.CELLS[cell] as Point);
  }
}
