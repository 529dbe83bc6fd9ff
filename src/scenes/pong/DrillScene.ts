import type { Handling, Input } from '../../input/Input.ts';
import type { Point } from '../../model/Point.ts';
import type { Side } from '../../model/pong/Court.ts';
import { Drill } from '../../model/pong/drill/Drill.ts';
import type { Painter } from '../../view/Painter.ts';
import { DrillView } from '../../view/pong/DrillView.ts';
import { PongView } from '../../view/pong/PongView.ts';
import type { GameInfo } from '../../view/text/GameText.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { PongControls } from './PongControls.ts';

/** The drill that teaches the smash. It stores no game, and goes back when it is over or skipped. */
export class DrillScene extends Scene {
  /** Space and a pad's A also confirm, but here they smash. */
  private static readonly ENTER = ['RETURN', 'KP_ENTER'];

  readonly drill: Drill;
  private readonly controls: PongControls;
  private readonly view: PongView;
  private readonly layout = new DrillView();
  /** At a lower speed, the percentage of a tick that is due and not yet played. */
  private owed = 0;

  constructor(context: SceneContext, info: GameInfo, side: Side) {
    super(context, info, 'Learn the smash');
    this.drill = new Drill(side, context.settings.current.largePaddle ? { largePaddle: true } : {});
    this.controls = new PongControls([side], side);
    this.view = new PongView(context.feedback);
    this.show([]);
  }

  override get handling(): Handling {
    return { isSteering: true };
  }

  /** It waits for a player who is at another window. */
  override get isMoving(): boolean {
    return this.context.window.isAttended;
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.controls.restAt(pointer);
  }

  override handle(input: Input): void {
    this.controls.handle(input);
    if (input.type !== 'action') super.handle(input);
    else if (input.isRepeat) return;
    else if (input.action === 'back' || DrillScene.ENTER.includes(input.key)) this.goBack();
  }

  override tick(): void {
    if (!this.isMoving) return;
    this.view.tick();
    for (this.owed += this.speed; this.owed >= 100; this.owed -= 100) this.playTick();
    if (this.drill.isOver) this.goBack();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const paced = this.isMoving ? Math.min(1, (this.owed + blend * this.speed) / 100) : 1;
    this.view.drawMoving(painter, this.drill.game, paced, { isUnscored: true });
  }

  protected override get keyHints(): readonly KeyHint[] {
    const hasMouse = this.context.devices.keys.device !== 'pad';
    return [
      [hasMouse ? ['up', 'down', { cap: 'Mouse' }, KeyCaps.DRAG] : ['up', 'down'], 'Steer'],
      [hasMouse ? ['release', KeyCaps.CLICK, KeyCaps.SECOND_FINGER] : ['release'], 'Smash'],
      [hasMouse ? [{ cap: 'Enter' }] : ['back'], 'Skip'],
    ];
  }

  protected override get backLabel(): string {
    return 'Skip';
  }

  protected override goBack(): void {
    this.context.settings.change({ hasMetDrill: true });
    super.goBack();
  }

  protected drawContent(painter: Painter): void {
    const { keys } = this.context.devices;
    const cap = keys.cap('release') ?? 'the button';
    const names = { pad: cap, keyboard: `${cap} or click`, touch: 'a second finger' };
    this.layout.drawStill(painter, this.drill, names[keys.device]);
  }

  private get speed(): number {
    return this.context.settings.current.speed;
  }

  private playTick(): void {
    const { drill, context } = this;
    const { task, verdict, game } = drill;
    const events = drill.step(this.controls.take(game));
    this.view.react(events, game);
    if (
      events.some(
        (event) => 'side' in event && event.side === game.setup.side && event.type !== 'point',
      )
    )
      context.feedback.rumble();
    if (drill.task === task && drill.verdict === verdict) return;
    if (drill.verdict === 'done') context.feedback.play('powerUp');
    this.invalidate();
  }
}
