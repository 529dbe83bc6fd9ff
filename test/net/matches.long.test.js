import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { NetworkMatch } from '../support/pong/NetworkMatch.js';

test('64 matches over every option, on lines up to the worst, all finish and agree', () => {
  for (const seed of range(65, 1))
    assert.ok(NetworkMatch.random(seed).finish().agrees, `seed ${seed}`);
});

test.run();
