import { setTimeout as sleep } from 'node:timers/promises';
import { now } from './measure.js';

export const EVERY_OPTION = ['--accelerate', '--spin', '--obstacles', '--power-ups'];

/** Plays Pong in the real window by looking at it: the mouse follows the ball, and Enter restarts. */
export async function playPong(desktop, seconds) {
  const area = desktop.geometry();
  const scale = area.width / 1024;
  const rowAt = rowReader(desktop, area);
  const hands = desktop.spawn('xdotool', ['-']);
  for (const end = now() + seconds * 1000; now() < end; await sleep(50)) {
    const ball = findBall(rowAt);
    // The pointer keeps left of the result card, whose button changes colour under it.
    if (ball) hands.stdin.write(`mousemove ${area.left + 80} ${area.top + ball * scale}\n`);
    if (!showsResult(rowAt)) continue;
    await sleep(300);
    hands.stdin.write('key Return\n');
    await sleep(300);
  }
  hands.stdin.end();
}

/** Enter skips the drill that comes before a first match with the smash, and does nothing in a match. */
export async function skipDrill(desktop) {
  await sleep(500);
  desktop.keys('Return');
}

/** Gives a way to look at one row of the picture, and in it at the colour of a column. */
export function rowReader(desktop, area = desktop.geometry()) {
  const scale = area.width / 1024;
  return (y) => {
    const row = desktop.picture({ ...area, top: area.top + y * scale, height: 1 });
    return (x) => row.value(x * scale, 0);
  };
}

export const showsResult = (rowAt) => rowAt(442)(340) === 0x55d8f8;

function findBall(rowAt) {
  for (let y = 70; y < 706; y += 8) {
    const colourAt = rowAt(y);
    for (let x = 48; x < 1000; x += 8) if (colourAt(x) === 0xffffff) return y;
  }
  return undefined;
}
