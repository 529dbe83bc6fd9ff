/** A date on the calendar, with no time and no zone. */
export class Day {
  private static readonly MS = 24 * 60 * 60 * 1000;

  /** `index` counts days from 1 January 1970. */
  private constructor(readonly index: number) {}

  /** The date at a moment, in a zone that is `zone` minutes ahead of UTC: by default, the local one. */
  static at(moment: Date, zone = -moment.getTimezoneOffset()): Day {
    return new Day(Math.floor((moment.getTime() + zone * 60_000) / Day.MS));
  }

  /** From a date written as a number: 20270131. */
  static ofNumber(number: number): Day {
    const date = new Date(0);
    date.setUTCFullYear(
      Math.floor(number / 10_000),
      (Math.floor(number / 100) % 100) - 1,
      number % 100,
    );
    return Day.at(date, 0);
  }

  /** From YYYY-MM-DD, if there is such a day. */
  static parse(text: string): Day | undefined {
    const day = /^\d{4}-\d\d-\d\d$/.test(text)
      ? Day.ofNumber(Number(text.replaceAll('-', '')))
      : undefined;
    return day?.toString() === text ? day : undefined;
  }

  get number(): number {
    return this.year * 10_000 + (this.month + 1) * 100 + this.dayOfMonth;
  }

  get year(): number {
    return this.date.getUTCFullYear();
  }

  /** 0 is January. */
  get month(): number {
    return this.date.getUTCMonth();
  }

  get dayOfMonth(): number {
    return this.date.getUTCDate();
  }

  /** 0 is Monday. */
  get weekday(): number {
    return (this.date.getUTCDay() + 6) % 7;
  }

  get firstOfMonth(): Day {
    return this.plus(1 - this.dayOfMonth);
  }

  plus(days: number): Day {
    return new Day(this.index + days);
  }

  toString(): string {
    return this.date.toISOString().slice(0, 10);
  }

  private get date(): Date {
    return new Date(this.index * Day.MS);
  }
}
