import type { Drill, Slip, Task } from '../../../model/pong/drill/Drill.ts';

/** For each of `TASKS`. */
export const TASK_NAMES = ['Smash', 'Bend', 'Block'] as const;

const PRAISE: Record<Task, string> = {
  smash: 'A smash! The more of your tips burn, the faster it flies.',
  bend: 'Bent past the paddle!',
  block: 'Blocked. Your tips are kept, and go on growing.',
};

/** The drill's one line. `button` names the key. */
export function promptOf({ task, verdict }: Drill, button: string): string {
  if (!task) return 'Your tips grow in every rally. Spend them when you are sure.';
  if (verdict === 'done') return PRAISE[task];
  const asks: Record<Task, string> = {
    smash: `Get in line, and press ${button} as the ball comes.`,
    bend: 'Press again, then steer up or down until the ball arrives.',
    block: 'A banked ball is hard to read. Do not press: just block it.',
  };
  const slips: Record<Slip, string> = {
    missed:
      task === 'block'
        ? 'Stay free to move, and meet the ball after the wall.'
        : 'A press plants your paddle, so get in line first.',
    unpressed: `That was a block. Press ${button} before the ball arrives.`,
    late: 'Press sooner, to give your tips time to burn.',
    straight: 'After the press, keep steering up or down to bend it.',
    pressed: 'A press pins you to an early guess. Just block this one.',
  };
  return verdict ? slips[verdict] : asks[task];
}
