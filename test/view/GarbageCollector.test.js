import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GarbageCollector } from '../../src/view/render/GarbageCollector.ts';

const MB = 1_000_000;

function setUp() {
  const heap = {
    live: 10 * MB,
    garbage: 0,
    collections: [],
    usedBytes: () => heap.live + heap.garbage,
    collect(kind) {
      heap.collections.push(kind);
      if (kind === 'full') heap.garbage = 0;
    },
  };
  return [heap, new GarbageCollector(heap)];
}

test('the young generation is collected after each 2 MB of pixels', () => {
  const [heap, collector] = setUp();
  for (let frame = 0; frame < 9; frame++) collector.afterReading(MB / 2);
  assert.equal(heap.collections, ['young', 'young']);
});

test('old garbage is collected once, and only at rest', () => {
  const [heap, collector] = setUp();
  collector.atRest();
  collector.afterReading(3 * MB);
  collector.atRest();
  heap.garbage = 5 * MB;
  collector.afterReading(3 * MB);
  assert.equal(heap.collections, ['young', 'young']);
  collector.atRest();
  collector.atRest();
  assert.equal(heap.collections, ['young', 'young', 'full']);
});

test('a heap that has grown for good is not collected again and again', () => {
  const [heap, collector] = setUp();
  collector.afterReading(3 * MB);
  heap.live += 5 * MB;
  for (let move = 0; move < 5; move++) {
    collector.afterReading(3 * MB);
    collector.atRest();
  }
  assert.is(heap.collections.filter((kind) => kind === 'full').length, 1);
});

test('dropped sprites are collected at the next rest, once they add up', () => {
  const [heap, collector] = setUp();
  for (let screen = 0; screen < 3; screen++) {
    collector.afterDropping(0.3 * MB);
    collector.atRest();
  }
  assert.equal(heap.collections, ['full']);
});

test.run();
