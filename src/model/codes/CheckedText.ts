/**
 * Writes a whole number for people to pass on: a prefix, digits of base 32, and six more that check them
 * all. Any one wrong character, or two that are swapped, fail the check; other slips pass once in 10^9.
 */
export class CheckedText {
  /** No I, L, O or U, which are taken for other characters. */
  static readonly DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
  /** The largest prime that so many digits can hold. */
  private static readonly PRIMES = { 3: 32_749, 6: 1_073_741_789 };

  /** With three digits of check, other slips pass once in 30,000. */
  constructor(
    private readonly prefix: string,
    private readonly checkLength: 3 | 6 = 6,
  ) {}

  /** A pattern for the prefix as `read` takes it. */
  get prefixPattern(): string {
    return this.prefix.replace(/O/g, '[O0]').replace(/1/g, '[1IL]');
  }

  write(value: bigint): string {
    const text = this.prefix + this.digitsOf(value);
    const check = Array.from(text).reduce(
      (sum, letter) => (sum * 65_599 + letter.charCodeAt(0)) % CheckedText.PRIMES[this.checkLength],
      1,
    );
    return text + this.digitsOf(BigInt(check)).padStart(this.checkLength, '0');
  }

  /** Undefined unless the text is what `write` would give, in any case, and with O for 0 and I or L for 1. */
  read(typed: string): bigint | undefined {
    const text = this.plain(typed);
    const digits = Array.from(text.slice(this.prefix.length, -this.checkLength));
    const value = digits.reduce(
      (sum, digit) => sum * 32n + BigInt(Math.max(0, CheckedText.DIGITS.indexOf(digit))),
      0n,
    );
    return this.plain(this.write(value)) === text ? value : undefined;
  }

  private plain(text: string): string {
    return text.toUpperCase().replace(/O/g, '0').replace(/[IL]/g, '1');
  }

  private digitsOf(value: bigint): string {
    return Array.from(value.toString(32), (digit) =>
      CheckedText.DIGITS.charAt(parseInt(digit, 32)),
    ).join('');
  }
}
