import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { EventQueue } from '../../src/loop/EventQueue.ts';

test('events are given once, in order, with the time of the poll before them', () => {
  let time = 10;
  const queue = new EventQueue({ now: () => time });
  queue.take();
  time = 26;
  queue.add('down');
  queue.add('up');
  assert.equal(queue.take(), [
    { time: 10, event: 'down' },
    { time: 10, event: 'up' },
  ]);
  assert.equal(queue.take(), []);
});

test.run();
