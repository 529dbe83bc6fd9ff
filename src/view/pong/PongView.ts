import type { PongEvent, PongGame } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Feedback, GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { SoundName } from '../sound/sounds.ts';
import { COLOUR } from '../theme.ts';
import { CourtView } from './CourtView.ts';
import { PICKUPS } from './pickups.ts';
import { PongPreview } from './PongPreview.ts';
import { Scoreboard } from './Scoreboard.ts';
import { Seats } from './Seats.ts';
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
      this.feedback.play(this.soundIn(game, sound));
      if ('at' in event && !isMotionReduced)
        this.sparks.burst(event.at.plus(CourtView.ORIGIN), this.colourOf(event, game), sparks);
    }
    return events.some(({ type }) => type === 'point');
  }

  reset(): void {
    this.sparks.clear();
    this.court.forgetTrails();
  }

  /** Ends the sparks, so that a paused match is a still picture. */
  settle(): void {
    this.sparks.clear();
  }

  tick(): void {
    this.sparks.tick();
  }

  drawStill(painter: Painter, game: PongGame): void {
    this.court.drawStill(painter, game);
    this.scoreboard.drawStill(painter, game);
  }

  drawMoving(painter: Painter, game: PongGame, blend: number, { card, count }: Overlay = {}): void {
    this.scoreboard.drawPowers(painter, game);
    painter.clipped(CourtView.AREA, card, () => {
      this.scoreboard.drawRally(painter, game);
      this.scoreboard.drawCountdown(painter, game, count);
      this.court.drawPieces(painter, game, blend);
      this.sparks.draw(painter, blend);
      if (count !== undefined) this.court.drawHeadings(painter, game.match);
      this.court.drawBalls(painter, game, blend);
    });
  }

  drawPreview(painter: Painter, area: Rect, setup: Partial<PongSetup> = {}): void {
    new PongPreview(painter, area).draw(setup);
  }

  private soundIn({ match, winner }: PongGame, sound: SoundName): SoundName {
    if (sound === 'count' && match.atMatchPoint.length > 0) return 'heartbeat';
    // With two players, somebody here has won.
    return sound === 'loss' && winner ? 'win' : sound;
  }

  private colourOf(event: PongEvent, { setup }: PongGame): string {
    if (event.type === 'pickup') return PICKUPS[event.kind].colour;
    return 'side' in event ? new Seats(setup).colourOf(event.side) : COLOUR.muted;
  }
}
