import { readdirSync, readFileSync } from 'node:fs';
import { waitFor } from '../test/support/waitFor.js';

export const PROBE = ['--import', new URL('probe.js', import.meta.url).href];

/** Milliseconds on the clock that all processes share. */
export const now = () => Number(process.hrtime.bigint()) / 1e6;

export function timed(action) {
  const start = now();
  action();
  return now() - start;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const spread = (values) =>
  `median ${median(values).toFixed(1)} ms, worst ${Math.max(...values).toFixed(1)} ms`;
export const gapsOf = (frames) => frames.slice(1).map(([time], index) => time - frames[index][0]);

/** Prints a figure, and whether it meets its target if it has one. */
export function report(name, figure, target, isMet) {
  console.log(
    `${name.padEnd(44)} ${figure}${target ? `  [${isMet ? 'met' : 'MISSED'}: ${target}]` : ''}`,
  );
}

export function memoryOf({ pid }, field = 'VmRSS') {
  return (
    (1024 *
      Number(
        new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1],
      )) /
    1e6
  );
}

function cpuMilliseconds({ pid }) {
  return sum(
    readdirSync(`/proc/${pid}/task`).map(
      (task) => parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')) / 1e6,
    ),
  );
}

/** The frames that a probed program has presented since this was last asked. */
export async function takeFrames(program) {
  program.output = '';
  program.kill('SIGUSR2');
  await waitFor('the probe', () => program.output.endsWith('\n'));
  return JSON.parse(program.output);
}

/** A program's use of one core, in percent, while `activity` runs; and its frames, if it is probed. */
export async function observe(program, activity, isProbed = true) {
  if (isProbed) await takeFrames(program);
  const [start, before] = [now(), cpuMilliseconds(program)];
  await activity();
  const [end, spent] = [now(), cpuMilliseconds(program) - before];
  const frames = isProbed
    ? (await takeFrames(program)).filter(([time]) => time >= start && time <= end)
    : [];
  const typical = median(frames.slice(1).map(([, , cpu], index) => cpu - frames[index][2]));
  return {
    cpu: (100 * spent) / (end - start),
    perFrame: { mean: spent / frames.length, median: typical },
    frames,
  };
}

/** The longest that a job runs between two pauses, which is the longest it can hold up a frame. */
export function timeJob(job, steps) {
  let total = 0;
  for (let isDone = false; !isDone;) {
    steps.push(timed(() => (isDone = job.next().done)));
    total += steps.at(-1);
  }
  return total;
}
