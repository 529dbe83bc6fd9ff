import type { Input } from '../../input/Input.ts';
import { History } from '../../model/History.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { ticksIn } from '../../model/time.ts';
import type { Painter } from '../../view/Painter.ts';
import { PongDialog } from '../../view/pong/PongDialog.ts';
import { PongView } from '../../view/pong/PongView.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { GameUi } from '../GameUi.ts';
import type { SceneContext } from '../SceneContext.ts';
import { ReplayScene } from '../ReplayScene.ts';
import { Scene } from '../Scene.ts';
import { PongControls } from './PongControls.ts';

/** `ending` is a moment's grace, so that a key meant for the ball does not press a button. */
type Phase = 'playing' | 'paused' | 'resuming' | 'ending' | 'over';

/** A match of Pong, with its pause and its result. */
export class PongScene extends Scene {
  private static readonly COUNT_TICKS = ticksIn(0.5);

  private readonly view: PongView;
  private readonly controls: PongControls;
  private phase: Phase = 'playing';
  /** Ticks until `resuming` or `ending` is over. */
  private wait = 0;

  constructor(
    context: SceneContext,
    private readonly ui: GameUi<PongGame>,
    private readonly history: History<PongGame>,
  ) {
    super(context, ui.text);
    const { playthrough } = this;
    this.view = new PongView(context);
    this.controls = new PongControls(playthrough.game.humans, playthrough.setup.side);
    this.enterPhase(playthrough.position > 0 ? 'paused' : 'playing');
  }

  get playthrough(): Playthrough<PongGame> {
    return this.history.current;
  }

  get followsPointerOutside(): boolean {
    return !this.hasDialog;
  }

  override get isMoving(): boolean {
    return !this.hasDialog;
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.controls.restAt(pointer);
  }

  override leave(): void {
    if (this.phase === 'ending') this.finish();
    this.pause();
    this.context.storage.leave(this.playthrough);
  }

  override handle(input: Input): void {
    this.controls.handle(input);
    if (['blur', 'minimize', 'stall'].includes(input.type)) this.pause();
    else if (input.type !== 'action' || this.hasDialog) super.handle(input);
    else if (input.action === 'pause' || input.action === 'back') this.pause();
  }

  override tick(): void {
    if (this.phase !== 'playing') this.controls.skip();
    if (this.hasDialog) return;
    this.view.tick();
    if (this.phase === 'playing') {
      this.playTick();
      return;
    }
    if (this.phase === 'resuming' && this.wait % PongScene.COUNT_TICKS === 0)
      this.context.play('count');
    if (--this.wait > 0) return;
    if (this.phase === 'ending') this.finish();
    else this.enterPhase('playing');
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.view.drawMoving(painter, this.playthrough.game, this.phase === 'playing' ? blend : 1, {
      card: this.hasDialog ? PongDialog.CARD : undefined,
      count: this.phase === 'resuming' ? Math.ceil(this.wait / PongScene.COUNT_TICKS) : undefined,
    });
  }

  protected override get keyHints(): readonly KeyHint[] {
    if (this.hasDialog) return KeyCaps.MOVE_AND_CHOOSE;
    const { players, powerUps } = this.playthrough.setup;
    const move: KeyHint[] =
      players === 1
        ? [[['up:1', 'down:1', 'up:2', 'down:2', { cap: 'Mouse' }], 'Move']]
        : [
            [['up:1', 'down:1'], 'Left paddle'],
            [['up', 'down'], 'Right paddle'],
          ];
    const release: KeyHint =
      players === 1
        ? [['release', KeyCaps.CLICK], 'Let a held ball go']
        : [['release:1', 'release:2'], 'Let a held ball go'];
    return [...move, ...(powerUps ? [release] : []), [['pause'], 'Pause']];
  }

  protected override get backLabel(): string {
    return this.hasDialog ? 'Menu' : 'Pause';
  }

  protected override goBack(): void {
    if (this.hasDialog) super.goBack();
    else this.pause();
  }

  protected drawContent(painter: Painter): void {
    const { game } = this.playthrough;
    this.view.drawStill(painter, game);
    if (this.phase === 'paused') new PongDialog(painter).pause(game);
    if (this.phase === 'over') new PongDialog(painter).result(game);
  }

  private get hasDialog(): boolean {
    return this.phase === 'paused' || this.phase === 'over';
  }

  private playTick(): void {
    const events = this.playthrough.play(this.controls.take());
    if (typeof events === 'string') return;
    if (this.view.react(events, this.playthrough.game)) this.invalidate();
    if (this.playthrough.isOver) this.enterPhase('ending', 1);
    else if (events.some(({ type }) => type === 'point')) this.context.storage.keep(this.history);
  }

  private pause(): void {
    if (this.phase !== 'playing' && this.phase !== 'resuming') return;
    this.enterPhase('paused');
    this.context.doubleClicks.arm();
    this.context.storage.keep(this.history);
  }

  /** This stores the match only once play has stopped: it can take a few frames. */
  private finish(): void {
    this.enterPhase('over');
    this.context.storage.finish(this.playthrough);
  }

  private enterPhase(phase: Phase, counts = 0): void {
    const { context, ui, playthrough } = this;
    this.phase = phase;
    this.wait = counts * PongScene.COUNT_TICKS;
    if (phase === 'paused') {
      this.showDialog(
        {
          face: 'Resume',
          shortcut: 'pause',
          onPress: () => this.enterPhase('resuming', 3),
        },
        { face: 'Save and leave', onPress: () => context.back() },
      );
    } else if (phase === 'over') {
      this.showDialog(
        { face: 'Restart', showsEnter: true, shortcut: 'reset', onPress: () => this.restart() },
        {
          face: 'Watch replay',
          shortcut: 'watch',
          onPress: () => context.push(new ReplayScene(context, ui, playthrough)),
        },
      );
    } else {
      this.show([]);
    }
  }

  private showDialog(first: ButtonOptions, second: ButtonOptions): void {
    const buttons = [
      new Button(PongDialog.buttonRow(1), { ...first, isPrimary: true }),
      new Button(PongDialog.buttonRow(0).column(0, 2, 12), second),
      new Button(PongDialog.buttonRow(0).column(1, 2, 12), {
        face: 'Quit',
        onPress: () => this.context.leaveGame(),
      }),
    ];
    this.show(buttons, buttons[0]);
  }

  private restart(): void {
    const { context, ui, playthrough } = this;
    const next = new Playthrough(ui.rules, { ...playthrough.setup, seed: context.takeSeed() });
    context.replace(new PongScene(context, ui, new History([next])));
  }
}
