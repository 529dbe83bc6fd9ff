import type { CommandOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleRules.ts';
import type { Review } from '../../model/puzzle/Review.ts';
import { ICON } from '../../view/icons.ts';
import type { Painter } from '../../view/Painter.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import { PuzzlePanel } from '../../view/puzzle/PuzzlePanel.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import { CONTROL_HEIGHT, REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import { Slider } from '../../view/widgets/Slider.ts';
import type { SceneContext } from '../SceneContext.ts';
import { Scene } from '../Scene.ts';
import type { PuzzleUi } from '../GameUi.ts';

/** Steps through a finished game with the solver's opinion of each move, and plays on from any of them. */
export class ReviewScene<G extends PuzzleGame> extends Scene {
  private readonly view: PuzzleView<G>;

  constructor(
    context: SceneContext,
    private readonly ui: PuzzleUi<G>,
    readonly playthrough: Playthrough<G>,
    private readonly review: Review<CommandOf<G>>,
    playOn: (position: number) => void,
  ) {
    super(context, ui.text, 'Review');
    this.view = ui.createView(context);
    playthrough.seek(review.mistakes[0] ?? 0);
    const { toolbar } = REGION;
    const goTo = (position: number): void => playthrough.seek(position);
    const stepper = (step: -1 | 1): Button =>
      new Button(toolbar.part(step < 0 ? 0 : toolbar.width - 64, 0, 64, CONTROL_HEIGHT), {
        face: step < 0 ? ICON.stepBack : ICON.stepOn,
        shortcut: step < 0 ? 'undo' : 'redo',
        isEnabled: () =>
          playthrough.position + step >= 0 && playthrough.position + step <= playthrough.length,
        onPress: () => goTo(playthrough.position + step),
      });
    const timeline = new Slider(
      toolbar.part(64 + SPACE.s, 0, toolbar.width - 128 - SPACE.m, CONTROL_HEIGHT),
      {
        max: playthrough.length,
        flags: review.mistakes,
        value: { get: () => playthrough.position, set: goTo },
      },
    );
    const resume = new Button(SidePanel.buttonRow(0), {
      face: 'Play from here',
      showsEnter: true,
      isPrimary: true,
      isEnabled: () => !playthrough.isOver,
      onPress: () => {
        context.back();
        playOn(playthrough.position);
      },
    });
    this.show([stepper(-1), timeline, stepper(1), resume], timeline, resume);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [
      [['left', 'right'], 'Step through the game'],
      [['confirm'], 'Play from here'],
      [['back'], 'Back to the result'],
    ];
  }

  protected drawContent(painter: Painter): void {
    const { game, position } = this.playthrough;
    const move = this.review.moves[position];
    this.view.drawStill(painter, game);
    this.view.drawMoving(painter, game, 1);
    new PuzzlePanel(painter, this.ui.text, this.playthrough).drawReview(this.review);
    if (!move) return;
    if (move.advice.verdict === 'win' && move.judgement !== 'best')
      this.view.drawMark(painter, game, move.advice.move, Mark.BEST);
    this.view.drawMark(painter, game, move.played, PuzzlePanel.markFor(move.judgement));
  }
}
