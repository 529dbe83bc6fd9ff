import { MAP_SIZE } from '../../../model/maze/cells.ts';
import type { Change, Position } from '../../../model/maze/Move.ts';
import type { Painter } from '../../Painter.ts';
import type { PieceLook } from '../../puzzle/PieceLook.ts';
import type { MazeLayout } from '../MazeLayout.ts';

/** A new piece of MazeRunner as the player meets it. */
export interface MazeLook extends PieceLook {
  /** Why a move into it was refused. */
  readonly refusal?: string;
  /** How it ended a game. */
  readonly ending?: string;
  /** What follows a change that it has made, as `progress` goes from 0 to 1. */
  readonly drawEffect?: (
    painter: Painter,
    layout: MazeLayout,
    change: Change,
    progress: number,
    after: Position,
  ) => void;
  /** What it is about to do. */
  drawIntent?(painter: Painter, layout: MazeLayout, position: Position): void;
}

/** By the name of a tile, a refusal or an ending. The classic pieces have none. */
export type MazeLooks = Readonly<Partial<Record<string, MazeLook>>>;

/** A whole map with these rows in its bottom left corner, and wall elsewhere. */
export function smallRoom(...rows: string[]): string[] {
  return [...Array<string>(MAP_SIZE - rows.length).fill(''), ...rows].map((row) =>
    row.padEnd(MAP_SIZE, 'W'),
  );
}
