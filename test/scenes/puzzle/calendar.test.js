import { cpSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Day } from '../../../src/model/records/Day.ts';
import { fixture } from '../../support/cli.js';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, playOut } from '../../support/arcade/play.js';
import { temporaryFolder } from '../../support/temporary.js';

// Dates with no zone are local, as the player's are.
const launcher = (date, more) => new HeadlessArcade(opening.launcher, { date, ...more });
const today = (arcade) => arcade.visit("Today's puzzle", 1);
const days = ({ storage }) => storage.book('maze').days;
const streak = (arcade) => days(arcade).streak(arcade.director.context.now());

test("today's puzzle follows the local date alone, and the home screen turns over at midnight", () => {
  const board = (date, seed) => today(launcher(date, { seed })).game.fingerprint();
  assert.is(board('2027-01-04T00:01', 1), board('2027-01-04T23:59', 2));
  assert.is.not(board('2027-01-04T23:59', 1), board('2027-01-05T00:01', 1));
  const arcade = launcher('2027-01-04T23:59');
  assert.match(arcade.text, /Monday: grade 1/);
  assert.match(arcade.setDate('2027-01-05T00:00').tick(120).text, /Tuesday: grade 2/);
});

test('a solve on its day keeps the streak, even one that is finished after midnight in another run', async () => {
  const first = playOut(today(launcher('2027-01-04T09:00'))).press('ESCAPE');
  assert.match(first.text, /Done, 1 day in a row/);
  playOut(today(first.setDate('2027-01-05T23:58').tick(120)), bestMove, 2);
  const second = playOut(
    (await afterKill(first, opening.launcher, { date: '2027-01-06T00:05' })).clickOn('Continue'),
  );
  assert.equal([streak(second), second.press('RETURN').screen], [2, 'CalendarScene']);
  assert.match(second.text, /2 DAYS IN A ROW Your best is 2 days/);
});

test('the calendar opens a past day, which like a solve with help is marked but keeps no streak', () => {
  const arcade = playOut(today(launcher('2027-02-02T09:00')).press('H')).press('RETURN');
  assert.is(arcade.clickOn('3').screen, 'CalendarScene');
  playOut(arcade.clickOn('1')).press('RETURN');
  assert.is(playOut(arcade.press('PAGEUP').clickOn('25')).game.setup.seed, 20270125);
  const marks = ['2027-01-25', '2027-02-01', '2027-02-02', '2027-01-31'].map((date) =>
    days(arcade).mark(Day.parse(date)),
  );
  assert.equal([marks, streak(arcade)], [['solved', 'solved', 'solved', undefined], 0]);
});

test('a streak from version 1 carries on, and the --daily board no longer keeps one', () => {
  const root = temporaryFolder();
  cpSync(fixture('v1/records'), `${root}/records`, { recursive: true });
  assert.is(streak(playOut(today(launcher('2027-01-16T12:00', { root })))), 2);
  assert.is(
    streak(playOut(new HeadlessArcade(opening.maze({ deal: 'daily' })).press('RETURN'))),
    0,
  );
  assert.not.match(launcher().visit('Free play', 2).text, /Daily/);
});

test('an open calendar follows midnight into a new month, and the wheel turns it', () => {
  const arcade = playOut(today(launcher('2027-01-31T23:59'))).press('RETURN');
  assert.match(arcade.setDate('2027-02-01T00:00').tick(120).text, 'February 2027');
  assert.match(arcade.send({ type: 'wheel', isUp: true }).text, 'January 2027');
  assert.is(arcade.send({ type: 'wheel', isUp: false }).clickOn('1', -1).game.setup.seed, 20270201);
});

test.run();
