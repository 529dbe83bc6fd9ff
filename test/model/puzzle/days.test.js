import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { CalendarPuzzle } from '../../../src/model/puzzle/modes/CalendarPuzzle.ts';
import { CalendarRecord } from '../../../src/model/puzzle/modes/CalendarRecord.ts';
import { Day } from '../../../src/model/records/Day.ts';
import { monthAndYear, weekdayName } from '../../../src/view/text/days.ts';

/** A local time with its zone, such as "03-01 22:00 -8". */
function moment(text) {
  const [date, time, hours = 0] = text.split(' ');
  const zone = hours * 60;
  const at = Date.parse(`${date.length > 5 ? date : `2027-${date}`}T${time}Z`) - zone * 60_000;
  return { at, zone, day: Day.at(new Date(at), zone) };
}

/** The streak at the last of these times, after a solve of that day's puzzle at each of the others. */
function streak(...times) {
  const { at, day } = moment(times.pop());
  const results = times.map(moment).map((solve, order) => ({
    ...solve,
    order,
    date: solve.day.number,
    won: true,
    onTime: true,
  }));
  return new CalendarRecord(results).streak(new Date(at), day);
}

test('a day is read only if it exists, and knows its weekday and month', () => {
  assert.equal(
    ['2027-02-29', '2027-13-01', '27-01-01', '2027-1-1', ''].map(Day.parse),
    Array(5).fill(undefined),
  );
  const day = Day.parse('2028-02-29');
  assert.equal(
    [
      day.number,
      weekdayName(day),
      monthAndYear(day),
      String(day.plus(1)),
      String(day.firstOfMonth),
    ],
    [20280229, 'Tuesday', 'February 2028', '2028-03-01', '2028-02-01'],
  );
});

test('the grade rises from Monday to Sunday', () => {
  assert.equal(
    range(7).map((days) => CalendarPuzzle.gradeOn(Day.parse('2027-01-04').plus(days))),
    [1, 2, 2, 3, 4, 4, 5],
  );
});

test('a streak runs over a month end, and stands until a whole day is missed', () => {
  const solves = ['02-27 09:00', '02-28 23:59', '03-01 00:01'];
  assert.equal(
    ['03-01 12:00', '03-02 23:59', '03-03 00:00'].map((now) => streak(...solves, now)),
    [3, 3, 0],
  );
  assert.is(streak('02-26 23:00', '02-28 01:00', '02-28 02:00'), 1);
});

test('travel and summer time neither break a streak nor count a day twice', () => {
  assert.is(
    streak('03-01 21:00 -8', '03-03 07:00 +11', '03-03 08:00 +11'),
    2,
    'a date is skipped over the Pacific',
  );
  assert.is(streak('03-01 21:00 -8', '03-03 07:00 +11'), 1);
  assert.is(streak('03-01 21:00 -8', '03-04 07:00 +11'), 0, 'a day is really missed');
  assert.is(
    streak('03-02 09:00 +11', '03-01 20:00 -8', '03-02 09:00 -8', '03-02 10:00 -8'),
    2,
    'a date comes twice',
  );
  assert.is(streak('03-27 00:10 +1', '03-28 23:50 +2', '03-29 23:59 +2'), 2);
});

test('a clock that is set back, or was once far ahead, costs no streak', () => {
  assert.is(streak('03-01 09:00', '03-02 09:00', '2020-01-01 09:00'), 2);
  assert.is(streak('03-01 09:00', '03-02 09:00', '03-02 09:00', '03-02 10:00'), 2);
  assert.is(streak('03-01 09:00', '2099-01-01 09:00', '03-02 09:00', '03-02 10:00'), 2);
  assert.is(streak('2099-01-01 09:00', '03-02 09:00', '03-09 10:00'), 0);
});

test.run();
