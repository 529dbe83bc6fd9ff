import type { GridFault } from '../../../model/Fault.ts';
import type { Flaw } from '../../../model/puzzle/editor/Sketch.ts';
import { counted } from '../english.ts';
import { pieceName, type PieceWords } from './PieceWords.ts';

/** What is wrong with a board, in a file or in the editor. */
export function boardFaultText(fault: GridFault | Flaw, pieces: PieceWords | undefined): string {
  const named = (letter: string): string => `${pieceName(pieces, letter)} (${letter})`;
  switch (fault.reason) {
    case 'no-board':
      return 'there is no board here';
    case 'second-board':
      return 'a second board starts here; put an empty line before it to make a pack';
    case 'row-or-title':
      return (
        'this line is ambiguous: it looks like a mistyped row, over a whole board; ' +
        'if it is a title, start it with #'
      );
    case 'crowded-cell':
      return 'this cell holds more than one character';
    case 'huge-table':
      return 'the table is far too large';
    case 'not-a-cell':
      return `${characterName(fault.symbol)} is not a cell; use one of ${Array.from(fault.symbols).join(' ')}`;
    case 'bad-size':
      return `this row has ${counted(fault.cells, 'cell')}; rows have ${fault.least} to ${fault.most}`;
    case 'bad-width':
      return `this row has ${counted(fault.cells, 'cell')}, and needs ${fault.needed}`;
    case 'bad-height':
      return `the board has ${counted(fault.rows, 'row')}, and needs ${fault.needed}`;
    case 'two-sizes':
      return (
        `the size is ambiguous: ${fault.withBlanks} with the blank cells, and ${fault.without} without; ` +
        'put a dot in each free cell'
      );
    case 'unclear-edges':
      return (
        `the table has ${counted(fault.rows, 'row')} and ${counted(fault.columns, 'column')}, ` +
        'and a spreadsheet may drop blank ones, ' +
        "so the board's edges are ambiguous; put a dot in each of its blank corners, or in every free cell"
      );
    case 'unclear-end':
      return (
        'a spreadsheet leaves out blank last rows and columns, so the size is ambiguous; ' +
        `put a dot in each blank corner of the board, ${fault.isCorner ? 'such as' : 'and in'} ` +
        `row ${fault.row}, column ${fault.column} if it is ${fault.size} x ${fault.size}`
      );
    case 'too-many':
      return `one ${named(fault.letter)} too many; a board has at most ${fault.most}`;
    case 'missing':
      return `the board has no ${named(fault.letter)}`;
    case 'misplaced':
      return `the ${named(fault.letter)} ${pieces?.misplaced?.[fault.rule] ?? 'cannot start there'}`;
    case 'lacking':
      return `it needs ${fault.letters.map((letter) => withArticle(pieceName(pieces, letter))).join(' and ')}`;
  }
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

function characterName(symbol: string): string {
  if (symbol === '\ufffd') return 'a byte that is not UTF-8 text';
  const code = (symbol.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  if (/[\p{C}\p{M}]/u.test(symbol)) return `the character U+${code}`;
  return symbol <= '~' ? `"${symbol}"` : `"${symbol}" (U+${code})`;
}
