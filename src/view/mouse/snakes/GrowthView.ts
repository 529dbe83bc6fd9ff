import type { Point } from '../../../model/Point.ts';
import type { Painter } from '../../Painter.ts';
import type { Sparks } from '../../Sparks.ts';
import { Tween } from '../../Tween.ts';
import { CUBES } from '../cubes.ts';
import type { HexLayout } from '../HexLayout.ts';
import { MOUSE_LOOKS, SHELL } from '../pieces.ts';
import { Tunnel } from '../Tunnel.ts';
import type { Segment } from './Lineage.ts';
import type { SnakeView } from './SnakeView.ts';

/** Shows one new snake arrive. It crawls from next door, digs its way from the other burrow, or bursts from an egg. */
export class GrowthView {
  private static readonly SECONDS = { crawl: 0.12, dig: Tunnel.SECONDS, hatch: 0.26 };
  /** How much of a hatching is spent rocking. */
  private static readonly CRACK = 0.55;

  readonly way: keyof typeof GrowthView.SECONDS;
  readonly seconds: number;
  private readonly tween: Tween;
  private readonly centre: Point;
  private hasCracked = false;

  constructor(
    readonly segment: Segment,
    private readonly layout: HexLayout,
    private readonly snakes: SnakeView,
    /** How many are born in this turn. A large brood hurries, so that the mouse is not kept waiting. */
    brood: number,
  ) {
    const { cube, parent } = segment;
    this.way = parent === undefined ? 'hatch' : layout.touch(parent, cube) ? 'crawl' : 'dig';
    this.seconds = Math.min(GrowthView.SECONDS[this.way], 1.3 / brood);
    this.centre = layout.centreOf(cube);
    this.tween = new Tween(Math.max(0.01, this.seconds));
    this.tween.start();
  }

  get isRunning(): boolean {
    return this.tween.isRunning;
  }

  tick(sparks: Sparks): void {
    this.tween.tick();
    if (this.way !== 'hatch' || this.hasCracked || this.tween.progress(0) < GrowthView.CRACK)
      return;
    this.hasCracked = true;
    sparks.burst(this.centre, SHELL.colour, 10);
  }

  /** Until its turn comes, `blend` is 0. */
  draw(painter: Painter, blend: number): void {
    const { segment, layout, snakes } = this;
    const progress = this.tween.progress(blend);
    if (this.way === 'hatch') this.drawHatching(painter, progress);
    else if (this.way === 'crawl') snakes.draw(painter, segment, progress);
    else if (progress >= Tunnel.ARRIVAL) snakes.draw(painter, segment, Tunnel.risen(progress));
    else
      new Tunnel(layout, segment.parent ?? segment.cube, segment.cube).drawDigging(
        painter,
        progress,
      );
  }

  private drawHatching(painter: Painter, progress: number): void {
    const { centre } = this;
    const { size } = this.layout;
    const out = (progress - GrowthView.CRACK) / (1 - GrowthView.CRACK);
    if (out < 0) {
      const rocked = centre.shifted((size / 16) * Math.sin(30 * progress), 0);
      MOUSE_LOOKS.egg.figure.draw(painter, rocked, size);
      if (progress > 0) SHELL.crack.draw(painter, rocked, size);
      return;
    }
    CUBES.green.draw(painter, centre, size);
    this.snakes.draw(painter, this.segment, out);
    if (out < 1)
      painter.faded(4 * (1 - out), () =>
        SHELL.top.draw(painter, centre.shifted(0.2 * size * out, -0.6 * size * out), size),
      );
  }
}
