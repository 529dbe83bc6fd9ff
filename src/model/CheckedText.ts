/**
 * Writes a whole number for people to pass on: a prefix, digits of base 32, and six more that check them
 * all. Any one wrong character, or two that are swapped, fail the check; other slips pass once in 10^9.
 */
export class CheckedText {
  /** No I, L, O or U, which are taken for other characters. */
  private static readonly DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
  private static readonly CHECK_LENGTH = 6;
  /** The largest prime that six digits can hold. */
  private static readonly PRIME = 1_073_741_789;

  constructor(private readonly prefix: string) {}

  write(value: bigint): string {
    const text = this.prefix + this.digitsOf(value);
    const check = Array.from(text).reduce(
      (sum, letter) => (sum * 65_599 + letter.charCodeAt(0)) % CheckedText.PRIME,
      1,
    );
    return text + this.digitsOf(BigInt(check)).padStart(CheckedText.CHECK_LENGTH, '0');
  }

  /** Undefined unless the text is exactly what `write` would give, in capitals. */
  read(text: string): bigint | undefined {
    const digits = Array.from(text.slice(this.prefix.length, -CheckedText.CHECK_LENGTH));
    const value = digits.reduce(
      (sum, digit) => sum * 32n + BigInt(Math.max(0, CheckedText.DIGITS.indexOf(digit))),
      0n,
    );
    return this.write(value) === text ? value : undefined;
  }

  private digitsOf(value: bigint): string {
    return Array.from(value.toString(32), (digit) =>
      CheckedText.DIGITS.charAt(parseInt(digit, 32)),
    ).join('');
  }
}
