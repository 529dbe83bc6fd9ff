import type { Handling, Input } from '../../input/Input.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
import type { Side } from '../../model/pong/Court.ts';
import type { PongEvent, PongGame } from '../../model/pong/PongGame.ts';
import { Tour } from '../../model/pong/tour/Tour.ts';
import type { Rect } from '../../model/Rect.ts';
import { ticksIn } from '../../model/time.ts';
import type { Painter } from '../../view/Painter.ts';
import { matchMusic } from '../../view/pong/music.ts';
import { PongDialog } from '../../view/pong/PongDialog.ts';
import { PongView } from '../../view/pong/PongView.ts';
import { smashLookOf } from '../../view/pong/smash/looks.ts';
import type { Music } from '../../view/sound/themes.ts';
import type { GameInfo } from '../../view/text/GameText.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import type { PongControls } from './PongControls.ts';
import { RallyReplay } from './RallyReplay.ts';

interface Dialog {
  readonly card: Rect;
  readonly draw: (dialog: PongDialog) => void;
  /** The first is the main one. */
  readonly buttons: readonly ButtonOptions[];
  readonly rally?: RallyReplay;
}

/** What every screen with a live match has: the court, the paddles' controls, and a card at a time. */
export abstract class MatchScene extends Scene {
  protected static readonly COUNT_TICKS = ticksIn(0.5);

  protected readonly view: PongView;
  private dialog: Dialog | undefined;
  private isPointerOnPause = false;

  constructor(
    context: SceneContext,
    protected readonly frontend: GameFrontend<PongGame>,
    protected readonly controls: PongControls,
  ) {
    super(context, frontend.text);
    this.view = new PongView(context.feedback);
    this.show([]);
  }

  override get handling(): Handling {
    return this.dialog ? {} : { isSteering: true, isShared: this.controls.isShared };
  }

  override get music(): Music {
    const { game, setup } = this.playthrough;
    const { balls, atMatchPoint } = game.match;
    const speed = this.isRunning ? Math.max(0, ...balls.map((ball) => ball.speed)) : 0;
    return matchMusic(setup.rival, speed, atMatchPoint.length > 0);
  }

  override get help(): GameInfo {
    return this.frontend.text.helpIn?.(this.playthrough.game) ?? this.info;
  }

  override get isMoving(): boolean {
    return !this.dialog || this.view.isMoving || this.dialog.rally?.isPlaying === true;
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.controls.restAt(pointer);
  }

  override handle(input: Input): void {
    this.controls.handle(input);
    this.followPointer();
    // A match has no mistakes to open at, so both of Review's keys play it from the start.
    if (input.type === 'action' && input.action === 'watch')
      super.handle({ ...input, action: 'review' });
    else if (input.type === 'rightDown' && !this.dialog) this.pause();
    else if (input.type !== 'action' || this.dialog) super.handle(input);
    else if (input.action === 'pause' || input.action === 'back') this.pause();
  }

  override tick(): void {
    this.view.tick();
    if (this.dialog?.rally?.tick()) this.invalidate();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { dialog, count } = this;
    const overlay = { card: dialog?.card, count };
    this.view.drawMoving(painter, this.shownGame, this.isRunning ? this.paced(blend) : 1, overlay);
    dialog?.rally?.draw(painter, blend);
  }

  abstract override get playthrough(): Playthrough<PongGame>;

  /** Whether the match moves on with each tick. */
  protected abstract get isRunning(): boolean;

  /** The countdown out of a pause. */
  protected abstract get count(): number | undefined;

  /** How far the picture is between two of the match's ticks. */
  protected paced(blend: number): number {
    return blend;
  }

  /** The game whose paddles and balls are drawn. */
  protected get shownGame(): PongGame {
    return this.playthrough.game;
  }

  protected get reviewButton(): ButtonOptions {
    const { context, frontend, playthrough } = this;
    const onPress = (): void => context.scenes.push(frontend.createReplay(context, playthrough));
    return { face: 'Review', shortcut: 'review', onPress };
  }

  /** Play has no toolbar, but for a pointer that goes to where Pause was, and for fingers, which cannot hover. */
  protected override get isBare(): boolean {
    if (this.context.devices.keys.device === 'touch') return false;
    return !this.dialog && this.isUnderWay && !this.isPointerOnPause;
  }

