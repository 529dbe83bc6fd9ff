import type { CommandOf } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Review } from '../../model/puzzle/solve/Review.ts';
import { Solver, type Win } from '../../model/puzzle/solve/Solver.ts';
import { ReplayView } from '../../view/menus/ReplayView.ts';
import type { Painter } from '../../view/Painter.ts';
import { PLAY } from '../../view/puzzle/layout.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { ReviewPanel } from '../../view/puzzle/ReviewPanel.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import type { GameInfo } from '../../view/text/GameText.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { ReplayScene } from '../ReplayScene.ts';
import type { SceneContext } from '../Scene.ts';
import { LessonPlayer } from './LessonPlayer.ts';

/** What makes a replay the review of the player's own game. */
export interface OwnGame<G extends PuzzleGame> {
  /** For a game with a solver. It is yet to be filled. */
  readonly review: Review<G> | undefined;
  takeHint(): void;
  playOn(position: number): void;
}

/**
 * A board game's replay. A review fills in its marks as they are found, and then goes to the move that went wrong. It
 * shows better play only when it is asked to, since that is a hint.
 */
export class ReviewScene<G extends PuzzleGame> extends ReplayScene<G> {
  declare protected readonly view: PuzzleView<G>;
  private readonly review: Review<G> | undefined;
  private isRevealed = false;
  private lesson: LessonPlayer<G> | undefined;
  private shownMoves: unknown;
  /** Until the player moves it, it may move by itself. */
  private isSteered = false;

  constructor(
    context: SceneContext,
    protected override readonly frontend: PuzzleFrontend<G>,
    original: Playthrough<G>,
    private readonly own?: OwnGame<G>,
  ) {
    super(context, frontend, original, undefined, new ReplayView(PLAY.toolbar, false));
    this.review = own?.review;
    const reveal: ButtonOptions = {
      face: 'Better play',
      note: 'a hint',
      shortcut: 'hint',
      isEnabled: () => this.better !== undefined,
      onPress: () => this.reveal(),
    };
    const resume: ButtonOptions = {
      face: 'Play from here',
      showsEnter: true,
      isPrimary: true,
      isEnabled: () => !this.playthrough.isOver,
      onPress: () => {
        context.scenes.back();
        own?.playOn(this.playthrough.position);
      },
    };
    const back: ButtonOptions = {
      face: () => this.backLabel,
      shortcut: 'back',
      onPress: () => this.goBack(),
    };
    const buttons = [...(own ? [resume] : []), ...(this.review ? [reveal] : []), back].map(
      (options, index, { length }) => new Button(SidePanel.button(index, length), options),
    );
    this.showControls(() => this.review?.mistakes ?? [], buttons, own && buttons[0]);
    this.view.isSolved = (game) => frontend.rules.judge(game as G, original.memo).won;
    if (this.review) this.isPlaying = false;
  }

  override get isMoving(): boolean {
    return super.isMoving || this.lesson?.isPlaying === true;
  }

  override get help(): GameInfo {
    const keys: KeyHint[] = [
      [['left', 'right'], 'Step through the game'],
      [['pause'], 'Play it, or stop'],
      ...(this.review ? [[['hint'], 'Better play'] as const] : []),
    ];
    return { ...this.frontend.text.about(this.playthrough.setup.board), keys };
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    if (!this.review || this.shownMoves) return;
    this.shownMoves = this.review.moves;
    this.jobs.start('study', this.fill(this.review));
  }

  override tick(): void {
    super.tick();
    if (!this.lesson?.tick()) return;
    if (!this.lesson.isPlaying) this.lesson = undefined;
    this.invalidate();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { view, lesson, better, playthrough } = this;
    const { game, position } = playthrough;
    const move = this.review?.moves[position];
    if (lesson) view.drawMoving(painter, lesson.game, blend);
    else super.drawMoving(painter, blend);
    if (lesson?.move !== undefined) view.drawMark?.(painter, lesson.game, lesson.move, Mark.BEST);
    if (lesson || !move || this.isPlaying) return;
    if (better && this.isRevealed) {
      view.drawLines?.(painter, game, playthrough.commands().slice(position), better.line ?? []);
      view.drawMark?.(painter, game, better.move, Mark.BEST);
      if (move.reason) view.drawReason(painter, game, move.reason);
    }
    view.drawMark?.(painter, game, move.played, ReviewPanel.markFor(move.judgement));
  }

  protected override get isBare(): boolean {
    return true;
  }

  protected override drawContent(painter: Painter): void {
    const { playthrough, frontend, lesson, isRevealed } = this;
    const { setup, memo } = playthrough;
    const category = frontend.rules.modeOf(setup).categoryOf(setup);
    this.view.drawStill(painter, lesson?.game ?? playthrough.game, Solver.parIn(memo));
    this.layout.draw(painter, this.progress);
    new ReviewPanel(painter, frontend.text, playthrough).draw(
      frontend.text.words.titleOf(category),
      this.review,
      {
        isRevealed,
        lesson: lesson?.progress,
      },
    );
  }

  protected override onControl(): void {
    this.lesson = undefined;
    this.isRevealed = false;
    this.isSteered = true;
    this.jobs.drop('request');
  }

  /** What would have done better than the move at hand. */
  private get better(): Win<CommandOf<G>> | undefined {
    const { advice, judgement } = this.review?.moves[this.playthrough.position] ?? {};
    return advice?.verdict === 'win' && judgement !== 'best' ? advice : undefined;
  }

  private *fill(review: Review<G>): Job<void> {
    const job = review.fill();
    for (let isDone = false; !isDone; yield) {
      isDone = job.next().done === true;
      if (review.moves === this.shownMoves) continue;
      this.shownMoves = review.moves;
      if (!this.isSteered && review.unjudged === 0) this.playthrough.seek(review.turningPoint ?? 0);
      this.invalidate();
    }
  }

  private reveal(): void {
    const { rules } = this.frontend;
    const { game, setup, memo, version } = this.playthrough;
    const copy = rules.start(setup, memo, version);
    copy.restore(game.save());
    this.own?.takeHint();
    this.isRevealed = this.isSteered = true;
    this.isPlaying = false;
    this.context.feedback.play('hint');
    const lesson = rules.solver?.lesson?.(copy);
    if (!lesson) return;
    this.context.request(lesson, (found) => {
      this.lesson = found.length > 0 ? new LessonPlayer(copy, this.view, found) : undefined;
      this.invalidate();
    });
  }
}
