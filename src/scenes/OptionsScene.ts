import type { Job } from '../model/Job.ts';
import type { Point } from '../model/Point.ts';
import type { Rect } from '../model/Rect.ts';
import { SPACE } from '../view/theme.ts';
import { Button } from '../view/widgets/Button.ts';
import type { Widget } from '../view/widgets/Widget.ts';
import { openSave, type Cabinet } from './Cabinet.ts';
import { Draft } from './Draft.ts';
import type { SceneContext, Screen } from './SceneContext.ts';
import { Scene } from './Scene.ts';

export interface OptionsSource<Options> {
  readonly options: Options;
  /** Left out when the options came from flags, which hold for one run only. */
  readonly remember?: (options: Options) => void;
}

export interface OptionsForm {
  readonly fields: readonly Widget[];
  readonly startLabel: string;
  /** Where the start button goes, with Continue beside it if there is a game to continue. */
  readonly buttons: Rect;
  /** By default the start button has the focus. */
  readonly focused?: Widget;
}

/** A screen that chooses a game's options and starts it, or continues its latest save. */
export abstract class OptionsScene<Options extends object> extends Scene {
  protected readonly draft: Draft<Options>;

  constructor(
    context: SceneContext,
    private readonly cabinet: Cabinet,
    private readonly source: OptionsSource<Options>,
  ) {
    super(context, cabinet.identity);
    this.draft = new Draft(source.options);
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.arrange();
  }

  protected abstract createForm(): OptionsForm;

  /** The screen of a new game, or nothing if the options cannot be used as they stand. */
  protected abstract begin(options: Options): Job<Screen | undefined>;

  private arrange(): void {
    const { fields, startLabel, buttons, focused } = this.createForm();
    const [save] = this.context.storage.saves.list(this.cabinet.rules.name);
    const start = new Button(save ? buttons.column(0, 2, SPACE.m) : buttons, {
      face: startLabel,
      showsEnter: true,
      isPrimary: true,
      tip: this.identity.blurb,
      onPress: () => this.context.work(this.start()),
    });
    const resume =
      save &&
      new Button(buttons.column(1, 2, SPACE.m), {
        face: 'Continue',
        tip: `Unfinished: ${this.cabinet.describe(save.playthrough.setup, save.playthrough.position)}.`,
        onPress: () => this.context.work(this.open(openSave(this.context, this.cabinet, save))),
      });
    this.show([...fields, start, ...(resume ? [resume] : [])], focused ?? start, start);
  }

  private *start(): Job<void> {
    const screen = yield* this.begin(this.draft.current);
    if (!screen) return;
    this.source.remember?.(this.draft.current);
    this.goTo(screen);
  }

  private *open(opening: Job<Screen | undefined>): Job<void> {
    const screen = yield* opening;
    if (screen) this.goTo(screen);
    else this.arrange();
  }

  /** Escape in the game leads to the launcher if there is one below, and otherwise back here. */
  private goTo(screen: Screen): void {
    if (this.context.canGoBack) this.context.replace(screen);
    else this.context.push(screen);
  }
}
