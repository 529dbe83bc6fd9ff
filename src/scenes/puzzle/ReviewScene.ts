import type { CommandOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Review } from '../../model/puzzle/Review.ts';
import { Solver } from '../../model/puzzle/Solver.ts';
import { ICON } from '../../view/icons.ts';
import type { Painter } from '../../view/Painter.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { ReviewPanel } from '../../view/puzzle/ReviewPanel.ts';
import { Button } from '../../view/widgets/Button.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import { Slider } from '../../view/widgets/Slider.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { LessonPlayer } from './LessonPlayer.ts';

/** Steps through a finished game, shows why each mistake was one, and plays on from any move. */
export class ReviewScene<G extends PuzzleGame> extends Scene {
  private readonly view: PuzzleView<G>;
  readonly #playthrough: Playthrough<G>;
  private lesson: LessonPlayer<G> | undefined;

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    playthrough: Playthrough<G>,
    private readonly review: Review<CommandOf<G>>,
    playOn: (position: number) => void,
  ) {
    super(context, frontend.text, 'Review');
    this.#playthrough = playthrough;
    this.view = frontend.createView(context.feedback);
    const stepper = (step: -1 | 1): Button =>
      new Button(ReviewPanel.stepper(step), {
        face: step < 0 ? ICON.stepBack : ICON.stepOn,
        shortcut: step < 0 ? 'undo' : 'redo',
        isEnabled: () =>
          playthrough.position + step >= 0 && playthrough.position + step <= playthrough.length,
        onPress: () => this.goTo(playthrough.position + step),
      });
    const timeline = new Slider(ReviewPanel.TIMELINE, {
      max: playthrough.length,
      flags: review.mistakes,
      value: { get: () => playthrough.position, set: (position) => this.goTo(position) },
    });
    const explain = new Button(ReviewPanel.buttonRow(1), {
      face: 'Show me why',
      shortcut: 'hint',
      isEnabled: () => this.isMistake,
      onPress: () => this.explain(),
    });
    const resume = new Button(ReviewPanel.buttonRow(0), {
      face: 'Play from here',
      showsEnter: true,
      isPrimary: true,
      isEnabled: () => !playthrough.isOver,
      onPress: () => {
        context.scenes.back();
        playOn(playthrough.position);
      },
    });
    this.show(
      [
        stepper(-1),
        timeline,
        stepper(1),
        ...(frontend.rules.solver?.lessons ? [explain] : []),
        resume,
      ],
      timeline,
      resume,
    );
    this.goTo(review.turningPoint ?? 0);
    if (this.isMistake) this.explain();
  }

  override get playthrough(): Playthrough<G> {
    return this.#playthrough;
  }

  override get isMoving(): boolean {
    return this.lesson !== undefined;
  }

  override tick(): void {
    this.view.tick();
    if (this.lesson?.tick()) this.invalidate();
    if (!this.lesson?.shows) this.lesson = undefined;
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { view, lesson } = this;
    const { game, position } = this.playthrough;
    const move = this.review.moves[position];
    view.drawMoving(painter, lesson?.game ?? game, blend);
    if (lesson?.move !== undefined)
      view.drawMark(
        painter,
        lesson.game,
        lesson.move,
        lesson.shows === 'win' ? Mark.BEST : Mark.PLAYED,
      );
    if (lesson || !move) return;
    if (move.advice.verdict === 'win' && move.judgement !== 'best') {
      const rest = this.review.moves.slice(position).map(({ played }) => played);
      view.drawLines?.(painter, game, rest, move.advice.line ?? []);
      view.drawMark(painter, game, move.advice.move, Mark.BEST);
    }
    view.drawMark(painter, game, move.played, ReviewPanel.markFor(move.judgement));
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [
      [['left', 'right'], 'Step through the game'],
      [['confirm'], 'Play from here'],
      [['back'], 'Back to the result'],
    ];
  }

  protected drawContent(painter: Painter): void {
    const { playthrough, frontend, lesson } = this;
    this.view.drawStill(painter, lesson?.game ?? playthrough.game, Solver.parIn(playthrough.memo));
    new ReviewPanel(painter, frontend.text).draw(playthrough, this.review, lesson?.shows);
  }

  private get isMistake(): boolean {
    return this.review.mistakes.includes(this.playthrough.position);
  }

  private goTo(position: number): void {
    this.lesson = undefined;
    this.view.reset();
    this.playthrough.seek(position);
  }

  private explain(): void {
    const { playthrough, frontend } = this;
    const lessons = frontend.rules.solver?.lessons?.(
      playthrough.game,
      playthrough.commandAt(playthrough.position),
    );
    if (!lessons) return;
    this.context.jobs.add(lessons, (found) => {
      this.lesson = new LessonPlayer(frontend.rules.start(playthrough.setup), this.view, found);
      this.invalidate();
    });
  }
}
