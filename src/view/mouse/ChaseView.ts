import type { Board } from '../../model/mouse/Board.ts';
import { HexGrid, type Cube } from '../../model/mouse/HexGrid.ts';
import type { MouseEvent, MouseGame, Turn } from '../../model/mouse/MouseGame.ts';
import { clamp } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { Sparks } from '../Sparks.ts';
import { COLOUR } from '../theme.ts';
import { Tween } from '../Tween.ts';
import { CUBES, EDGE_COLOUR } from './cubes.ts';
import type { HexLayout } from './HexLayout.ts';
import { lookOf } from './pieces.ts';

/** Shows what moves in Catch the Mouse: the newest snake as it grows, and the mouse as it hops, is caught or bolts. */
export class ChaseView {
  private static readonly SOUND = { turn: 'snake', won: 'win', lost: 'loss' } as const;
  private static readonly OUTWARD = {
    top: new Point(0, -1),
    bottom: new Point(0, 1),
    left: new Point(-1, 0),
    right: new Point(1, 0),
  };

  private hop = new Tween();
  /** What follows the hop: a shiver, the cage coming down, or the bolt. */
  private readonly reaction = new Tween(0.5);
  private readonly sparks = new Sparks();
  private turn: Turn | undefined;

  constructor(private readonly feedback: Feedback) {}

  /** It can be caught where it stands, or has nowhere safe to go. */
  static isCornered(board: Board): boolean {
    return board.isNextToSnake(board.mouse) || board.safeSteps().length === 0;
  }

  get isMoving(): boolean {
    return this.hop.isRunning || this.reaction.isRunning || !this.sparks.isEmpty;
  }

  get isHopping(): boolean {
    return this.hop.isRunning;
  }

  /** They are drawn here, and so are left out of the still layer. */
  get newborn(): readonly Cube[] {
    return this.turn?.born ?? [];
  }

  react(events: readonly MouseEvent[], { board, outcome }: MouseGame, layout: HexLayout): void {
    this.reset();
    for (const event of events)
      this.feedback.play(
        ChaseView.SOUND[event.type],
        event.type === 'turn' ? layout.centreOf(event.born[0] as Cube) : undefined,
      );
    const turn = events.findLast((event) => event.type === 'turn');
    const touched = turn
      ? [...turn.born, turn.to].map((cube) => [cube, lookOf(turn.before.pieces.get(cube))] as const)
      : [];
    for (const sound of new Set(touched.map(([, look]) => look?.sound)))
      if (sound) this.feedback.play(sound, layout.centreOf(board.mouse));
    if (this.feedback.isMotionReduced || events.length === 0) return;
    this.turn = turn;
    // Eggs hatch one after another, and the way through a burrow is long.
    this.hop = new Tween(touched.some(([, look]) => look) ? 0.15 * touched.length : undefined);
    if (turn) this.hop.start();
    for (const [cube, look] of touched)
      if (look?.crumbs) this.sparks.burst(layout.centreOf(cube), look.crumbs, 8);
    if (outcome !== 'unfinished' || ChaseView.isCornered(board)) this.reaction.start();
    if (outcome === 'won') this.sparks.celebrate(layout.centreOf(board.mouse));
  }

  reset(): void {
    this.turn = undefined;
    this.hop.finish();
    this.reaction.finish();
    this.sparks.clear();
  }

  tick(): void {
    (this.hop.isRunning ? this.hop : this.reaction).tick();
    this.sparks.tick();
  }

  draw(painter: Painter, game: MouseGame, layout: HexLayout, blend: number): void {
    const { turn } = this;
    const progress = this.hop.progress(blend);
    if (turn) this.drawGrowth(painter, turn, layout, progress);
    if (turn && this.hop.isRunning) {
      this.drawHop(
        painter,
        turn,
        layout,
        turn.born.length > 1 ? Math.max(0, 2 * progress - 1) : progress,
      );
    } else this.drawLanded(painter, game, layout, this.reaction.progress(blend));
    this.sparks.draw(painter, blend);
  }

  /** Each swells out of a neighbour or its egg, in a few sizes so that each is drawn only once. */
  private drawGrowth(
    painter: Painter,
    { born, before }: Turn,
    layout: HexLayout,
    whole: number,
  ): void {
    born.forEach((snake, index) => {
      const progress = clamp(whole * born.length - index, 0, 1);
      const parent = HexGrid.ofSize(layout.grid.size)
        .neighbours(snake)
        .find((cube) => before.isSnake(cube));
      const [from, to] = [layout.centreOf(parent ?? snake), layout.centreOf(snake)];
      const at = from.toward(to, 0.4 + 0.6 * progress);
      const look = lookOf(before.pieces.get(snake));
      if (progress < 0.5)
        look?.figure.draw(painter, to.shifted(3 * Math.sin(40 * whole), 0), layout.size);
      if (progress === 0 && index > 0) return;
      if (progress < 1)
        CUBES.solid.draw(painter, from.toward(at, 0.6), layout.size * 0.45, '#3db76a');
      CUBES.snake.draw(painter, at, (layout.size * Math.round(2 + 4 * progress)) / 6);
      look?.rim?.draw(painter, to, layout.size);
    });
  }

  /** To a cube that is not beside it, the mouse goes down one burrow and comes up the other. */
  private drawHop(
    painter: Painter,
    { from, to, before }: Turn,
    layout: HexLayout,
    progress: number,
  ): void {
    const [start, end] = [layout.centreOf(from), layout.centreOf(to)];
    lookOf(before.pieces.get(to))?.figure.draw(painter, end, layout.size);
    if (start.distanceTo(end) > layout.size) {
      const size = (layout.size * Math.ceil(10 * Math.abs(progress - 0.5) + 0.01)) / 6;
      CUBES.mouse.draw(painter, progress < 0.5 ? start : end, size);
      return;
    }
    const ground = start.toward(end, progress);
    CUBES.solid.draw(painter, ground, layout.size * 0.8, '#00000080');
    CUBES.mouse.draw(
      painter,
      ground.shifted(0, -1.6 * layout.size * progress * (1 - progress)),
      layout.size,
    );
  }

  private drawLanded(
    painter: Painter,
    { board, outcome }: MouseGame,
    layout: HexLayout,
    progress: number,
  ): void {
    const { size } = layout;
    const centre = layout.centreOf(board.mouse);
    const shiver = centre.shifted((size / 14) * (1 - progress) * Math.sin(40 * progress), 0);
    if (outcome === 'won') {
      CUBES.caught.draw(painter, shiver, size);
      const drop = Math.max(0, 1 - 2.5 * progress);
      painter.faded(1 - drop, () =>
        CUBES.cage.draw(painter, centre.shifted(0, -size * drop), size),
      );
    } else if (outcome === 'lost') {
      const outward = ChaseView.OUTWARD[board.grid.sidesOf(board.mouse)[0] ?? 'top'];
      painter.glow(centre, size, `${EDGE_COLOUR}90`);
      CUBES.escaped.draw(painter, centre, size);
      CUBES.outline.draw(painter, centre, size * 1.08, COLOUR.text);
      const at = centre.plus(outward.times(2 * size * progress));
      if (progress < 1)
        painter.faded(3 * (1 - progress), () => CUBES.bolting.draw(painter, at, size));
    } else CUBES[ChaseView.isCornered(board) ? 'cornered' : 'mouse'].draw(painter, shiver, size);
  }
}
