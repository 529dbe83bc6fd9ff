// Path data for what several places have. Whatever stands is placed by the middle of its foot.
import { range } from '../../../../model/numbers.ts';
import type { Stroke } from '../../../Figure.ts';

export const solid = (fill: string, ...paths: string[]): Stroke => [paths.join(''), { fill }];

export const lines = (stroke: string, width: number, ...paths: string[]): Stroke => [
  paths.join(''),
  { stroke, width },
];

export const row = (count: number, shape: (index: number) => string): string =>
  range(count).map(shape).join('');

/** Makes a shape that can be put anywhere at any size, from path data of relative steps without arcs. */
export const stamp =
  (path: string) =>
  (x: number, y: number, size: number): string =>
    `M${x} ${y}${path.replace(/-?[\d.]+/g, (step) => ` ${(Number(step) * size).toFixed(2)}`)}`;

export const cloud = stamp(
  'm-9 0c-3 0 -3 -4 1 -4c0 -3 3 -4 5 -2c2 -4 8 -3 8 1c2 -1 4 0 4 2c3 0 3 3 0 3z',
);

export const pine = stamp(
  'm-0.5 0v-2h-3.5l2.5 -3.5h-1.5l2.2 -3h-1.2l2 -4l2 4h-1.2l2.2 3h-1.5l2.5 3.5h-3.5v2z',
);

/** The leaves of a tree or a bush. */
export const foliage = stamp(
  'm-6 0c-5 0 -6 -6 -2 -7c-1 -4 3 -6 5 -5c2 -3 7 -2 8 1c4 0 5 3 4 5c3 2 1 6 -3 6q-2 2.4 -4.5 0.4q-2 2.4 -4.5 0q-2 1.4 -3 -0.4z',
);

export const trunk = stamp(
  'm-2 0q1.4 -5 1 -11l-4 -6h1l3.5 4l0.5 -6h1v7l4 -4h1l-4.7 6q-0.3 6 1 10z',
);

export const bird = stamp('m-2 0q1 -1.4 2 0.4q1 -1.8 2 -0.4');

/** One outline, so that the sky shows through its dark side. */
export const crescent = stamp(
  'm1 -5c-8 -1 -9 10 -1 10c2 0 3.6 -1 4.5 -2.6c-6 2 -8.5 -5 -3.5 -7.4z',
);

/** Thin crosses, since a dot could be taken for a ball. */
export const stars = (count: number, depth: number): Stroke =>
  lines(
    '#b8c0ee',
    0.12,
    row(
      count,
      (star) =>
        `M${6 + ((star * 37) % 89)} ${2 + ((star * star * 7 + star * 3) % depth)}h0.8m-0.4 -0.4v0.8`,
    ),
  );

/** Water from `y` down, in waves so wide and so high. */
export const sea = (y: number, width: number, height: number): string =>
  `M-3 63V${y}${row(Math.ceil(104 / width), () => `q${width / 2} ${2 * height} ${width} 0`)}V63z`;
