import type { Appraisal } from '../../../model/puzzle/solve/Appraiser.ts';
import type { Par } from '../../../model/puzzle/solve/Solver.ts';
import { counted } from '../english.ts';

/** Where a cell is, counted from 1 at the top left. */
export function cellOf(cell: number, size: number): { row: number; column: number } {
  return { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 };
}

export function cellsText(cells: readonly ReturnType<typeof cellOf>[]): string {
  return cells.map(({ row, column }) => `row ${row}, column ${column}`).join('; ');
}

/** Why a board has no place in a pack, if it has none. */
export function parFault({ verdict }: Par): string | undefined {
  return {
    win: undefined,
    loss: 'it is not winnable',
    unknown: 'it is not winnable for sure within the moves that are searched',
    'too-large': 'it is too large to search',
  }[verdict];
}

/** What an author may want to mend, though the board can be played. */
export function remarksOn({ ways, idle }: Appraisal, size: number): string[] {
  const at = (cells: readonly number[]): string =>
    cellsText(cells.map((cell) => cellOf(cell, size)));
  const { cells = [], unsure = [] } = typeof idle === 'object' ? idle : {};
  return [
    ways === 'too-large' &&
      'The search for a second way, and for pieces that do not matter, gave up.',
    typeof ways === 'object' && ways.length > 1 && `Found ${counted(ways.length, 'way')} to par.`,
    cells.length > 0 && `Does not matter: ${at(cells)}.`,
    unsure.length > 0 && `May not matter: ${at(unsure)}.`,
  ].filter((remark) => remark !== false);
}
