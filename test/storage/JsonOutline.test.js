import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { JsonList } from '../../src/storage/files/JsonList.ts';
import { JsonOutline } from '../../src/storage/files/JsonOutline.ts';
import { property } from '../support/games.js';

const outline = (text) => new JsonOutline(Buffer.from(text), 'commands');
const parsed = (text) => outline(text).parse((json) => json);
const written = (json) =>
  JSON.stringify(json, (_, value) => (value instanceof JsonList ? [...value] : value));

/** The text as `parse` understands it, or the kind of error. */
function outcomeOf(parse, text) {
  try {
    return written(parse(text));
  } catch (error) {
    return error.name;
  }
}

test('any text is read as JSON.parse reads it, or refused as it is there', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2.5, null, 'commands', '"commands":[', '\\', '€],'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('commands', 'x"commands', 'a'), tie('value')),
    ),
  }));
  const edit = fc.tuple(fc.nat(60), fc.nat(1), fc.constantFrom('', ...'[]{}",:\\ '));
  property(600, value, fc.nat(2), fc.option(edit, { freq: 2 }), (commands, indent, change) => {
    const characters = [...JSON.stringify({ commands, more: { commands } }, null, indent)];
    const text = (change ? characters.toSpliced(...change) : characters).join('');
    assert.is(outcomeOf(parsed, text), outcomeOf(JSON.parse, text), text);
  });
});

test('a long list is measured unread, and comes back whole each time', () => {
  const runs = Array.from({ length: 130_000 }, (_, index) => [`${index} €`, 12]);
  const { commands } = parsed(JSON.stringify({ commands: runs }).replace('12]', '12.000]'));
  assert.equal([commands.survey.commas, commands.survey.sum], [129_999, 1_560_000]);
  for (let time = 0; time < 2; time++) assert.is(written(commands), JSON.stringify(runs));
});

test('a comma too many is refused where a list is cut into slices too', () => {
  assert.is(outcomeOf(parsed, `{"commands":["${'x'.repeat(20_000)}",]}`), 'SyntaxError');
});

test('values and levels are limited, outside the lists and in each of their entries', () => {
  const { MAX_VALUES, MAX_DEPTH } = JsonOutline;
  const zeros = (count) => `[${Array(count).fill(0)}]`;
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  for (const [write, most] of [
    [zeros, MAX_VALUES],
    [nested, MAX_DEPTH],
    [(count) => `{"commands":[0,${zeros(count)}]}`, MAX_VALUES],
    [(depth) => `{"commands":${nested(depth)}}`, MAX_DEPTH],
  ])
    assert.equal([outline(write(most)).isSmall, outline(write(most + 1)).isSmall], [true, false]);
});

test.run();
