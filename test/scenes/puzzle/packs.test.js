import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { playOut } from '../../support/arcade/play.js';
import { fixture } from '../../support/cli.js';
import { packOf, room, withBoardFiles } from '../../support/packs.js';
import { temporaryFolder } from '../../support/temporary.js';

const home = (files = {}) => new HeadlessArcade(opening.launcher, { root: withBoardFiles(files) });

function paste(arcade, text) {
  arcade.display.clipboard = text;
  return arcade.chord('ctrl+V').settle();
}

const starsOn = ({ front: { campaign, shown } }) => shown.map((level) => campaign.stars(level));

test('a pasted pack plays as a world does, to its ending', () => {
  const arcade = paste(home(), packOf('Tuesday club', [1, 2]).replace('\n', '\n# author: Us\n'));
  assert.match(arcade.text, /Tuesday club by Us 0 of 2 levels solved/);
  assert.match(
    arcade.press('RETURN').text,
    /Room 1 Level 1 of 2: Tuesday club PAR, WITH BEST PLAY 1 gold in 2 moves/,
  );
  assert.not.match(arcade.text, 'Idea 1.');
  assert.match(playOut(arcade).press('RETURN').press('H').text, /Room 2 .*Idea 2\./);
  assert.match(
    playOut(arcade).press('RETURN').text,
    /The end That was the last level of Tuesday club, by Us\. 2 of 2 levels solved, with 6 of 6 stars/,
  );
  assert.equal(starsOn(arcade.press('RETURN')), [3, 3]);
});

test("a dropped pack with no title has its file's name, and is there at the next start", async () => {
  const path = join(temporaryFolder(), 'Ten mazes.txt');
  writeFileSync(path, `${room(1)}\n\n${room(2)}\n`);
  const arcade = home().send({ type: 'drop', path }).settle();
  assert.match(arcade.text, /Ten mazes 0 of 2 levels solved\. Level 1/);
  const next = (await afterKill(arcade)).visit('Campaign', 1);
  assert.match(next.clickOn('Your packs').text, 'Ten mazes');
  assert.match(next.clickOn('The campaign').text, 'First steps');
});

test('stars follow their boards when the pack is sent again, and outlive its removal', async () => {
  const first = paste(home(), packOf('Club', [1, 2]));
  playOut(first.press('RETURN'));
  const again = packOf('Club', [3, 2, 1]).replace('Room 1', 'Renamed');
  const arcade = paste(await afterKill(first), again);
  assert.equal([starsOn(arcade), arcade.front.campaign.regions.length], [[0, 0, 3], 1]);
  assert.not.match(arcade.clickOn('Remove pack').text, /Club|Your packs/);
  assert.equal(starsOn(paste(await afterKill(arcade), again)), [0, 0, 3]);
});

test('a board that is in two packs goes on in the one that it was opened from', () => {
  const arcade = paste(home(), packOf('One', [1, 2])).press('RETURN', 'UP', 'DOWN');
  paste(arcade.visit('Campaign', 1), packOf('Two', [1, 3])).press('RETURN');
  assert.match(playOut(arcade).press('RETURN').text, 'Room 3 Level 2 of 2: Two');
});

test('a level that was begun can be finished after its pack has gone', () => {
  const arcade = paste(home(), packOf('Club', [1, 2])).press('RETURN', 'RIGHT', 'ESCAPE');
  arcade.clickOn('Remove pack').press('ESCAPE').clickOn('Continue').press('RIGHT').tick(200);
  assert.match(arcade.text, 'You won!');
  assert.is(arcade.press('RETURN').screen, 'CampaignScene');
});

test('a bad board is listed with its line and cause, and the others play', () => {
  const text = packOf('Club', [1, 2, 3]).replace(room(2), room(2).replace('G', '?'));
  const arcade = home({ 'club.txt': text, 'notes.doc': 'Buy milk' }).visit('My boards');
  assert.match(
    arcade.text,
    /Club MazeRunner, a pack of 2 levels Club, board 2 Line 27, column 2: "\?" is not a cell/,
  );
  assert.match(arcade.text, 'notes.doc There is no board or code here.');
  assert.match(arcade.clickOn('Play').text, '1 board left out');
  assert.match(playOut(arcade.press('RETURN')).press('RETURN').text, 'Room 3');
});

test('a long pack turns its pages, and opens at the first level that is unsolved', () => {
  const arcade = paste(home(), packOf('Long', range(31, 1)));
  assert.match(arcade.press('PAGEDOWN', 'PAGEDOWN', 'PAGEDOWN').text, '25. Room 25 25 to 30 of 30');
  arcade.press('PAGEUP', 'PAGEUP', 'RETURN');
  for (let level = 0; level < 12; level++) playOut(arcade).press('RETURN');
  assert.match(arcade.press('ESCAPE').text, '13. Room 13 13 to 24 of 30');
});

test('the boat reaches every pack, however many there are', () => {
  const files = range(30, 10).map((number) => [`${number}.txt`, packOf(`P${number}`, [number])]);
  const arcade = home(Object.fromEntries(files)).visit('Campaign', 1);
  const seen = ['Your packs', 'More packs'].flatMap((boat) =>
    arcade.clickOn(boat).text.match(/P\d+/g),
  );
  assert.is(new Set(seen).size, 20);
});

test('a stored pack opens with its stars and its unfinished level', () => {
  const root = temporaryFolder();
  cpSync(fixture('v1-packs'), root, { recursive: true });
  const arcade = new HeadlessArcade(opening.launcher, { root }).visit('Campaign', 1);
  assert.match(arcade.text, 'Tuesday club by The club 1 of 3 levels solved. 2. Room 2 (begun)');
  assert.equal([starsOn(arcade), arcade.press('RETURN').playthrough.length], [[3, 0, 0], 1]);
  assert.equal(arcade.notices, []);
});

test.run();
