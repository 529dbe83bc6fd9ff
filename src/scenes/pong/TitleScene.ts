import type { Input } from '../../input/Input.ts';
import type { Choices } from '../../model/Options.ts';
import type { Point } from '../../model/Point.ts';
import type { Side } from '../../model/pong/Court.ts';
import { Exhibition } from '../../model/pong/exhibition/Exhibition.ts';
import { ticksIn } from '../../model/time.ts';
import { menuButton, type MenuRow } from '../../view/menus/menuButton.ts';
import type { Painter } from '../../view/Painter.ts';
import { TitleView } from '../../view/pong/TitleView.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { describeSave } from '../menus/describeSave.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import { go, play, resume } from '../navigation.ts';
import { OptionsScene } from '../OptionsScene.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { DrillScene } from './DrillScene.ts';

/** A line of the menu, and what it does. */
type Entry = MenuRow & { readonly onPress: () => void };

/** Pong's first page, and the page for playing with a friend. Enter starts a match at once. */
export class TitleScene extends Scene {
  /** With no input for this long, the rivals stop at the next point. */
  private static readonly IDLE_TICKS = ticksIn(60);

  private layout = new TitleView(0);
  private exhibition = new Exhibition();
  private idleTicks = 0;
  private choices: Choices = {};

  /** Choices that came from `flags` hold for one run only. */
  constructor(
    context: SceneContext,
    private readonly frontend: GameFrontend,
    private readonly flags?: Choices,
    private readonly isForFriends = false,
  ) {
    super(context, frontend.text);
  }

  override get isMoving(): boolean {
    const { feedback, window } = this.context;
    const isResting = this.idleTicks > TitleScene.IDLE_TICKS && this.exhibition.match.countdown > 0;
    return window.isAttended && !feedback.isMotionReduced && !isResting;
  }

  override enter(pointer: Point | undefined): void {
    const { context, frontend } = this;
    this.choices = OptionsScene.choicesOf(context, frontend, this.flags);
    this.idleTicks = 0;
    const entries = this.isForFriends ? this.waysToShare() : this.waysToPlay();
    const layout = (this.layout = new TitleView(entries.length));
    const rows = entries.map((entry, index) =>
      menuButton(layout.menuRow(index), entry, this.info.accent, entry.onPress),
    );
    const settings = new Button(layout.settings, {
      face: 'Settings',
      isOffArrows: true,
      onPress: () => context.scenes.push(new SettingsScene(context)),
    });
    this.show([...rows, settings], rows[0], rows[0]);
    super.enter(pointer);
  }

  override handle(input: Input): void {
    this.idleTicks = 0;
    super.handle(input);
  }

  override tick(): void {
    if (!this.isMoving) return;
    this.idleTicks++;
    this.exhibition.step();
    if (!this.exhibition.match.winner) return;
    this.exhibition = new Exhibition(this.exhibition.number + 1);
    this.invalidate();
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.layout.drawMoving(painter, this.exhibition, this.isMoving ? blend : 1);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  /** The title is on the card. */
  protected override get heading(): string {
    return this.isForFriends ? 'With a friend' : '';
  }

  protected drawContent(painter: Painter): void {
    this.layout.drawStill(painter, this.info, this.exhibition);
  }

  private waysToPlay(): Entry[] {
    const { context, frontend, flags, choices } = this;
    const [save] = context.storage.unfinished(frontend.rules.name);
    const push = (create: () => Scene) => (): void => context.scenes.push(create());
    const onward: Entry[] = save
      ? [
          {
            icon: 'stepOn',
            label: 'Continue',
            detail: describeSave(this.frontend, save),
            onPress: () => resume(this.context, this.frontend, save, () => this.enter(undefined)),
          },
        ]
      : [];
    return [
      this.match(
        'Play',
        `${choices.players === 2 ? 'Two players' : 'Against the computer'}, first to ${String(choices.points)}`,
        choices,
      ),
      ...this.offers().slice(0, 1),
      context.network
        ? {
            icon: 'signal',
            label: 'With a friend',
            detail: 'On this machine, or on two',
            onPress: push(() => new TitleScene(context, frontend, flags, true)),
          }
        : this.matchForTwo('With a friend'),
      {
        icon: 'sliders',
        label: 'Options',
        detail: 'Difficulty, spin, power-ups, the smash and more',
        onPress: push(() => new OptionsScene(context, frontend, flags)),
      },
      {
        icon: 'flame',
        label: 'Learn the smash',
        detail: 'A drill of under a minute',
        onPress: push(() => new DrillScene(context, this.info, choices.side as Side)),
      },
      ...onward,
    ];
  }

  private waysToShare(): Entry[] {
    return [this.matchForTwo('On this machine'), ...this.offers().slice(1)];
  }

  private matchForTwo(label: string): Entry {
    return this.match(label, 'One keyboard or screen, or a pad each', {
      ...this.choices,
      players: 2,
    });
  }

  private match(label: string, detail: string, choices: Choices): Entry {
    return {
      icon: 'play',
      label,
      detail,
      onPress: () => play(this.context, this.frontend, choices),
    };
  }

  /** The tour, and then those for two machines. */
  private offers(): Entry[] {
    return this.context.starter.offers(this.frontend.rules).map((offer) => ({
      ...this.frontend.text.words.offer(offer),
      onPress: () => go(this.context, this.frontend, { ...offer, flags: this.flags }),
    }));
  }
}
