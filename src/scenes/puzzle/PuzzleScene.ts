import type { Input } from '../../input/Input.ts';
import type { CommandOf, EventOf, RefusalOf } from '../../model/Game.ts';
import type { History } from '../../model/History.ts';
import type { Job } from '../../model/Job.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import type { Par, PuzzleGame } from '../../model/puzzle/PuzzleRules.ts';
import { Review } from '../../model/puzzle/Review.ts';
import type { Painter } from '../../view/Painter.ts';
import { BoardWidget } from '../../view/puzzle/BoardWidget.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import { PuzzleButtons } from '../../view/puzzle/PuzzleButtons.ts';
import { PuzzlePanel, type Remarks } from '../../view/puzzle/PuzzlePanel.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { BoardControls, PuzzleUi } from '../GameUi.ts';
import { ReplayScene } from '../ReplayScene.ts';
import { Scene } from '../Scene.ts';
import type { SceneContext } from '../SceneContext.ts';
import { ReviewScene } from './ReviewScene.ts';

/** A board game being played: moves, hints, undo and the result. Every board game uses it unchanged. */
export class PuzzleScene<G extends PuzzleGame> extends Scene {
  private readonly view: PuzzleView<G>;
  private readonly controls: BoardControls<G>;
  private readonly board: BoardWidget<G>;
  private readonly buttons: PuzzleButtons;
  private remarks: Remarks<G> = {};

  constructor(
    context: SceneContext,
    private readonly ui: PuzzleUi<G>,
    private readonly history: History<G>,
  ) {
    super(context, ui.text);
    this.view = ui.createView(context);
    this.controls = ui.createControls();
    this.board = new BoardWidget(
      this.view,
      () => this.game,
      (cell) => context.run(this.play(this.controls.click(this.game, cell))),
    );
    this.buttons = this.createButtons();
    context.storage.records.shareHelp(this.playthrough);
    this.remark({});
  }

  get playthrough(): Playthrough<G> {
    return this.history.current;
  }

  override get isMoving(): boolean {
    return this.view.isMoving;
  }

  override leave(): void {
    this.context.storage.leave(this.playthrough);
  }

  override handle(input: Input): void {
    const isForBoard = input.type === 'action' && this.form.focused === this.board;
    const moves = isForBoard ? this.controls.press(this.game, input) : undefined;
    if (moves) this.context.run(this.play(moves));
    else super.handle(input);
  }

  override tick(): void {
    this.view.tick();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { hint } = this.remarks;
    this.view.drawMoving(painter, this.game, blend);
    this.board.drawPointers(painter, this.controls.cursor?.(this.game));
    if (hint?.verdict === 'win') this.view.drawMark(painter, this.game, hint.move, Mark.BEST);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [...(this.playthrough.isOver ? [] : this.ui.text.playKeys), [['next'], 'Next control']];
  }

  protected drawContent(painter: Painter): void {
    const { ui, game, par } = this;
    this.view.drawStill(painter, game);
    new PuzzlePanel(painter, ui.text, this.playthrough).drawPlay(
      par,
      ui.rules.stars(game, par),
      this.remarks,
    );
  }

  private get game(): G {
    return this.playthrough.game;
  }

  private get par(): Par {
    return this.ui.rules.par(this.playthrough.memo);
  }

  /** A daily board or a board file was asked for by name, so Reset brings the same one back. */
  private get isBoardFixed(): boolean {
    return ['daily', 'file'].includes(this.playthrough.setup.deal);
  }

