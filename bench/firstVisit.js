// Goes from the home screen to one page in a process of its own, so that nothing is warmed up.
// It prints the time to that page's picture, and the CPU time, in milliseconds.
import { HeadlessArcade, opening } from '../test/support/arcade/HeadlessArcade.js';
import { timed } from './measure.js';

const [root, page, game] = process.argv.slice(2);
const arcade = new HeadlessArcade(opening.launcher, { root });
arcade.draw();
const before = process.cpuUsage();
const time = timed(() => arcade.visit(page, Number(game)).tick(60).draw());
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify([time, (user + system) / 1000]));
process.exit();
