import { Day } from '../../records/Day.ts';
import { MAX_TITLE, printable, shortened } from '../../text.ts';
import { GRADES, type Grade } from '../Grade.ts';

/** What a message says of a board besides its code. */
export interface Challenge {
  readonly title?: string | undefined;
  /** The sender's result, in words. */
  readonly toBeat?: string | undefined;
  /** It is among the player's own boards already. */
  readonly isKept?: boolean;
  readonly date?: number | undefined;
  readonly grade?: Grade | undefined;
}

/** `name` is a mode's title, or a player's own in quotes. */
export function writeChallenge(game: string, name: string, result: string, code: string): string {
  // Version 1.0 takes a later form of code for a typo, so the message has to say this for it.
  const note = code.includes('-1') ? '' : '\nIt needs Arcade 1.1 or newer.';
  return `${game}, ${name}${result && `: ${result}`}.\nYour turn: ${code}${note}`;
}

/** Reads what `writeChallenge` wrote, among any other lines. A quoted title is only ever a title. */
export function readChallenge(game: string, text: string): Challenge {
  const start = text.indexOf(`${game}, `);
  const [line = ''] = start < 0 ? [] : text.slice(start + game.length, start + 400).split('\n');
  const [, title, rest = line] = /^, ["“](.*)["”](.*)/.exec(line) ?? [];
  const result = /: ([^:]*\d of 3 stars[^.]*)/.exec(rest)?.[1];
  return {
    title: title && shortened(printable(title), MAX_TITLE),
    toBeat: result && shortened(printable(result), 70),
    date: Day.find(rest)?.number,
    grade: GRADES.find((grade) => rest.toLowerCase().includes(`grade ${grade}`)),
  };
}
