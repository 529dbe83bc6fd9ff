import { HeldActions } from '../../input/HeldActions.ts';
import type { FingerInput, Input, PlayerNumber } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { Court, SIDES, type Side } from '../../model/pong/Court.ts';
import type { PongCommand } from '../../model/pong/Match.ts';
import type { PaddleCommand } from '../../model/pong/Paddle.ts';
import { PongGame } from '../../model/pong/PongGame.ts';
import { CourtView } from '../../view/pong/CourtView.ts';
import { SCREEN } from '../../view/theme.ts';
import { PaddleFingers } from './PaddleFingers.ts';

/** Turns actions, the mouse and fingers into one command a tick. Whichever was used last steers. */
export class PongControls {
  /** How far a resting mouse must move to take the paddle from the keyboard. A nudged desk is less. */
  private static readonly WAKE_DISTANCE = 12;

  private readonly actions = new HeldActions();
  private fingers = { left: new PaddleFingers(), right: new PaddleFingers() };
  private pointer: Point | undefined;
  /** Where the pointer was when the keyboard last had control. */
  private rest: Point | undefined;
  private isMouseSteering = false;
  private wasClicked = false;
  private isButtonDown = false;

  /** With two players the mouse belongs to `mouseSide`. */
  constructor(
    public humans: readonly Side[],
    private mouseSide: Side,
  ) {}

  /** For a network match, whose host may change the sides. */
  seat(side: Side): void {
    [this.humans, this.mouseSide] = [[side], side];
  }

  get isShared(): boolean {
    return this.humans.length === 2;
  }

  /** Whose keys steer a side. Someone who plays alone has everyone's. */
  playerOn(side: Side): PlayerNumber | undefined {
    if (!this.isShared) return undefined;
    return side === 'left' ? 1 : 2;
  }

  restAt(pointer: Point | undefined): void {
    this.pointer = this.rest = pointer;
    this.isButtonDown = false;
    this.actions.releaseAll();
    this.fingers = { left: new PaddleFingers(), right: new PaddleFingers() };
  }

  handle(input: Input): void {
    this.actions.handle(input);
    if ('finger' in input) this.touch(input);
    if ('fingertip' in input) return;
    if (input.type === 'pointerDown') this.wasClicked = this.isButtonDown = true;
    if (input.type === 'pointerUp' || input.type === 'blur') this.isButtonDown = false;
    if (input.type !== 'pointerMove') return;
    this.pointer = new Point(input.x, input.y);
    this.fingers[this.mouseSide].letGo();
    // A mouse that lies outside the window is first heard of when it is nudged.
    if (!SCREEN.contains(input)) this.rest ??= this.pointer;
  }

  /** The command for this tick. Taps and clicks are used up by it. */
  take(game: PongGame): PongCommand {
    const { pointer, rest } = this;
    if (pointer && (!rest || rest.distanceTo(pointer) > PongControls.WAKE_DISTANCE))
      this.isMouseSteering = true;
    const command = { ...PongGame.IDLE };
    for (const side of this.humans) command[side] = this.commandFor(side, game);
    this.endTick();
    return command;
  }

  /** Lets a paused tick go by. Working the pause menu does not change who steers. */
  skip(): void {
    this.rest = this.pointer;
    for (const side of SIDES) this.fingers[side].letGo();
    this.endTick();
  }

  /** A finger stays with the player on whose half it landed. Someone who plays alone has both halves. */
  private touch(input: FingerInput): void {
    const half = input.at.x < SCREEN.centre.x ? 'left' : 'right';
    const sides = this.humans.filter((side) => !this.isShared || side === half);
    for (const side of input.type === 'fingerDown' ? sides : SIDES)
      this.fingers[side].handle(input);
    if (input.type !== 'fingerDown' || !sides.includes(this.mouseSide)) return;
    this.isMouseSteering = false;
    this.pointer = this.rest = undefined;
  }

  private endTick(): void {
    this.actions.endTick();
    this.wasClicked = this.fingers.left.wasPressed = this.fingers.right.wasPressed = false;
  }

  private commandFor(side: Side, { isButtonHeld, match }: PongGame): PaddleCommand {
    const fingers = this.fingers[side];
    const player = this.playerOn(side);
    const hasMouse = side === this.mouseSide;
    const isHeld =
      this.actions.latestOf(['release'], player) !== undefined ||
      fingers.isPressing ||
      (hasMouse && this.isButtonDown);
    const button =
      this.actions.wasPressed('release', player) ||
      (hasMouse && this.wasClicked) ||
      fingers.wasPressed ||
      (isButtonHeld && isHeld);
    const aim = this.actions.latestOf(['up', 'down'], player);
    if (aim && hasMouse) {
      this.isMouseSteering = false;
      this.rest = this.pointer;
    }
    if (aim) fingers.letGo();
    const asked = aim ?? fingers.aimFrom(match.players[side].paddle.y);
    if (asked !== undefined) return { aim: asked, button };
    if (!hasMouse || !this.isMouseSteering || !this.pointer) return { aim: 'still', button };
    return {
      aim: clamp(Math.round(this.pointer.y - CourtView.AREA.top), 0, Court.AREA.height),
      button,
    };
  }
}
