import type { Board } from '../../model/mouse/Board.ts';
import type { Cube } from '../../model/mouse/HexGrid.ts';
import type { MouseEvent, MouseGame, Turn } from '../../model/mouse/MouseGame.ts';
import { Point } from '../../model/Point.ts';
import type { Feedback } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { Sparks } from '../Sparks.ts';
import { COLOUR } from '../theme.ts';
import { Tween } from '../Tween.ts';
import { CUBES, EDGE_COLOUR } from './cubes.ts';
import type { HexLayout } from './HexLayout.ts';
import { lookOf, MOUSE_LOOKS, type MouseLook } from './pieces.ts';
import { GrowthView } from './snakes/GrowthView.ts';
import { Lineage } from './snakes/Lineage.ts';
import { SnakeView } from './snakes/SnakeView.ts';
import { Tunnel } from './Tunnel.ts';

/** Shows what moves in Catch the Mouse: the newest snakes as they grow, and the mouse as it hops, is caught or bolts. */
export class ChaseView {
  private static readonly SOUND = { turn: 'snake', won: 'win', lost: 'loss' } as const;
  /** A longer chain of eggs hatches the rest in silence. */
  private static readonly MOST_HEARD = 7;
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
  /** They take their turns, and the mouse waits for any that is more than a crawl. */
  private growths: readonly GrowthView[] = [];

  constructor(private readonly feedback: Feedback) {}

  /** It can be caught where it stands, or has nowhere safe to go. */
  static isCornered(board: Board): boolean {
    return board.isNextToSnake(board.mouse) || board.safeSteps().length === 0;
  }

  get isMoving(): boolean {
    return this.isHopping || this.reaction.isRunning || !this.sparks.isEmpty;
  }

  get isHopping(): boolean {
    return this.hop.isRunning || this.growing !== undefined;
  }

  /** They are drawn here, and so are left out of the still layer. */
  get newborn(): readonly Cube[] {
    return this.turn?.born ?? [];
  }

  private get growing(): GrowthView | undefined {
    return this.growths.find(({ isRunning }) => isRunning);
  }

  private get isMouseWaiting(): boolean {
    return this.growths.some(({ isRunning, way }) => isRunning && way !== 'crawl');
  }

  react(events: readonly MouseEvent[], game: MouseGame, layout: HexLayout): void {
    const { board, outcome } = game;
    this.reset();
    for (const event of events)
      this.feedback.play(
        ChaseView.SOUND[event.type],
        event.type === 'turn' ? layout.centreOf(event.born[0] as Cube) : undefined,
      );
    const turn = events.findLast((event) => event.type === 'turn');
    if (turn) this.startTurn(turn, game, layout);
    if (this.feedback.isMotionReduced || events.length === 0) {
      // The sounds stay.
      this.reset();
      return;
    }
    if (outcome !== 'unfinished' || ChaseView.isCornered(board)) this.reaction.start();
    if (outcome === 'won') this.sparks.celebrate(layout.centreOf(board.mouse));
  }

  reset(): void {
    this.turn = undefined;
    this.growths = [];
    this.hop.finish();
    this.reaction.finish();
    this.sparks.clear();
  }

  tick(): void {
    if (!this.isMouseWaiting) (this.hop.isRunning ? this.hop : this.reaction).tick();
    this.growing?.tick(this.sparks);
    this.sparks.tick();
  }

  draw(painter: Painter, game: MouseGame, layout: HexLayout, blend: number): void {
    const { turn, growing } = this;
    for (const growth of this.growths) growth.draw(painter, growth === growing ? blend : 0);
    if (turn && this.hop.isRunning)
      this.drawHop(painter, turn, layout, this.isMouseWaiting ? 0 : this.hop.progress(blend));
    else this.drawLanded(painter, game, layout, this.reaction.progress(blend));
    this.sparks.draw(painter, blend);
  }

  private startTurn(turn: Turn, { board, start }: MouseGame, layout: HexLayout): void {
    const { born, from, to, before } = turn;
    const snakes = new SnakeView(layout, board.mouse);
    const isDive = !layout.touch(from, to);
    this.turn = turn;
    this.growths = new Lineage(board, start).segments
      .filter(({ cube }) => born.includes(cube))
      .map((segment) => new GrowthView(segment, layout, snakes, born.length));
    this.hop = new Tween(isDive ? Tunnel.SECONDS : undefined);
    this.hop.start();

    // Each sound waits for what it belongs to, and a chain of eggs climbs the scale.
    let wait = 0;
    const play = ({ sound = [] }: MouseLook, cube: Cube, semitones = 0): void => {
      const rise = 2 ** (semitones / 12);
      this.feedback.play(
        sound.map(({ pitch, to = pitch, start = 0, ...note }) => ({
          ...note,
          pitch: pitch * rise,
          to: to * rise,
          start: start + wait,
        })),
        layout.centreOf(cube),
      );
    };
    this.growths.slice(0, ChaseView.MOST_HEARD).forEach(({ way, segment, seconds }, index) => {
      if (way === 'dig') play(MOUSE_LOOKS.burrow, segment.cube);
      if (way === 'hatch') play(MOUSE_LOOKS.egg, segment.cube, 2 * (index - 1));
      if (way !== 'crawl' || born.length > 1) wait += seconds;
    });
    if (isDive) play(MOUSE_LOOKS.burrow, to);
    for (const cube of [born[0] as Cube, to]) {
      const look = lookOf(before.pieces.get(cube));
      if (!look?.crumbs) continue;
      play(look, cube);
      this.sparks.burst(layout.centreOf(cube), look.crumbs, 8);
    }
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
    if (!layout.touch(from, to)) {
      const shown = Math.max(1 - 4 * progress, Tunnel.risen(progress));
      if (progress > 0 && progress < Tunnel.ARRIVAL)
        new Tunnel(layout, from, to).drawDigging(painter, progress);
      if (shown > 0)
        CUBES.mouse.draw(
          painter,
          progress < 0.5 ? start : end,
          (layout.size * Math.ceil(4 * shown)) / 4,
        );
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
    lookOf(board.pieces.get(board.mouse))?.rim?.draw(painter, centre, size);
  }
}
