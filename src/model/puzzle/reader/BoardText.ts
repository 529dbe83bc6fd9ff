import type { GridRules } from './GridRules.ts';
import { TextLine } from './TextLine.ts';

/** The lines of a board file, without its comments and what a chat program wraps around it. */
export class BoardText {
  private static readonly FENCE = /^\s*(?:```|~~~)|```\s*$/;
  /** A fence alone on its line, perhaps with the name of a language. */
  private static readonly BARE_FENCE = /^\s*(?:`{3,}|~{3,}) ?[\w-]*\s*$/;
  /** The line under the header of a Markdown table, or between the rows of a drawn one. */
  private static readonly TABLE_RULE = /^(?=.*[|+])(?=.*[-\u2013\u2014])[\s|+:\u2013\u2014-]+$/;
  /** How a CSV file tells Excel its delimiter. */
  private static readonly DELIMITER_HINT = /^"?sep=.?"?$/i;

  readonly lines: readonly TextLine[];

  constructor(
    text: string,
    private readonly rules: GridRules,
  ) {
    // The rarer line ends count as spaces in a file that has the usual ones.
    const lineEnd = /[\r\n]/.test(text.trim()) ? /\r\n|\r|\n/ : /[\r\n\v\x85\u2028\u2029]/;
    const lines = text
      .split(lineEnd)
      .map((line) => line.replace(/^\s*>[\s>]*/, (quote) => quote.replaceAll('>', ' ')))
      .map((line, index) => new TextLine(line, index + 1))
      .filter(
        ({ characters, text: line }) =>
          characters[0]?.symbol !== '#' && !BoardText.DELIMITER_HINT.test(line),
      );
    this.lines = BoardText.withoutTableRules(this.withoutMessage(lines));
  }

  /** A board in a code fence may have any message around it. Rows out there are never dropped. */
  private withoutMessage(lines: readonly TextLine[]): readonly TextLine[] {
    const content: TextLine[] = [];
    const fenced = new Set<TextLine>();
    let isInside = false;
    for (const line of lines) {
      const isFence = BoardText.FENCE.test(line.text);
      if (!BoardText.BARE_FENCE.test(line.text) || this.rules.isRow(line.characters)) {
        content.push(line);
        if (isInside || isFence) fenced.add(line);
      }
      if (isFence) isInside = !isInside;
    }
    if (fenced.size < this.rules.minSize) return content;
    return content.filter((line) => fenced.has(line) || this.rules.isRow(line.characters));
  }

  /** Markdown needs a header, so a blank one over a whole board is no row of it. */
  private static withoutTableRules(lines: readonly TextLine[]): readonly TextLine[] {
    const header = lines[lines.findIndex(({ text }) => BoardText.TABLE_RULE.test(text)) - 1];
    const rest = lines.filter(({ text }) => !BoardText.TABLE_RULE.test(text));
    if (!header?.isBlank) return rest;
    const body = rest.filter(({ number, text }) => number > header.number && text.includes('|'));
    return body.length < header.fields('|').length ? rest : rest.filter((line) => line !== header);
  }
}
