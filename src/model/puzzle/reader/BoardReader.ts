import { Failure } from '../../Failure.ts';
import { MAX_TITLE, printable, shortened } from '../../text.ts';
import type { SharedBoard } from '../PuzzleGame.ts';
import type { PuzzleRules } from '../PuzzleRules.ts';
import { BoardCode } from '../sharing/BoardCode.ts';
import { TextGrid } from './TextGrid.ts';

export interface FoundBoard extends SharedBoard {
  readonly rules: PuzzleRules;
  /** That of a board file. */
  readonly title?: string | undefined;
  /** The whole text in which a code was found. */
  readonly message?: string;
}

/** Finds a board in any text that a player hands over: a board file, or a message with a code in it. */
export class BoardReader {
  constructor(private readonly puzzles: readonly PuzzleRules[]) {}

  /** The value of a comment line such as "# title: First steps". */
  static comment(text: string, key: string): string | undefined {
    return new RegExp(`^# ${key}: (.*)$`, 'm').exec(text)?.[1];
  }

  /** Bounded, and with no control characters. */
  static titleIn(text: string, length = MAX_TITLE): string | undefined {
    const title = BoardReader.comment(text, 'title');
    return title && shortened(printable(title), length);
  }

  /** With `wanted`, a board of any other game is refused. */
  read(text: string, wanted?: PuzzleRules): FoundBoard {
    if (text.length > TextGrid.MAX_BYTES) throw Failure.badInput({ reason: 'too-long' });
    let failure: Failure | undefined;
    for (const rules of wanted ? [wanted] : this.likeliestFirst(text)) {
      try {
        return { rules, board: rules.read(text), title: BoardReader.titleIn(text) };
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const { fault } = error;
        failure ??=
          fault?.reason === 'in-grid' ? Failure.badInput({ ...fault, game: rules.name }) : error;
      }
    }
    const found = this.readCode(text);
    if (!found)
      throw failure && (wanted ?? text.trim().includes('\n'))
        ? failure
        : Failure.badInput({ reason: 'nothing-here' });
    if (wanted && found.rules !== wanted)
      throw Failure.badInput({
        reason: 'other-game',
        found: found.rules.name,
        wanted: wanted.name,
      });
    return found;
  }

  /** Undefined if nothing in the text even looks like a code. */
  readCode(text: string): FoundBoard | undefined {
    const [found, other] = this.puzzles.flatMap((rules) => {
      const shared = new BoardCode(rules).find(text);
      return shared ? { ...shared, rules, message: text } : [];
    });
    if (other) throw Failure.badInput({ reason: 'several-codes' });
    if (found || !this.looksLikeCode(text)) return found;
    throw Failure.badInput({ reason: 'mistyped-code' });
  }

  private looksLikeCode(text: string): boolean {
    const names = this.puzzles.map(({ name }) => name).join('|');
    const isShort = text.trim().split('\n').length < 4;
    const isLongWord = (word: string): boolean => /\d/.test(word) && /[a-z]/i.test(word);
    return (
      new RegExp(`(${names})-[1-9][a-z0-9]{4}`, 'i').test(text) ||
      (isShort && (text.match(/[\w-]{16,}/g) ?? []).some(isLongWord))
    );
  }

  /** The game that knows most of the text's characters is the one whose complaint will help. */
  private likeliestFirst(text: string): PuzzleRules[] {
    const known = ({ pieces, worldPieces }: PuzzleRules): number =>
      Array.from(text.toUpperCase()).filter((letter) => (pieces + worldPieces).includes(letter))
        .length;
    return this.puzzles.toSorted((a, b) => known(b) - known(a));
  }
}
