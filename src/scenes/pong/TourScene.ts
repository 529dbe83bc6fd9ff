import type { Point } from '../../model/Point.ts';
import { Gauntlet } from '../../model/pong/modes/Gauntlet.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { RIVALS, RIVALS_A_HALF } from '../../model/pong/tour/rivals.ts';
import { Tour } from '../../model/pong/tour/Tour.ts';
import type { Painter } from '../../view/Painter.ts';
import { TourView } from '../../view/pong/tour/TourView.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { goOn, play } from '../navigation.ts';
import { Scene, type SceneContext } from '../Scene.ts';

/** Chooses a rival. Each win opens the next, the first eight open the Masters, and those the gauntlet. */
export class TourScene extends Scene {
  private view: TourView | undefined;

  constructor(
    context: SceneContext,
    private readonly frontend: GameFrontend<PongGame>,
  ) {
    super(context, frontend.text, 'Tour');
  }

  override enter(pointer: Point | undefined): void {
    const { next } = new Tour(this.context.starter.progress(this.frontend.rules).results);
    this.arrange(Tour.halfOf(next ?? RIVALS.length), false);
    super.enter(pointer);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    this.view?.drawKey(painter);
  }

  private arrange(half: number, isTurning: boolean): void {
    const { rules } = this.frontend;
    const progress = this.context.starter.progress(this.frontend.rules);
    const tour = new Tour(progress.results);
    const view = (this.view = new TourView(tour));
    const rivals = Tour.rivalsOf(half);
    const tiles = rivals.map(
      (rival) =>
        new PictureButton(view.tileOf(rival), {
          isEnabled: () => tour.isOpen(rival),
          draw: (painter, tile) => view.drawTile(painter, tile, rival),
          onPress: () => play(this.context, this.frontend, rules.presets?.all[rival - 1] ?? {}),
        }),
    );
    const halves = new Choice(view.halves, {
      caption: '',
      values: [0, 1],
      name: (one) => `${one ? 'Masters' : 'Rivals'}: ${tour.beatenIn(one)} of ${RIVALS_A_HALF}`,
      value: { get: () => half, set: (one) => this.arrange(one, true) },
    });
    const gauntlet = this.createGauntlet(view, !tour.next);
    this.show(
      [...tiles, halves, gauntlet],
      isTurning ? halves : (tiles[rivals.indexOf(tour.next ?? 0)] ?? gauntlet),
    );
  }

  /** It goes on with the run that was left, in a match or between two. */
  private createGauntlet(view: TourView, isOpen: boolean): Button {
    const { frontend } = this;
    const progress = this.context.starter.progress(this.frontend.rules);
    const mode = frontend.rules.modes.find((one) => one instanceof Gauntlet) as Gauntlet;
    const beaten = mode.beatenSoFar(progress.results);
    const describe = (): string => {
      const best = mode.bestRun(progress.history());
      const state = beaten > 0 ? `match ${beaten + 1} next` : 'one life';
      return `${state}; best run ${best.beaten} of ${RIVALS.length}${best.hadAssists ? ' with assists' : ''}`;
    };
    return new Button(view.gauntlet, {
      face: 'Gauntlet',
      note: isOpen ? describe() : 'opens after the Masters',
      isEnabled: () => isOpen,
      onPress: () => goOn(this.context, this.frontend, mode, mode.goOn(progress)),
    });
  }
}
