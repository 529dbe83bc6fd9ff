import type { Job } from '../model/Job.ts';
import type { Point } from '../model/Point.ts';
import type { GameInfo } from '../view/text/GameText.ts';
import { EmptyView } from '../view/menus/EmptyView.ts';
import type { Painter } from '../view/Painter.ts';
import type { KeyHint } from '../view/widgets/KeyCaps.ts';
import { Scene, type SceneContext } from './Scene.ts';

/** Stands in for the first screen while its board is dealt, so that the window answers meanwhile. */
export class OpeningScene extends Scene {
  /** A start that takes no longer than this goes straight to its board. */
  private static readonly PATIENCE_MS = 250;

  private constructor(
    context: SceneContext,
    info: GameInfo,
    private readonly opening: Job<Scene>,
  ) {
    super(context, info);
    this.show([]);
  }

  /** The scene that the job gives, or else one that waits for it. */
  static of(context: SceneContext, info: GameInfo, opening: Job<Scene>): Scene {
    const end = context.clock.now() + OpeningScene.PATIENCE_MS;
    while (context.clock.now() < end) {
      const step = opening.next();
      if (step.done) return step.value;
    }
    return new OpeningScene(context, info, opening);
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    if (!this.jobs.isBusy)
      this.jobs.start('study', this.opening, (scene) => this.context.scenes.replace(scene));
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [];
  }

  protected drawContent(painter: Painter): void {
    new EmptyView(0).draw(painter, 'Getting the board ready…', this.info.blurb);
  }
}
