import { Figure, type Stroke } from '../../Figure.ts';
import { COLOUR } from '../../theme.ts';

export const MOODS = ['scoring', 'conceding', 'winning', 'losing'] as const;
export type Mood = (typeof MOODS)[number];

/** Where a face lies on a head: the x of each eye, their y, and the middle of the mouth. A crown rests with the middle of its rim at `crown`. */
interface Features {
  readonly eyes: readonly number[];
  readonly eyeY: number;
  readonly mouth: readonly [x: number, y: number];
  readonly crown: readonly [x: number, y: number];
}

/** For each mood, the path of an eye and of a mouth, each from its own middle. */
const EXPRESSIONS: Record<Mood, readonly [eye: string, mouth: string]> = {
  scoring: ['m-6 2q6-9 12 0', 'm-9-2q9 10 18 0'],
  conceding: ['m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0', 'm-4 1a4 4 0 1 0 8 0a4 4 0 1 0-8 0'],
  winning: ['m-6 3l6-8 6 8', 'm-10-3h20q-2 12-10 12t-10-12'],
  losing: ['m-4-4l8 8m0-8l-8 8', 'm-9 4q9-10 18 0'],
};

/** A rival's head, with its usual face or with one for a mood. */
export class Portrait {
  readonly calm: Figure;
  private readonly moods = new Map<Mood, Figure>();

  constructor(
    private readonly head: readonly Stroke[],
    face: readonly Stroke[],
    readonly features: Features,
  ) {
    this.calm = new Figure([...head, ...face]);
  }

  in(mood: Mood | undefined): Figure {
    if (!mood) return this.calm;
    const { eyes, eyeY, mouth } = this.features;
    const [eye, lips] = EXPRESSIONS[mood];
    const path = `${eyes.map((x) => `M${x} ${eyeY}${eye}`).join('')}M${mouth.join(' ')}${lips}`;
    const figure =
      this.moods.get(mood) ??
      new Figure([...this.head, [path, { stroke: COLOUR.ink, width: 3.5 }]]);
    this.moods.set(mood, figure);
    return figure;
  }
}
