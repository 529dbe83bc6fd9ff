import { Point } from '../../model/Point.ts';
import type { Ball } from '../../model/pong/Ball.ts';
import { Court, type Side } from '../../model/pong/Court.ts';
import { PongGame } from '../../model/pong/PongGame.ts';

/** Where a ball was last drawn, and how far that was from its place in the prediction. */
interface Drawn {
  readonly at: Point;
  readonly offset: Point;
}

/**
 * Makes the game that is drawn: the predicted one with the confirmed score, and with each correction
 * spread over the ticks that follow it.
 */
export class Smoother {
  /** The part of a correction that is left after a tick. Half is gone in 55 ms. */
  private static readonly KEPT = 0.9;
  /** How long a ball that seemed to go out may yet be brought back. It is less than a countdown. */
  private static readonly GONE_TICKS = 150;

  readonly shown: PongGame;
  private readonly remoteSide: Side;
  private balls = new Map<Ball, Drawn>();
  private gone = { places: [] as Point[], ticksLeft: 0 };
  private paddle = { y: Court.CENTRE.y, offset: 0 };

  constructor(
    private readonly predicted: PongGame,
    private readonly confirmed: PongGame,
  ) {
    this.shown = new PongGame(predicted.setup);
    this.remoteSide = Court.opposite(predicted.setup.side);
  }

  /** The prediction has been rolled back and played up to the present. Nothing on screen moves for that. */
  absorb(): void {
    const { balls, players } = this.predicted.match;
    const drawn = [...this.balls.values()].map(({ at }) => at);
    const places = [...drawn, ...(this.gone.ticksLeft > 0 ? this.gone.places : [])];
    this.balls = new Map(
      balls.map((ball, index) => {
        const { position } = ball;
        const [nearest = position] = places.toSorted(
          (a, b) => a.distanceTo(position) - b.distanceTo(position),
        );
        const at = drawn.length === balls.length ? (drawn[index] as Point) : nearest;
        return [ball, { at, offset: at.minus(position) }];
      }),
    );
    if (balls.length < drawn.length) this.remember(drawn);
    this.paddle.offset = this.paddle.y - players[this.remoteSide].paddle.y;
  }

  /** Brings `shown` up to date, once a tick. */
  tick(hasAdvanced: boolean): void {
    const { predicted, confirmed, remoteSide, balls: before } = this;
    const { match } = predicted.save();
    this.gone.ticksLeft--;
    if (predicted.match.balls.length < before.size)
      this.remember([...before.values()].map(({ at }) => at));
    this.balls = new Map();
    const balls = predicted.match.balls.map((ball) => {
      const { at: previous = ball.previous, offset: old = new Point(0, 0) } =
        before.get(ball) ?? {};
      const offset = old.times(Smoother.KEPT);
      const position = ball.position.plus(offset);
      this.balls.set(ball, { at: position, offset });
      return { ...ball.save(), position, previous };
    });

    const { y: previousY, offset } = this.paddle;
    this.paddle = {
      y: match[remoteSide].paddle.y + offset * Smoother.KEPT,
      offset: offset * Smoother.KEPT,
    };
    const seatOf = (side: Side): typeof match.left => {
      const { paddle } = match[side];
      const own = { previousY: hasAdvanced ? paddle.previousY : paddle.y };
      const moved = side === remoteSide ? { y: this.paddle.y, previousY } : own;
      return {
        ...match[side],
        paddle: { ...paddle, ...moved },
        points: confirmed.match.players[side].points,
      };
    };
    const [left, right] = [seatOf('left'), seatOf('right')];
    // A countdown would give away a point that may yet be taken back.
    const isScoreSure = left.points === match.left.points && right.points === match.right.points;
    const ticksToServe = isScoreSure ? match.ticksToServe : 0;
    this.shown.restore({ match: { ...match, balls, left, right, ticksToServe }, computers: [] });
  }

  private remember(places: Point[]): void {
    this.gone = { places, ticksLeft: Smoother.GONE_TICKS };
  }
}
