import { range } from '../numbers.ts';
import { Point } from '../Point.ts';

export const MAP_SIZE = 10;

export const DIRECTIONS = {
  U: new Point(0, -1),
  D: new Point(0, 1),
  L: new Point(-1, 0),
  R: new Point(1, 0),
} as const;
export type Direction = keyof typeof DIRECTIONS;
export const WAYS = Object.keys(DIRECTIONS) as Direction[];

/** A cell's number on the map, in reading order. Numbers keep a search's inner loop fast. */
export type Cell = number;
export const OFF_MAP: Cell = -1;

const stepsBy = ({ x, y }: Point): Cell[] =>
  range(MAP_SIZE * MAP_SIZE).map((cell) => {
    const [column, row] = [(cell % MAP_SIZE) + x, Math.floor(cell / MAP_SIZE) + y];
    const isOn = Math.min(column, row) >= 0 && Math.max(column, row) < MAP_SIZE;
    return isOn ? row * MAP_SIZE + column : OFF_MAP;
  });

/** For each direction, where a step from each cell leads. */
export const STEPS: Readonly<Record<Direction, readonly Cell[]>> = {
  U: stepsBy(DIRECTIONS.U),
  D: stepsBy(DIRECTIONS.D),
  L: stepsBy(DIRECTIONS.L),
  R: stepsBy(DIRECTIONS.R),
};
