import { Day } from '../../model/records/Day.ts';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

export function weekdayName({ weekday }: Day): string {
  return WEEKDAYS[weekday] as string;
}

/** "January 2027". */
export function monthAndYear({ month, year }: Day): string {
  return `${MONTHS[month] as string} ${year}`;
}

/** "31 January 2027". */
export function dayInWords(day: Day): string {
  return `${day.dayOfMonth} ${monthAndYear(day)}`;
}

/** The first date in a text that is written as `dayInWords` writes it. */
export function findDay(text: string): Day | undefined {
  const [words, day, month = '', year] = /(\d\d?) ([A-Z][a-z]+) (\d{4})/.exec(text) ?? [];
  const found = Day.ofNumber(
    Number(year) * 10_000 + (MONTHS.indexOf(month) + 1) * 100 + Number(day),
  );
  return words === dayInWords(found) ? found : undefined;
}
