import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { drawPickup } from './pickups.ts';
import { Seats } from './Seats.ts';

/** A picture of a rally, for an area of any size and shape. */
export class PongPreview {
  private readonly unit: number;

  constructor(
    private readonly painter: Painter,
    private readonly area: Rect,
  ) {
    this.unit = Math.max(0.5, area.width / 290);
  }

  draw(setup: Partial<PongSetup>): void {
    const { obstacles, powerUps, difficulty = 'normal' } = setup;
    const { painter, area, unit } = this;
    const { left, right } = Seats.COLOURS;
    const ball = this.at(0.72, 0.56);
    painter.box(area, { fill: COLOUR.well });
    for (const dash of range(Math.floor(area.height / 20)))
      painter.fill(area.part(area.width / 2 - 1, 7 + dash * 20, 2, 10), COLOUR.line);
    // Beside a real match, a made-up score would mislead.
    const hasScore = area.width > 150 && setup.seed === undefined;
    for (const [score, side] of hasScore ? Object.entries({ 7: -1, 5: 1 }) : [])
      painter.text(score, this.at(0.5, 0).shifted(side * 34, 36), {
        font: FONT.figure,
        colour: COLOUR.muted,
        align: 'center',
      });
    painter.box(Rect.around(this.at(0.08, 0.52), 9 * unit, 56 * unit), { fill: left }, 4 * unit);
    painter.box(Rect.around(this.at(0.92, 0.34), 9 * unit, 56 * unit), { fill: right }, 4 * unit);
    for (const x of obstacles ? [0.28, 0.72] : [])
      painter.box(
        Rect.around(this.at(x, 0.8), 12 * unit, 30 * unit),
        { fill: COLOUR.hover, stroke: COLOUR.muted },
        2,
      );
    if (powerUps) drawPickup(painter, 'multi', this.at(0.32, 0.42), 26 * unit);
    painter.polygon(
      [
        ball.toward(this.at(0.45, 0.97), { easy: 0.4, normal: 0.7, hard: 1 }[difficulty]),
        ball.shifted(-5 * unit, -5 * unit),
        ball.shifted(5 * unit, 5 * unit),
      ],
      { fill: `${left}59` },
    );
    painter.disc(ball, 7 * unit, { fill: COLOUR.text });
    if (area.width > 400) this.drawChoices(setup, ball);
  }

  private drawChoices(setup: Partial<PongSetup>, ball: Point): void {
    const { spin, accelerate } = setup;
    const { painter, unit } = this;
    for (const [seat, x, y] of [
      ['left', 0.08, 0.52],
      ['right', 0.92, 0.34],
    ] as const) {
      const colour = Seats.COLOURS[seat];
      const name = new Seats({ side: 'left', players: 1, ...setup }).nameOf(seat);
      const at = this.at(0.5, 0).shifted(seat === 'left' ? -14 : 14, 80);
      painter.text(name.toUpperCase(), at, {
        font: FONT.label,
        colour,
        align: seat === 'left' ? 'right' : 'left',
      });
      for (const streak of accelerate ? [1, 2, 3] : [])
        painter.faded(0.8 - 0.2 * streak, () =>
          painter.fill(
            Rect.around(this.at(x, y).shifted(0, (26 + 7 * streak) * unit), 9 * unit, 3 * unit),
            colour,
          ),
        );
    }
    if (spin) ICON.spin.draw(painter, ball, 36 * unit, COLOUR.muted);
  }

  private at(across: number, down: number): Point {
    return this.area.at(this.area.width * across, this.area.height * down);
  }
}
