// The chapters have traits of their own, so worlds.long.test.js compares a last world's ideas only with the worlds'.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LevelFiles } from '../../src/storage/boards/LevelFiles.ts';
import { commentOf } from '../support/judges/levelTraits.js';
import { mouseIdeasOf } from '../support/judges/mouseIdeas.js';
import { RULES } from '../support/rules.js';

const { mouse: rules } = RULES;
const all = new LevelFiles().of(rules);
const last = all.filter(({ region }) => region === rules.lastWorld);
const parOf = (level) => parseInt(commentOf(level, 'par'));

test("no level of the mouse's chapters has an idea of its last world", () => {
  const ideas = last.map((level) => commentOf(level, 'shows'));
  assert.is(ideas.length, 12);
  for (const level of all.filter((one) => typeof one.region === 'number' && parOf(one) > 1)) {
    const shared = mouseIdeasOf(level.board, parOf(level)).filter((idea) => ideas.includes(idea));
    assert.equal(shared, [], level.id);
  }
});

test("par never falls in the mouse's last world", () => {
  assert.equal(last.map(parOf), last.map(parOf).toSorted());
});

test.run();
