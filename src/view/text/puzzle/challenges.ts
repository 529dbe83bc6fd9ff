import { GRADES } from '../../../model/puzzle/Grade.ts';
import type { FoundBoard } from '../../../model/puzzle/reader/BoardReader.ts';
import type { Challenge } from '../../../model/puzzle/sharing/Challenge.ts';
import { MAX_TITLE, printable, shortened } from '../../../model/text.ts';
import { findDay } from '../days.ts';

/** `name` is a mode's title, or a player's own in quotes. `code` may be a link that holds it. */
export function writeChallenge(game: string, name: string, result: string, code: string): string {
  return `${game}, ${name}${result && `: ${result}`}.\nYour turn: ${code}`;
}

/** Reads what `writeChallenge` wrote, among any other lines. A quoted title is only ever a title. */
export function readChallenge(game: string, text: string): Challenge {
  const start = text.indexOf(`${game}, `);
  const [line = ''] = start < 0 ? [] : text.slice(start + game.length, start + 400).split('\n');
  const [, title, rest = line] = /^, ["\u201c](.*)["\u201d](.*)/.exec(line) ?? [];
  const result = /: ([^:]*\d of 3 stars[^.]*)/.exec(rest)?.[1];
  return {
    title: title && shortened(printable(title), MAX_TITLE),
    toBeat: result && shortened(printable(result), 70),
    date: findDay(rest)?.number,
    grade: GRADES.find((grade) => rest.toLowerCase().includes(`grade ${grade}`)),
  };
}

/** What came with a board: its file's title, or what the message around its code says. */
export function challengeOf(game: string, { title, message }: FoundBoard): Challenge {
  return message === undefined ? { title } : readChallenge(game, message);
}
