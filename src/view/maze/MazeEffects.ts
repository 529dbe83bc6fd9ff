import type { Step } from '../../model/maze/Maze.ts';
import type { Tile } from '../../model/maze/Piece.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { PLAY } from '../puzzle/layout.ts';
import { Sparks } from '../Sparks.ts';
import { ACCENT, COLOUR, FONT, SPACE } from '../theme.ts';
import { Tween } from '../Tween.ts';
import type { MazeLayout } from './MazeLayout.ts';
import { MazeStats } from './MazeStats.ts';
import { ART } from './pieces/classic.ts';
import type { MazeLooks } from './pieces/MazeLook.ts';

/** What a step sets off: a coin that flies to the purse, a trap that springs, a door that opens. */
export class MazeEffects {
  private static readonly CAPTIONS: Partial<Record<Tile, readonly [text: string, colour: string]>> =
    {
      gold: ['+1 gold', ACCENT.gold],
      apple: ['+3 stamina', ACCENT.green],
      trap: ['-1 gold', COLOUR.bad],
    };

  private readonly sparks = new Sparks();
  private running: { readonly step: Step; readonly tween: Tween; readonly isFatal: boolean }[] = [];

  constructor(private readonly looks: MazeLooks) {}

  get isMoving(): boolean {
    return this.running.length > 0 || !this.sparks.isEmpty;
  }

  start(step: Step, layout: MazeLayout, isFatal: boolean): void {
    const { centre } = layout.rectOf(step.to);
    const [, colour] = MazeEffects.CAPTIONS[step.onto] ?? [];
    if (step.onto === 'exit') this.sparks.celebrate(centre);
    else if (colour) this.sparks.burst(centre, colour, 8);
    else if (!step.after.changes.some(({ tile }) => this.looks[tile]?.drawEffect)) return;
    const tween = new Tween(0.6);
    tween.start();
    this.running.push({ step, tween, isFatal });
  }

  clear(): void {
    this.running = [];
    this.sparks.clear();
  }

  tick(): void {
    for (const { tween } of this.running) tween.tick();
    this.running = this.running.filter(({ tween }) => tween.isRunning);
    this.sparks.tick();
  }

  /** The exit with its door swinging, or standing open. */
  drawOpenDoor(painter: Painter, cell: Rect, blend: number): void {
    const opening =
      this.running.find(({ step }) => step.onto === 'exit')?.tween.progress(blend) ?? 1;
    const leaf = cell.width * 0.44 * (1 - 0.8 * opening);
    painter.clipped(PLAY.board, undefined, () =>
      painter.faded(opening, () => painter.glow(cell.centre, 1.6 * cell.width, '#c9ffd999')),
    );
    ART.doorway.draw(painter, cell.centre, cell.width);
    painter.fill(
      cell.part(cell.width * 0.28, cell.height * 0.3, leaf, cell.height * 0.6),
      '#2c9455',
    );
  }

  /** What the new pieces do, which goes under the runner. */
  drawOnFloor(painter: Painter, layout: MazeLayout, blend: number): void {
    for (const {
      step: { after },
      tween,
    } of this.running) {
      for (const change of after.changes)
        this.looks[change.tile]?.drawEffect?.(
          painter,
          layout,
          change,
          tween.progress(blend),
          after,
        );
    }
  }

  draw(painter: Painter, layout: MazeLayout, blend: number): void {
    for (const { step, tween, isFatal } of this.running) {
      const cell = layout.rectOf(step.to);
      const progress = tween.progress(blend);
      if (step.onto === 'trap') this.drawSpikes(painter, cell, progress);
      if (isFatal) continue;
      if (step.onto === 'gold' || step.onto === 'trap')
        this.drawCoin(painter, cell, step.onto === 'gold' ? progress : 1 - progress);
      if (step === this.running.at(-1)?.step) this.drawCaption(painter, step.onto, cell, progress);
    }
    this.sparks.draw(painter, blend);
  }

  /** They shoot up, and sink back. */
  private drawSpikes(painter: Painter, cell: Rect, progress: number): void {
    const height = Math.min(progress * 5, 1, (1 - progress) * 6);
    painter.faded(1 - progress, () => painter.glow(cell.centre, cell.width, '#ff4545aa'));
    painter.clipped(cell.part(0, -cell.height, cell.width, cell.height * 1.85), undefined, () =>
      ART.spikes.draw(
        painter,
        cell.centre.shifted(0, (1 - height) * cell.height * 0.8),
        cell.width,
      ),
    );
  }

  /** On an arc from the cell, at 0, to the purse, at 1. */
  private drawCoin(painter: Painter, cell: Rect, along: number): void {
    const at = cell.centre.toward(MazeStats.PURSE, along).shifted(0, -280 * along * (1 - along));
    ART.gold.draw(painter, at, 42);
  }

  private drawCaption(painter: Painter, tile: Tile, cell: Rect, progress: number): void {
    const [text, colour] = MazeEffects.CAPTIONS[tile] ?? [];
    if (!text) return;
    const at = cell.at(cell.width / 2, -8 - 12 * progress);
    const width = painter.measure(text, FONT.label) + SPACE.m;
    painter.box(Rect.around(at, width, 22), { fill: COLOUR.ground, stroke: colour }, 11);
    painter.text(text, at, { font: FONT.label, colour, align: 'center' });
  }
}
