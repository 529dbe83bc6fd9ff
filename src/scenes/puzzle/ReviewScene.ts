import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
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

/** What makes a replay the review of the player's own game. */
export interface OwnGame<G extends PuzzleGame> {
  /** For a game with a solver. It is yet to be filled. */
  readonly review: Review<G> | undefined;
  /** Better play than the player's has been found, and can be seen. */
  seeAnswer(): void;
  playOn(position: number): void;
}

/** A board game's replay. A review fills in its marks as they are found, and then goes to the move that cost most. */
export class ReviewScene<G extends PuzzleGame> extends ReplayScene<G> {
  declare protected readonly view: PuzzleView<G>;
  private readonly review: Review<G> | undefined;
  private lesson: LessonPlayer<G> | undefined;
  private shownMoves: unknown;
  /** Until the player moves it, it may move by itself. */
  private isSteered = false;

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    original: Playthrough<G>,
    private readonly own?: OwnGame<G>,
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
        own?.playOn(this.playthrough.position);
      },
    });
    this.view.isSolved = (game) => frontend.rules.judge(game as G, original.memo).won;
    this.review = own?.review;
    if (own)
      this.showControls(
        () => this.review?.mistakes ?? [],
        [...(frontend.rules.solver?.lessons ? [explain] : []), resume],
      );
    if (this.review) this.isPlaying = false;
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    if (!this.review || this.shownMoves) return;
    this.shownMoves = this.review.moves;
    this.jobs.start(
      'study',
      this.fill(this.review),
      () => this.isMistake && !this.isSteered && this.explain(),
    );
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
    const move = this.review?.moves[position];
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
        this.playthrough.commands().slice(position),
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
    this.isSteered = true;
    this.jobs.drop('request');
  }

  private *fill(review: Review<G>): Job<void> {
    const job = review.fill();
    for (let isDone = false; !isDone; yield) {
      isDone = job.next().done === true;
      if (review.moves === this.shownMoves) continue;
      this.shownMoves = review.moves;
      if (review.moves.some((move) => move?.advice.verdict === 'win' && move.judgement !== 'best'))
        this.own?.seeAnswer();
      if (!this.isSteered && review.unjudged === 0) this.playthrough.seek(review.turningPoint ?? 0);
      this.invalidate();
    }
  }

  private get isMistake(): boolean {
    return this.review?.mistakes.includes(this.playthrough.position) ?? false;
  }

  private explain(): void {
    const { playthrough, frontend } = this;
    const { game, setup, position } = playthrough;
    const copy = frontend.rules.start(setup);
    copy.restore(game.save());
    const lessons = frontend.rules.solver?.lessons?.(copy, playthrough.commandAt(position));
    if (!lessons) return;
    this.isPlaying = false;
    this.context.request(lessons, (found) => {
      this.lesson = new LessonPlayer(frontend.rules.start(setup), this.view, found);
      this.invalidate();
    });
  }
}
