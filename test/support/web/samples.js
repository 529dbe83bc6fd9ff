import { readFileSync } from 'node:fs';
import { fixture } from '../cli.js';

/** What `outcomes` is asked. The first replay has the smash, spin, obstacles and power-ups. */
export const SAMPLES = {
  seeds: [0, 1, 2027, 0xffffffff],
  dates: [20270104, 20270107],
  replays: [
    'rules-v3/replays/pong',
    'rules-v2/replays/pong',
    'v1/replays/pong',
    'v2-pong/exports/rival-8',
    'v2/replays/maze',
    'v2/replays/mouse',
  ].map((name) => readFileSync(fixture(`${name}.json`), 'utf8')),
};
