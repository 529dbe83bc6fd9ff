import { range } from '../../model/numbers.ts';
import type { PongEvent, PongGame } from '../../model/pong/PongGame.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Feedback, GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { SoundName } from '../sound/sounds.ts';
import { COLOUR, FONT } from '../theme.ts';
import { CourtView } from './CourtView.ts';
import { PICKUPS } from './pickups.ts';
import { Scoreboard } from './Scoreboard.ts';
import { Sparks } from '../Sparks.ts';

interface Overlay {
  /** A dialog in the still layer, for what moves to pass behind. */
  readonly card?: Rect | undefined;
  /** The countdown out of a pause. */
  readonly count?: number | undefined;
}

/** Shows a game of Pong: the court, the scoreboard, and the sounds and sparks that events set off. */
export class PongView implements GameView<PongGame> {
  private static readonly EFFECTS: Record<
    PongEvent['type'],
    readonly [sound: SoundName, sparks: number]
  > = {
    count: ['count', 0],
    serve: ['serve', 0],
    wall: ['wall', 6],
    obstacle: ['obstacle', 8],
    hit: ['paddle', 14],
    caught: ['step', 6],
    released: ['paddle', 10],
    glance: ['wall', 6],
    net: ['net', 16],
    pickup: ['powerUp', 18],
    point: ['out', 30],
    won: ['win', 0],
    lost: ['loss', 0],
  };

  readonly ticksPerCommand = 1;
  private readonly court = new CourtView();
  private readonly scoreboard = new Scoreboard();
  private readonly sparks = new Sparks();

  constructor(private readonly feedback: Feedback) {}

  get isMoving(): boolean {
    return !this.sparks.isEmpty;
  }

  react(events: readonly PongEvent[], game: PongGame): boolean {
    const { isMotionReduced } = this.feedback;
    if (!isMotionReduced) this.court.follow(game.match.balls);
    for (const event of events) {
      const [sound, sparks] = PongView.EFFECTS[event.type];
      // With two players, somebody has won.
      this.feedback.play(sound === 'loss' && game.humans.length === 2 ? 'win' : sound);
      if ('at' in event && !isMotionReduced)
        this.sparks.burst(event.at.plus(CourtView.ORIGIN), this.colourOf(event), sparks);
    }
    return events.some(({ type }) => type === 'point');
  }

  reset(): void {
    this.sparks.clear();
    this.court.forgetTrails();
  }

  tick(): void {
    this.sparks.tick();
  }

  /** A match between two computers is scenery, and shows no score. */
  drawStill(painter: Painter, game: PongGame): void {
    this.court.drawStill(painter, game.match);
    if (game.humans.length > 0) this.scoreboard.drawStill(painter, game);
  }

  drawMoving(painter: Painter, game: PongGame, blend: number, { card, count }: Overlay = {}): void {
    if (game.humans.length > 0) this.scoreboard.drawPowers(painter, game);
    painter.clipped(CourtView.AREA, card, () => {
      this.scoreboard.drawCountdown(painter, game, count);
      this.court.drawPieces(painter, game.match, blend);
      this.sparks.draw(painter, blend);
      if (count !== undefined) this.court.drawHeadings(painter, game.match);
      this.court.drawBalls(painter, game.match, blend);
    });
  }

  drawPreview(painter: Painter, area: Rect): void {
    const { width, height } = area;
    const { left, right } = CourtView.SIDE_COLOUR;
    const ball = area.at(width * 0.72, height * 0.56);
    const bounce = area.at(width * 0.45, height - 6);
    painter.box(area, { fill: COLOUR.well });
    for (const dash of range(10))
      painter.fill(area.part(width / 2 - 1, 7 + dash * 20.4, 2, 10), COLOUR.line);
    ['7', '5'].forEach((score, index) =>
      painter.text(score, area.at(width / 2 + (index ? 34 : -34), 36), {
        font: FONT.figure,
        colour: COLOUR.muted,
        align: 'center',
      }),
    );
    painter.box(area.part(16, height * 0.36, 9, 56), { fill: left }, 4);
    painter.box(area.part(width - 25, height * 0.16, 9, 56), { fill: right }, 4);
    painter.polygon([bounce, ball.shifted(-5, -5), ball.shifted(5, 5)], { fill: `${left}59` });
    painter.disc(ball, 7, { fill: COLOUR.text });
  }

  private colourOf(event: PongEvent): string {
    if (event.type === 'pickup') return PICKUPS[event.kind].colour;
    return 'side' in event ? CourtView.SIDE_COLOUR[event.side] : COLOUR.muted;
  }
}
