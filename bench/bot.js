import { setTimeout as sleep } from 'node:timers/promises';
import { now } from './measure.js';

export const EVERY_OPTION = ['--accelerate', '--spin', '--obstacles', '--power-ups'];

/** Plays Pong in the real window by looking at it: the mouse follows the ball, and Enter restarts. */
export async function playPong(desktop, seconds) {
  const area = desktop.geometry();
  const scale = area.width / 1024;
  const hands = desktop.spawn('xdotool', ['-']);
  for (const end = now() + seconds * 1000; now() < end; await sleep(50)) {
    const seen = desktop.picture(area);
    const picture = { value: (x, y) => seen.value(x * scale, y * scale) };
    const ball = findBall(picture);
    // The pointer keeps left of the result card, whose button changes colour under it.
    if (ball) hands.stdin.write(`mousemove ${area.left + 80} ${area.top + ball * scale}\n`);
    if (picture.value(340, 442) !== 0x55d8f8) continue;
    await sleep(300);
    hands.stdin.write('key Return\n');
    await sleep(300);
  }
  hands.stdin.end();
}

function findBall(picture) {
  for (let x = 48; x < 1000; x += 8)
    for (let y = 70; y < 706; y += 8) if (picture.value(x, y) === 0xffffff) return y;
  return undefined;
}
