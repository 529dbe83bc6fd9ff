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
  const collector = new GarbageCollector(heap);
  const frame = (pixelBytes, isMoving = true) => {
    collector.afterReading(pixelBytes);
    collector.afterFrame(isMoving);
  };
  return [heap, frame];
}

test('the young generation is collected after each half MB of pixels', () => {
  const [heap, frame] = setUp();
  for (let count = 0; count < 9; count++) frame(MB / 8);
  assert.equal(heap.collections, ['young', 'young']);
});

test('old garbage is collected once, and only at rest', () => {
  const [heap, frame] = setUp();
  frame(0, false);
  frame(MB);
  frame(0, false);
  heap.garbage = 5 * MB;
  frame(MB);
  assert.equal(heap.collections, ['young', 'young']);
  frame(0, false);
  frame(0, false);
  assert.equal(heap.collections, ['young', 'young', 'full']);
});

test('a heap that has grown for good is not collected again and again', () => {
  const [heap, frame] = setUp();
  frame(MB);
  heap.live += 5 * MB;
  for (let move = 0; move < 5; move++) {
    frame(MB, false);
  }
  assert.is(heap.collections.filter((kind) => kind === 'full').length, 1);
});

test.run();