  private createButtons(): PuzzleButtons {
    const { context, history, ui } = this;
    const canUndo = (): boolean => this.playthrough.position > 0;
    const canRedo = (): boolean => this.playthrough.position < this.playthrough.length;
    const deal = (): void => context.run(this.deal());
    const retry = (): void => this.begin(this.playthrough.restarted());
    return new PuzzleButtons({
      undo: {
        onPress: () => (canUndo() ? this.goBackTo(this.playthrough.position - 1) : this.turn(-1)),
        isEnabled: () => canUndo() || history.neighbour(-1) !== undefined,
        canRepeat: canUndo,
      },
      redo: {
        onPress: () => (canRedo() ? this.redo() : this.turn(1)),
        isEnabled: () => canRedo() || history.neighbour(1) !== undefined,
        canRepeat: canRedo,
      },
      hint: { onPress: () => context.run(this.hint()), isEnabled: () => !this.playthrough.isOver },
      reset: {
        face: () => (this.isBoardFixed ? 'Reset' : ui.text.resetLabel),
        onPress: () => (this.isBoardFixed ? retry() : deal()),
      },
      quit: { onPress: () => context.quit() },
      next: { onPress: deal },
      retry: { onPress: retry },
      review: { onPress: () => this.review() },
      watch: { onPress: () => context.push(new ReplayScene(context, ui, this.playthrough)) },
      rewind: { onPress: () => this.goBackTo(this.remarks.lastWinnable ?? 0) },
      playOn: { onPress: () => this.remark({}) },
    });
  }

  private *play(moves: readonly CommandOf<G>[] | RefusalOf<G>): Job<void> {
    const { playthrough } = this;
    this.invalidate();
    if (typeof moves === 'string') this.refuse(moves);
    for (const move of typeof moves === 'string' ? [] : moves) {
      yield* playthrough.game.prepare?.(move) ?? [];
      const answer = playthrough.play(move);
      if (typeof answer === 'string') {
        this.refuse(answer);
        return;
      }
      this.history.forgetLater();
      if (playthrough.isOver) this.context.storage.finish(playthrough);
      this.changed(answer);
    }
  }

  private refuse(refusal: RefusalOf<G>): void {
    this.remarks = { ...this.remarks, refusal };
    this.context.play('refusal');
  }

  private redo(): void {
    this.changed(this.playthrough.advance());
    // That ending was counted when it was first reached.
    if (this.playthrough.isOver) this.context.storage.saves.retire(this.playthrough);
  }

  private goBackTo(position: number): void {
    this.playthrough.markAssisted();
    this.playthrough.seek(position);
    this.changed([]);
  }

  private turn(step: -1 | 1): void {
    this.history.turn(step);
    this.changed([]);
  }

  private *deal(): Job<void> {
    const { rules } = this.ui;
    const setup = yield* rules.deal(
      rules.choicesLike(this.playthrough.setup),
      this.context.takeSeed(),
    );
    const next = new Playthrough(rules, setup);
    yield* rules.prepare(setup, next.memo);
    this.begin(next);
  }

  private begin(next: Playthrough<G>): void {
    const left = this.playthrough;
    this.context.storage.leave(left);
    this.history.add(next);
    this.changed([]);
    this.remark({ hasJustLeftAGame: !left.isOver && left.length > 0 });
  }

  private *hint(): Job<void> {
    const { playthrough, ui } = this;
    playthrough.markAssisted();
    const hint = yield* ui.rules.advise(playthrough.game);
    if (hint.verdict === 'win') this.controls.suggest?.(hint.move);
    const lastWinnable =
      hint.verdict === 'win' ? undefined : yield* Review.lastWinnable(ui.rules, playthrough);
    this.changed([]);
    this.remark({ hint, lastWinnable });
    this.context.play('hint');
  }

  /** It changes nothing about this game. But it shows the answer, which helps the next try. */
  private review(): void {
    const { context, ui, playthrough, game } = this;
    if (game.outcome === 'lost' || ui.rules.stars(game, this.par) < 3)
      context.storage.records.noteHelp(playthrough);
    context.run(Review.of(ui.rules, playthrough), (review) =>
      context.push(
        new ReviewScene(context, ui, playthrough.copy(), review, (position) =>
          this.goBackTo(position),
        ),
      ),
    );
  }

  private changed(events: readonly EventOf<G>[]): void {
    this.view.react(events, this.game);
    this.context.storage.keep(this.history);
    this.remark({});
  }

  private remark(remarks: Remarks<G>): void {
    const { toolbar, result, rewind, playOn } = this.buttons;
    const isHopeless = remarks.hint !== undefined && remarks.hint.verdict !== 'win';
    const offer = remarks.lastWinnable === undefined ? [playOn] : [rewind, playOn];
    const message = this.playthrough.isOver ? result : isHopeless ? offer : [];
    this.remarks = remarks;
    this.show([this.board, ...message, ...toolbar], message[0] ?? this.board);
  }
}