  protected override get keyHints(): readonly KeyHint[] {
    if (this.dialog) return KeyCaps.MOVE_AND_CHOOSE;
    const { setup } = this.playthrough;
    // The keys are told once, before the first serve.
    if (this.isUnderWay) return [];
    const { isShared } = this.controls;
    const alone: KeyHint[0] =
      this.context.devices.keys.device === 'pad'
        ? ['up', 'down']
        : ['up:1', 'down:1', 'up:2', 'down:2', { cap: 'Mouse' }, KeyCaps.DRAG];
    const move: KeyHint[] = isShared
      ? [
          [['up:1', 'down:1', { gesture: 'Drag on the left' }], 'Left paddle'],
          [['up:2', 'down:2', { gesture: 'Drag on the right' }], 'Right paddle'],
        ]
      : [[alone, 'Move']];
    const button: KeyHint = [
      isShared
        ? ['release:1', 'release:2', KeyCaps.SECOND_FINGER]
        : ['release', KeyCaps.CLICK, KeyCaps.SECOND_FINGER],
      smashLookOf(this.playthrough.game.match)?.words.hint ?? 'Let a held ball go',
    ];
    const { lonePad } = this.context.devices.keys;
    if (isShared && lonePad) {
      const chords = (['previous', 'next'] as const).flatMap((action) => {
        const chord = this.context.devices.keys.padChordFor(action, lonePad);
        return chord ? { chord } : [];
      });
      move.push([chords, 'Pad to left or right']);
    }
    const hasMouse = !isShared && this.context.devices.keys.device !== 'pad';
    const pause: KeyHint[] = hasMouse ? [[[{ cap: 'Right click' }], 'Pause']] : [];
    return [...move, ...(setup.powerUps || setup.smash ? [button] : []), ...pause];
  }

  protected override get backLabel(): string {
    if (!this.dialog) return 'Pause';
    return this.context.scenes.below ? 'Menu' : '';
  }

  protected override goBack(): void {
    if (this.dialog) super.goBack();
    else this.pause();
  }

  protected abstract pause(): void;

  protected drawContent(painter: Painter): void {
    const { game } = this.playthrough;
    this.view.drawStill(painter, game);
    this.dialog?.draw(new PongDialog(painter, game));
  }

  /** Sets off the sounds, sparks and rumbles of a tick. */
  protected react(events: readonly PongEvent[]): void {
    const isServe =
      events.some(({ type }) => type === 'serve') && !this.shownGame.score.some(Boolean);
    if (this.view.react(events, this.shownGame) || isServe) this.invalidate();
    for (const event of events)
      if (event.type === 'hit' || event.type === 'smash' || event.type === 'caught')
        this.rumble(event.side);
  }

  /** With no dialog, takes the card away. Every card ends with Quit. */
  protected showDialog(dialog?: Dialog): void {
    this.dialog = dialog;
    const quit = {
      face: this.context.window.quitLabel,
      onPress: (): void => this.context.scenes.leaveGame(),
    };
    const buttons = dialog
      ? [...dialog.buttons, quit].map(
          (options, index, { length }) =>
            new Button(PongDialog.buttonAt(dialog.card, index, length), {
              ...options,
              isPrimary: index === 0,
            }),
        )
      : [];
    this.show([...buttons, ...(dialog?.rally ? [dialog.rally.button] : [])], buttons[0]);
  }

  protected showResult(
    buttons: readonly ButtonOptions[],
    tally?: readonly [label: string, wins: string],
  ): void {
    const { context, playthrough, frontend } = this;
    const { rival, gauntlet } = playthrough.setup;
    const medals =
      rival && !gauntlet
        ? new Tour(context.starter.progress(frontend.rules).results).medals(rival)
        : [];
    this.showDialog({
      card: PongDialog.WIDE,
      draw: (dialog) => dialog.result(tally, medals),
      buttons: [...buttons, this.reviewButton],
      rally: new RallyReplay(playthrough, !context.feedback.isMotionReduced),
    });
    this.invalidate('wipe');
  }

  /** Whether the first serve has been made. */
  private get isUnderWay(): boolean {
    return this.shownGame.match.countdown === 0 || this.playthrough.game.score.some(Boolean);
  }

  private followPointer(): void {
    const { isBare } = this;
    const { pointer } = this.context.window;
    this.isPointerOnPause = pointer !== undefined && this.header.back.contains(pointer);
    if (this.isBare !== isBare) this.invalidate();
  }

  private rumble(side: Side): void {
    if (this.controls.humans.includes(side))
      this.context.feedback.rumble(this.controls.playerOn(side));
  }
}
