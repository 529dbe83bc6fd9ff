import { Point } from '../../../model/Point.ts';
import { Figure, type Stroke } from '../../Figure.ts';
import { Spine } from './Spine.ts';

/** A direction in hours, clockwise from the right. A cube's six sides lie at the even ones. */
export type Hour = number;
/** Where a snake comes onto a cube or leaves it: over a side, or by the hole of a burrow or an eggshell. */
export type Gate = Hour | 'hole';

const [INK, SKIN, PATTERN] = ['#06281a', '#17794a', '#f3ee8a'];
const RADIUS = 11.5;
/** From the middle of a cube to halfway to its neighbour. */
const REACH = 43.3;
const MIDDLE = new Point(50, 50);

/** The point that lies `ahead` of `from` toward an hour, and `aside` to the right of that. */
function toward(hour: Hour, ahead: number, aside = 0, from = MIDDLE): Point {
  const [x, y] = [Math.cos((hour * Math.PI) / 6), Math.sin((hour * Math.PI) / 6)];
  return from.shifted(x * ahead - y * aside, y * ahead + x * aside);
}

/** A curve's end at a gate, and its handle. Every side is crossed at the same slant, so that bodies meet and wind. */
function endAt(gate: Gate): [Point, Point] {
  if (gate === 'hole') return [MIDDLE.shifted(0, 18), MIDDLE.shifted(0, -22)];
  const end = toward(gate, REACH);
  return [end, toward(gate + 1.1, -36, 0, end)];
}

function joining(
  start: [Point, Point],
  [end, handle]: [Point, Point],
  radiusAt: (along: number) => number = () => RADIUS,
): Spine {
  return Spine.curve([...start, handle, end], radiusAt);
}

/** A body looks thinner as it goes down a hole. */
function girth(from: Gate, to: Gate): (along: number) => number {
  return (along) =>
    RADIUS * (1 - 0.6 * (from === 'hole' ? 1 - along : to === 'hole' ? along : 0) ** 3);
}

/** The body on a cube with no head: from a gate or the tip of a tail to the first exit, and a fork to each other. */
export function body(from: Gate | undefined, [first = 0, ...others]: readonly Gate[]): Spine[] {
  const back = first === 'hole' ? 0 : first + 6;
  const trunk =
    from === undefined
      ? joining(
          [toward(back, 24, -24), toward(back, 44, 34)],
          endAt(first),
          (along) => RADIUS * Math.min(1, 0.08 + 1.4 * along),
        )
      : joining(endAt(from), endAt(first), girth(from, first));
  const fork = trunk.at(0.5);
  return [
    trunk,
    ...others.map((gate) =>
      joining([fork, fork.toward(endAt(gate)[1], 0.5)], endAt(gate), girth(0, gate)),
    ),
  ];
}

/** What leads up to a head: a neck from a gate, or else a whole snake, curled up. It ends where the head lies. */
export function neck(from: Gate | undefined, gaze: Hour): Spine {
  if (from === undefined)
    return new Spine(
      (along) => toward(gaze + 1.8 + 8 * along, 33 - 4 * along).toward(toward(gaze, 9), along ** 7),
      (along) => 8.5 * Math.min(1, 0.08 + 1.8 * along),
    );
  if (from === 'hole')
    return joining(endAt(from), [toward(gaze, 6).shifted(0, -21), MIDDLE.shifted(10, -4)], () => 9);
  return joining(endAt(from), [toward(gaze, 3), toward(gaze, -26)]);
}

export function skin(spines: readonly Spine[], diamonds = 4): Stroke[] {
  return [
    ...spines.map((spine): Stroke => [spine.outline(2.5, 0), { fill: INK }]),
    ...spines.map((spine): Stroke => [spine.outline(0, 1.5), { fill: SKIN }]),
    ...spines.map((spine, index): Stroke => [
      spine.diamonds(index === 0 ? diamonds : 2),
      { fill: PATTERN },
    ]),
  ];
}

/** A head from above, that looks toward an hour. */
export function head(gaze: Hour, centre = MIDDLE): Stroke[] {
  const at = (ahead: number, aside: number): string => {
    const { x, y } = toward(gaze, ahead, aside, centre);
    return `${x.toFixed(1)} ${y.toFixed(1)} `;
  };
  const pair = (ahead: number, aside: number, radius: number): string =>
    [aside, -aside]
      .map((side) => toward(gaze, ahead, side, centre))
      .map(({ x, y }) => Figure.circle(x, y, radius))
      .join('');
  return [
    [
      `M${at(22, 0)}L${at(32, 0)}L${at(38, 4.5)}M${at(32, 0)}L${at(38, -4.5)}`,
      { stroke: '#d81e3f', width: 3 },
    ],
    [
      `M${at(-16, 0)}C${at(-16, 25)}${at(25, 21)}${at(25, 0)}C${at(25, -21)}${at(-16, -25)}${at(-16, 0)}z`,
      { fill: '#1f9459', stroke: INK, width: 2.5 },
    ],
    [pair(2, 9.5, 8), { fill: '#ffffff', stroke: INK, width: 2 }],
    [pair(5, 9, 4.2) + pair(18.5, 3.5, 1.2), { fill: INK }],
  ];
}
