import type { Input } from '../input/Input.ts';
import type { Game } from '../model/Game.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { clockTime } from '../model/time.ts';
import type { GameView } from '../view/GameView.ts';
import { ICON } from '../view/icons.ts';
import { ReplayView } from '../view/menus/ReplayView.ts';
import type { Painter } from '../view/Painter.ts';
import type { GameInfo } from '../view/text/GameText.ts';
import { Button } from '../view/widgets/Button.ts';
import { Choice } from '../view/widgets/Choice.ts';
import type { KeyHint } from '../view/widgets/KeyCaps.ts';
import { Slider } from '../view/widgets/Slider.ts';
import type { GameFrontend } from './GameFrontend.ts';
import { Scene, type SceneContext } from './Scene.ts';

/** Goes through a recording of any game in that game's own view, with pause, speed, step and seek. */
export class ReplayScene<G extends Game> extends Scene {
  private static readonly SPEEDS = [0.5, 1, 2, 4];
  /** One step is a move of a board game, or this much of a game that has a command a tick. */
  private static readonly STEP_TICKS = 4;
  private static readonly SEEK_STEPS = 20;

  readonly #playthrough: Playthrough<G>;
  private speed = 1;
  protected isPlaying: boolean;
  /** Ticks of playing time not yet spent on commands. */
  private credit = 0;

  constructor(
    context: SceneContext,
    protected readonly frontend: GameFrontend<G>,
    original: Playthrough<G>,
    protected readonly view: GameView<G> = frontend.createView(context.feedback),
    protected readonly layout = new ReplayView(),
  ) {
    super(context, frontend.text);
    this.#playthrough = original.copy();
    this.isPlaying = this.playthrough.length > 0;
    this.showControls();
  }

  override get playthrough(): Playthrough<G> {
    return this.#playthrough;
  }

  override get help(): GameInfo {
    return this.frontend.text.helpIn?.(this.playthrough.game) ?? this.info;
  }

  override get isMoving(): boolean {
    return this.isPlaying || this.view.isMoving;
  }

  override handle(input: Input): void {
    if (input.type === 'minimize') this.isPlaying = false;
    super.handle(input);
  }

  override tick(): void {
    this.view.tick();
    if (!this.isPlaying) return;
    const shown = this.progress;
    this.credit += this.speed;
    const commands = Math.floor(this.credit / this.view.ticksPerCommand);
    this.credit -= commands * this.view.ticksPerCommand;
    this.advance(commands);
    if (this.progress !== shown) this.invalidate();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const isSmooth = this.isPlaying ? this.speed === 1 : this.view.ticksPerCommand > 1;
    this.view.drawMoving(painter, this.playthrough.game, isSmooth ? blend : 1);
  }

  /** The controls fill the footer, and show their own keys. */
  protected override get keyHints(): readonly KeyHint[] {
    return [];
  }

  /** Short, because a game may use the rest of the header. */
  protected override get heading(): string {
    return 'Review';
  }

  protected drawContent(painter: Painter): void {
    this.view.drawStill(painter, this.playthrough.game);
    this.layout.draw(painter, this.progress);
  }

  /** The player has moved the replay, or set it going. */
  protected onControl?(): void;

  protected get progress(): string {
    const { position, length } = this.playthrough;
    if (this.view.ticksPerCommand > 1) return `${position} of ${length}`;
    return `${clockTime(position)} / ${clockTime(length)}`;
  }

  /** `flags` mark the timeline. `main` is what Enter presses. */
  protected showControls(
    flags?: () => readonly number[],
    more: readonly Button[] = [],
    main?: Button,
  ): void {
    const { layout } = this;
    const { length } = this.playthrough;
    const step = Math.ceil(ReplayScene.STEP_TICKS / this.view.ticksPerCommand);
    const stepBy = (commands: number) => (): void => {
      this.onControl?.();
      this.isPlaying = false;
      if (commands > 0) this.advance(commands);
      else this.seek(this.playthrough.position + commands);
    };
    const toggle = new Button(layout.toggle, {
      face: () => (this.isPlaying ? ICON.pause : ICON.play),
      shortcut: 'pause',
      isPrimary: !main,
      onPress: () => this.togglePlaying(),
    });
    const widgets = [
      toggle,
      new Button(layout.stepBack, {
        face: ICON.stepBack,
        shortcut: 'undo',
        onPress: stepBy(-step),
      }),
      new Button(layout.stepOn, {
        face: ICON.stepOn,
        shortcut: 'redo',
        onPress: stepBy(step),
      }),
      new Slider(layout.timeline, {
        max: length,
        flags,
        step: step > 1 ? Math.ceil(length / ReplayScene.SEEK_STEPS) : 1,
        value: {
          get: () => this.playthrough.position,
          set: (position) => this.seek(position),
        },
      }),
      ...(layout.speed
        ? [
            new Choice(layout.speed, {
              caption: '',
              values: ReplayScene.SPEEDS,
              name: (speed) => `${speed}×`,
              value: { get: () => this.speed, set: (speed) => (this.speed = speed) },
            }),
          ]
        : []),
    ];
    this.show([...widgets, ...more], widgets[3], main ?? toggle);
  }

  private togglePlaying(): void {
    this.onControl?.();
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.playthrough.position === this.playthrough.length) this.seek(0);
  }

  private advance(commands: number): void {
    const { playthrough } = this;
    const end = Math.min(playthrough.length, playthrough.position + commands);
    while (playthrough.position < end) {
      if (this.view.react(playthrough.advance(), playthrough.game)) this.invalidate();
    }
    if (playthrough.position < playthrough.length) return;
    this.isPlaying = false;
    this.invalidate();
  }

  protected seek(position: number): void {
    this.onControl?.();
    this.view.reset();
    this.credit = 0;
    this.playthrough.seek(position);
    this.invalidate();
  }
}
