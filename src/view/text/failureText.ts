import type { Failure } from '../../model/Failure.ts';
import type { Fault } from '../../model/Fault.ts';
import { PACK_LIMITS } from '../../model/puzzle/packs/Pack.ts';
import type { GameWords } from './GameWords.ts';
import { boardFaultText } from './puzzle/boardFaults.ts';

/** By the names of the games that a fault may name. */
type Games = Readonly<Partial<Record<string, Pick<GameWords, 'title' | 'pieces'>>>>;

/** What the user reads of a failure, in the window or in a terminal. */
export function failureText({ contexts, problem }: Failure, games: Games): string {
  const text = typeof problem === 'string' ? problem : faultText(problem, games);
  return [...contexts, text].join(': ');
}

function faultText(fault: Fault, games: Games): string {
  const titleOf = (game: string): string => games[game]?.title ?? game;
  switch (fault.reason) {
    case 'too-long':
      return 'this is too long to be a board: it is larger than 64 KiB';
    case 'too-many-boards':
      return `a pack may have at most ${PACK_LIMITS.boards} boards`;
    case 'huge-pack':
      return `a pack may have at most ${PACK_LIMITS.bytes / 2 ** 20} MiB`;
    case 'is-a-pack':
      return 'this is a pack, and not one board. See: arcade check FILE';
    case 'stray-board':
      return `this is a board of ${titleOf(fault.found)}, in a pack of ${titleOf(fault.wanted)}`;
    case 'nothing-here':
      return 'there is no board or code here';
    case 'bad-board':
      return 'not a valid board';
    case 'several-codes':
      return 'there are several codes here; give one at a time';
    case 'mistyped-code':
      return 'this code has a typo, or is cut short; copy it again';
    case 'newer-code':
      return 'this code needs a newer version of Arcade';
    case 'empty-code':
      return 'this code holds no valid board';
    case 'other-game':
      return `this code is a board of ${titleOf(fault.found)}, not of ${titleOf(fault.wanted)}`;
    case 'no-grades':
      return `${fault.name} has no graded puzzles`;
    case 'repeated-board':
      return `this is the same as board ${fault.first}`;
    case 'at-line':
      return `line ${fault.line}: ${faultText(fault.cause, games)}`;
    case 'unknown-command':
      return `command ${fault.number} is not a command of this game`;
    case 'refused-command':
      return `the rules refuse command ${fault.number} (${fault.refusal})`;
    case 'in-grid': {
      const { line, column, cause, titleLine, game = '' } = fault;
      const advice = titleLine ? `; line ${titleLine} may be a title: if so, start it with #` : '';
      return `line ${line}, column ${column}: ${boardFaultText(cause, games[game]?.pieces)}${advice}`;
    }
  }
}
