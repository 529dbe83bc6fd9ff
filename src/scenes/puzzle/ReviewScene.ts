import type { CommandOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Review } from '../../model/puzzle/Review.ts';
import { Solver } from '../../model/puzzle/Solver.ts';
import type { Painter } from '../../view/Painter.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { ReviewPanel } from '../../view/puzzle/ReviewPanel.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import { Button } from '../../view/widgets/Button.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { ReplayScene } from '../ReplayScene.ts';
import type { SceneContext } from '../Scene.ts';
import { LessonPlayer } from './LessonPlayer.ts';

/** A board game's replay. With a `review`, it opens at the move that cost most, and shows why each mistake was one. */
export class ReviewScene<G extends PuzzleGame> extends ReplayScene<G> {
  declare protected readonly view: PuzzleView<G>;
  private lesson: LessonPlayer<G> | undefined;

  /** `playOn` is told the move that the player wants to play on from. */
  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    original: Playthrough<G>,
    private readonly review?: Review<CommandOf<G>>,
    playOn?: (position: number) => void,
  ) {
    super(context, frontend, original);
    const explain = new Button(SidePanel.button(0, 2), {
      face: 'Show me why',
      shortcut: 'hint',
      isEnabled: () => this.isMistake,
      onPress: () => this.explain(),
    });
    const resume = new Button(SidePanel.button(1, 2), {
      face: 'Play from here',
      showsEnter: true,
      isPrimary: true,
      isEnabled: () => !this.playthrough.isOver,
      onPress: () => {
        context.scenes.back();
        playOn?.(this.playthrough.position);
      },
    });
    if (playOn)
      this.showControls(review?.mistakes, [
        ...(frontend.rules.solver?.lessons ? [explain] : []),
        resume,
      ]);
    if (!review) return;
    this.isPlaying = false;
    this.seek(review.turningPoint ?? 0);
    if (this.isMistake) this.explain();
  }

  override get isMoving(): boolean {
    return super.isMoving || this.lesson !== undefined;
  }

  override tick(): void {
    super.tick();
    if (this.lesson?.tick()) this.invalidate();
    if (!this.lesson?.shows) this.lesson = undefined;
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { view, lesson } = this;
    const { game, position } = this.playthrough;
    const moves = this.review?.moves.slice(position) ?? [];
    const [move] = moves;
    if (lesson) view.drawMoving(painter, lesson.game, blend);
    else super.drawMoving(painter, blend);
    if (lesson?.move !== undefined)
      view.drawMark?.(
        painter,
        lesson.game,
        lesson.move,
        lesson.shows === 'win' ? Mark.BEST : Mark.PLAYED,
      );
    if (lesson || !move || this.isPlaying) return;
    if (move.advice.verdict === 'win' && move.judgement !== 'best') {
      view.drawLines?.(
        painter,
        game,
        moves.map(({ played }) => played),
        move.advice.line ?? [],
      );
      view.drawMark?.(painter, game, move.advice.move, Mark.BEST);
    }
    view.drawMark?.(painter, game, move.played, ReviewPanel.markFor(move.judgement));
    if (move.reason) view.drawReason(painter, game, move.reason);
  }

  protected override drawContent(painter: Painter): void {
    const { playthrough, frontend, lesson } = this;
    const { setup, memo } = playthrough;
    const category = frontend.rules.modeOf(setup).categoryOf(setup);
    this.view.drawStill(painter, lesson?.game ?? playthrough.game, Solver.parIn(memo));
    this.layout.draw(painter, this.progress);
    new ReviewPanel(painter, frontend.text).draw(
      category.mode.title(category),
      playthrough,
      this.review,
      this.isPlaying ? 'game' : lesson?.shows,
    );
  }

  protected override onControl(): void {
    this.lesson = undefined;
  }

  private get isMistake(): boolean {
    return this.review?.mistakes.includes(this.playthrough.position) ?? false;
  }

  private explain(): void {
    const { playthrough, frontend } = this;
    const { game, setup, position } = playthrough;
    const lessons = frontend.rules.solver?.lessons?.(game, playthrough.commandAt(position));
    if (!lessons) return;
    this.isPlaying = false;
    this.context.jobs.add(lessons, (found) => {
      this.lesson = new LessonPlayer(frontend.rules.start(setup), this.view, found);
      this.invalidate();
    });
  }
}
