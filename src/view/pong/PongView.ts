import { Ball } from '../../model/pong/Ball.ts';
import { type Side, SIDES } from '../../model/pong/Court.ts';
import type { PongEvent, PongGame } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Feedback, GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { Sound, SoundName } from '../sound/sounds.ts';
import { Sparks } from '../Sparks.ts';
import { COLOUR } from '../theme.ts';
import { BallView } from './BallView.ts';
import { CourtView } from './CourtView.ts';
import { Impacts } from './Impacts.ts';
import { PICKUPS } from './pickups.ts';
import { PongPreview } from './PongPreview.ts';
import { Scoreboard } from './Scoreboard.ts';
import { Seats } from './Seats.ts';
import { smashLookOf } from './smash/looks.ts';
import { HOT } from './smash/SmashLook.ts';

interface Overlay {
  /** A dialog in the still layer, for what moves to pass behind. */
  readonly card?: Rect | undefined;
  /** The countdown out of a pause. */
  readonly count?: number | undefined;
  /** The drill has no score, and no serves to count down to. */
  readonly isUnscored?: boolean;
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
    smash: ['smash', 34],
    caught: ['step', 6],
    released: ['paddle', 10],
    glance: ['wall', 6],
    net: ['net', 16],
    pickup: ['powerUp', 18],
    point: ['out', 30],
    won: ['win', 0],
    lost: ['loss', 0],
  };

  private static readonly STRIKES = new Set<PongEvent['type']>(['hit', 'smash', 'caught', 'net']);
  private static readonly TICKS_AN_EMBER = 4;

  readonly ticksPerCommand = 1;
  private readonly court = new CourtView();
  private readonly balls = new BallView(CourtView.ORIGIN);
  private readonly impacts = new Impacts();
  private readonly scoreboard = new Scoreboard();
  private readonly sparks = new Sparks();
  private readonly smashSounds: Partial<Record<Side, Sound | undefined>> = {};
  private ticks = 0;

  constructor(private readonly feedback: Feedback) {}

  get isMoving(): boolean {
    return !this.sparks.isEmpty || this.impacts.isMoving;
  }

  react(events: readonly PongEvent[], game: PongGame): boolean {
    const { isMotionReduced } = this.feedback;
    if (!isMotionReduced) this.balls.follow(game.match.balls);
    for (const event of events) {
      const blow = event.type === 'smash' ? smashLookOf(game.match)?.blowOf(event) : undefined;
      const { sound, sparks, weight } = blow ?? {
        sound: this.soundOf(event, game),
        sparks: PongView.EFFECTS[event.type][1],
        weight: 0,
      };
      // A hit climbs with the rally, by up to an octave.
      const semitones = event.type === 'hit' ? Math.min(12, game.match.rally - 1) : 0;
      this.feedback.play(
        sound,
        'side' in event || event.type === 'wall' || event.type === 'obstacle'
          ? event.at
          : undefined,
        semitones,
      );
      if (isMotionReduced) continue;
      if (sound === 'win')
        this.sparks.celebrate(this.scoreboard.placeOf(game.match.winner as Side));
      if (!('at' in event)) continue;
      const at = event.at.plus(CourtView.ORIGIN);
      this.sparks.burst(at, weight > 0 ? HOT : this.colourOf(event, game), sparks);
      if (event.type === 'hit' || event.type === 'smash') this.impacts.hit(event.side, weight);
      if (PongView.STRIKES.has(event.type)) this.balls.strike(at, weight);
      if (event.type === 'point') this.impacts.score(event.side, at, game.match.balls.length === 0);
    }
    this.followSmash(game);
    // Only the signs of match point are in the still layer.
    const { pointsToWin, players } = game.match;
    return events.some(
      (event) => event.type === 'point' && players[event.side].points >= pointsToWin - 1,
    );
  }

  reset(): void {
    this.settle();
    this.balls.forgetTrails();
  }

  /** Ends the effects, so that a paused match is a still picture. */
  settle(): void {
    this.impacts.clear();
    this.sparks.clear();
  }

  tick(): void {
    if (!this.impacts.frozenBall) this.sparks.tick();
    this.impacts.tick();
  }

  drawStill(painter: Painter, game: PongGame): void {
    this.court.drawStill(painter, game);
    this.scoreboard.drawStill(painter, game);
  }

  drawMoving(
    painter: Painter,
    game: PongGame,
    blend: number,
    { card, count, isUnscored }: Overlay = {},
  ): void {
    const chips = this.scoreboard.chipsOf(game);
    this.scoreboard.drawPowers(painter, chips, game);
    painter.clipped(CourtView.AREA, card, () => {
      const { scorer } = this.impacts;
      const { frozenBall } = this.impacts;
      if (!card) this.scoreboard.drawRival(painter, game);
      if (!isUnscored) this.scoreboard.drawScore(painter, game, scorer, this.impacts.jolt(blend));
      this.scoreboard.drawRally(painter, game);
      if (!frozenBall && !card && !isUnscored) this.scoreboard.drawCountdown(painter, game, count);
      this.court.drawPieces(painter, game, this.impacts, blend);
      if (scorer)
        this.impacts.drawGoal(
          painter,
          CourtView.AREA,
          new Seats(game.setup).colourOf(scorer),
          blend,
        );
      this.sparks.draw(painter, blend);
      if (frozenBall) painter.disc(frozenBall, Ball.RADIUS, { fill: '#ffffff' });
      if (count !== undefined) this.balls.drawHeadings(painter, game.match.balls);
      this.balls.draw(painter, game, blend);
    });
    this.scoreboard.drawTimeLeft(painter, chips);
  }

  drawPreview(painter: Painter, area: Rect, setup: Partial<PongSetup> = {}): void {
    new PongPreview(painter, area).draw(setup);
  }

  /** A wind-up is state and not an event, since over the network it may be guessed and taken back many times. */
  private followSmash({ match }: PongGame): void {
    const look = smashLookOf(match);
    const isEmberDue =
      ++this.ticks % PongView.TICKS_AN_EMBER === 0 && !this.feedback.isMotionReduced;
    for (const side of SIDES) {
      const sound = look?.soundOf(side);
      if (sound && sound !== this.smashSounds[side])
        this.feedback.play(sound, match.players[side].paddle.bounds().centre);
      this.smashSounds[side] = sound;
      if (isEmberDue)
        for (const fire of look?.firesOf(side) ?? [])
          this.sparks.burst(fire.plus(CourtView.ORIGIN), HOT, 1, 0.9);
    }
  }

  private soundOf(event: PongEvent, { match, winner, setup }: PongGame): SoundName {
    const [sound] = PongView.EFFECTS[event.type];
    if (event.type === 'point') {
      if (setup.players === 2 && !setup.online)
        return event.side === 'left' ? 'score' : 'rightScores';
      if (event.side === setup.side) return 'score';
    }
    if (sound === 'count' && match.atMatchPoint.length > 0) return 'heartbeat';
    // With two players, somebody here has won.
    return sound === 'loss' && winner ? 'win' : sound;
  }

  private colourOf(event: PongEvent, { setup }: PongGame): string {
    if (event.type === 'pickup') return PICKUPS[event.kind].colour;
    return 'side' in event ? new Seats(setup).colourOf(event.side) : COLOUR.muted;
  }
}
