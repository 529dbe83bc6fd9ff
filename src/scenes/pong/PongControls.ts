import { HeldKeys } from '../../input/HeldKeys.ts';
import type { Input } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { Court, type Side } from '../../model/pong/Court.ts';
import type { PongCommand } from '../../model/pong/Match.ts';
import type { PaddleCommand } from '../../model/pong/Paddle.ts';
import { PongGame } from '../../model/pong/PongGame.ts';
import { CourtView } from '../../view/pong/CourtView.ts';

interface Keys {
  readonly move: readonly string[];
  readonly release: readonly string[];
}

const KEYS: Record<Side | 'alone', Keys> = {
  left: { move: ['W', 'S'], release: ['A', 'D'] },
  right: { move: ['UP', 'DOWN'], release: ['LEFT', 'RIGHT'] },
  alone: { move: ['W', 'S', 'UP', 'DOWN'], release: ['SPACE', 'A', 'D', 'LEFT', 'RIGHT'] },
};
/** How far a resting mouse must move to take the paddle from the keyboard. A nudged desk is less. */
const WAKE_DISTANCE = 12;

/** Turns the keys and the mouse into one command a tick. Whichever was used last steers. */
export class PongControls {
  private readonly keys = new HeldKeys();
  private pointer: Point | undefined;
  /** Where the pointer was when the keyboard last had control. */
  private rest: Point | undefined;
  private isMouseSteering = false;
  private wasClicked = false;

  /** With two players the mouse belongs to `mouseSide`. */
  constructor(
    private readonly humans: readonly Side[],
    private readonly mouseSide: Side,
  ) {}

  restAt(pointer: Point | undefined): void {
    this.pointer = this.rest = pointer;
    this.isMouseSteering = false;
    this.keys.releaseAll();
  }

  handle(input: Input): void {
    this.keys.handle(input);
    if (input.type === 'pointerDown') this.wasClicked = true;
    if (input.type !== 'pointerMove') return;
    this.pointer = new Point(input.x, input.y);
    if (!this.rest || this.rest.distanceTo(this.pointer) > WAKE_DISTANCE)
      this.isMouseSteering = true;
  }

  /** The command for this tick. Taps and clicks are used up by it. */
  take(): PongCommand {
    const command = { ...PongGame.IDLE };
    for (const side of this.humans) command[side] = this.commandFor(side);
    this.keys.endTick();
    this.wasClicked = false;
    return command;
  }

  private commandFor(side: Side): PaddleCommand {
    const keys = KEYS[this.humans.length === 1 ? 'alone' : side];
    const hasMouse = side === this.mouseSide;
    const release = this.keys.wasPressed(keys.release) || (hasMouse && this.wasClicked);
    const key = this.keys.latestOf(keys.move);
    if (key && hasMouse) {
      this.isMouseSteering = false;
      this.rest = this.pointer;
    }
    if (key) return { aim: key === 'W' || key === 'UP' ? 'up' : 'down', release };
    if (!hasMouse || !this.isMouseSteering || !this.pointer) return { aim: 'still', release };
    return {
      aim: clamp(Math.round(this.pointer.y - CourtView.AREA.top), 0, Court.AREA.height),
      release,
    };
  }
}
