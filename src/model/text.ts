/** The longest title of a player's board. */
export const MAX_TITLE = 24;

/** Removes control and formatting characters, so that text from a file is only ever text. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '');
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

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 click", "3 clicks". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
