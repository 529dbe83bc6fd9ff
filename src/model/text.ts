/** The longest title of a player's board. */
export const MAX_TITLE = 24;
/** The longest idea of a level. */
export const MAX_IDEA = 120;

/** The most that is kept of any title, name or idea in a pack. A screen shows as much of it as fits. */
export const MAX_WORDS = 400;

/** The formatting characters that are part of an emoji or a word. */
const JOINERS = [
  // As in a family, or a cook of any skin tone.
  /(?<=\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier})?)\u200d(?=\p{Extended_Pictographic})/u,
  // The flag of a region, such as Wales, spells its name in unseen letters.
  /\u{1f3f4}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{3,6}\u{e007f}/u,
  // Persian and the scripts of India are spelled with them.
  /(?<=[^\P{L}\p{Script=Latin}]\p{M}{0,3})[\u200c\u200d](?=\p{L})/u,
];
const UNPRINTABLE = new RegExp(
  `(${JOINERS.map(({ source }) => source).join('|')})|[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]`,
  'gu',
);

/** Removes control and formatting characters, so that text from a file is only ever text. */
export function printable(text: string): string {
  return /^[ -~]*$/.test(text) ? text : text.replace(UNPRINTABLE, '$1');
}

/** The characters that a reader sees, each of which may be several code points. */
export function charactersOf(text: string): string[] {
  // The segmenter loads its tables, which plain ASCII has no need of.
  if (/^[ -~]*$/.test(text)) return Array.from(text);
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** As many whole characters as fit in `length` UTF-16 units. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  // One code point more shows whether the last character goes on.
  const characters = charactersOf(text.slice(0, length + 2));
  while (characters.join('').length > length) characters.pop();
  return characters.join('');
}

/** A stranger's words, as one line that is only text. */
export function oneLine(text: string): string {
  return shortened(printable(text.replace(/\s+/g, ' ')).trim(), MAX_WORDS).trimEnd();
}
