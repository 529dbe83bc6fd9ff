import { WAYS } from '../../../model/maze/cells.ts';
import { Move } from '../../../model/maze/Move.ts';
import { GUARD } from '../../../model/maze/pieces/guard.ts';
import { Figure } from '../../Figure.ts';
import { ICON } from '../../icons.ts';
import type { MazeLook } from './MazeLook.ts';

const { circle } = Figure;
const [INK, RED] = ['#10141f', '#ff6b6b'];
const ARROWS = { U: ICON.up, D: ICON.down, L: ICON.left, R: ICON.right };

export const GUARD_LOOK: MazeLook = {
  piece: GUARD,
  figure: new Figure([
    ['M24 92a26 6 0 1 0 52 0a26 6 0 1 0-52 0', { fill: '#00000066' }],
    ['M80 92V18', { stroke: '#8a5a2b', width: 4.5 }],
    ['M80 2L87 22H73z', { fill: '#e8eefa', stroke: INK, width: 2 }],
    ['M42 76V90M58 76V90', { stroke: INK, width: 11 }],
    ['M30 52Q50 42 70 52L67 80H33z', { fill: '#d83a45', stroke: INK, width: 3 }],
    ['M50 14Q52 0 66 4Q58 8 57 16z', { fill: RED }],
    ['M31 48V32a19 19 0 0 1 38 0V48Q50 56 31 48z', { fill: '#b9c3d6', stroke: INK, width: 3 }],
    ['M36 31H64V40H54V50H46V40H36z', { fill: INK }],
    [circle(42, 35.5, 2.4) + circle(58, 35.5, 2.4), { fill: '#ffd75e' }],
    ['M33 68H67', { stroke: '#ffc93f', width: 4 }],
  ]),
  meaning: 'Follows you, sideways first',
  rule: 'After each move of yours it takes one step toward you: sideways if it can, else up or down. If you meet, you lose. The arrows beside it show where each of your moves would bring it.',
  ending: 'The guard caught you.',
  sound: [{ pitch: 620, to: 560, start: 0.07, length: 0.05, edge: 1, gain: 0.3 }],
  /** Marks each cell that it may step to, with the arrows of the moves that would bring it there. */
  drawIntent(painter, layout, position) {
    const steps = WAYS.flatMap((way) => {
      const after = Move.make(position, way);
      const step =
        typeof after === 'string' ? undefined : after.changes.find(({ tile }) => tile === 'guard');
      return step ? { way, ...step } : [];
    });
    for (const step of steps) {
      const alike = steps.filter(({ to }) => to === step.to);
      const size = Math.max(12, layout.cellSize / 5);
      const [from, to] = [layout.rectAt(step.from).centre, layout.rectAt(step.to).centre];
      const along = (alike.indexOf(step) - (alike.length - 1) / 2) * size * 1.1;
      const at = from
        .toward(to, 0.62)
        .shifted(from.y === to.y ? 0 : along, from.y === to.y ? along : 0);
      if (step === alike[0])
        painter.box(layout.rectAt(step.to).grown(-4), { stroke: `${RED}aa`, width: 2 }, 6);
      painter.disc(at, size / 2 + 1, { fill: RED, stroke: INK, width: 1.5 });
      ARROWS[step.way].draw(painter, at, size * 0.9, INK);
    }
  },
};
