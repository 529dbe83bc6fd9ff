import type { Point } from '../../model/Point.ts';
import { Tour } from '../../model/pong/Tour.ts';
import type { Painter } from '../../view/Painter.ts';
import { TourView } from '../../view/pong/TourView.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** Chooses a rival. Each win opens the next. */
export class TourScene extends Scene {
  private view: TourView | undefined;

  constructor(
    context: SceneContext,
    private readonly frontend: GameFrontend,
  ) {
    super(context, frontend.text, 'Tour');
  }

  override enter(pointer: Point | undefined): void {
    const { context, frontend } = this;
    const starter = new GameStarter(context, frontend);
    const tour = new Tour(starter.progress.results);
    const view = (this.view = new TourView(tour));
    const tiles = (frontend.rules.presets?.all ?? []).map(
      (choices, index) =>
        new PictureButton(view.tileOf(index + 1), {
          isEnabled: () => tour.isOpen(index + 1),
          draw: (painter, tile) => view.drawTile(painter, tile, index + 1),
          onPress: () => starter.go({ deal: () => starter.deal(choices) }),
        }),
    );
    this.show(tiles, tiles[(tour.next ?? 1) - 1]);
    super.enter(pointer);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    this.view?.drawTotal(painter);
  }
}
