import type { Input } from '../../input/Input.ts';
import type { BoardTrail } from '../../model/BoardTrail.ts';
import type { CommandOf, EventOf, RefusalOf } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import { range } from '../../model/numbers.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { Solver } from '../../model/puzzle/Solver.ts';
import type { Painter } from '../../view/Painter.ts';
import { BoardWidget } from '../../view/puzzle/BoardWidget.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import { PuzzleButtons } from '../../view/puzzle/PuzzleButtons.ts';
import { PuzzlePanel, type Messages } from '../../view/puzzle/PuzzlePanel.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { WinBanner } from '../../view/puzzle/WinBanner.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { BoardControls, PuzzleFrontend } from '../GameFrontend.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import { ReplayScene } from '../ReplayScene.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { BoardSeries } from './BoardSeries.ts';
import { BoardTools } from './BoardTools.ts';

/** A board game being played: moves, hints, undo and the result. Every board game uses it unchanged. */
export class PuzzleScene<G extends PuzzleGame> extends Scene {
  private readonly view: PuzzleView<G>;
  private readonly controls: BoardControls<G>;
  private readonly board: BoardWidget<G>;
  private readonly banner: WinBanner;
  private messages: Messages<G> = {};

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    private readonly trail: BoardTrail<G>,
  ) {
    super(context, frontend.text);
    this.view = frontend.createView(context.feedback);
    this.banner = new WinBanner(frontend.text.accent);
    this.controls = frontend.createControls();
    this.board = new BoardWidget(
      this.view,
      () => this.game,
      (cell) => context.jobs.add(this.play(this.controls.click(this.game, cell))),
    );
    this.remark({});
  }

  override get playthrough(): Playthrough<G> {
    return this.trail.current;
  }

  override get isMoving(): boolean {
    return this.view.isMoving || this.banner.isMoving;
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.context.storage.records.follow(this.playthrough);
  }

  override leave(): void {
    this.banner.clear();
    this.context.storage.leave(this.playthrough);
  }

  override handle(input: Input): void {
    const isForBoard = input.type === 'action' && this.form.focused === this.board;
    const moves = isForBoard ? this.controls.press(this.game, input) : undefined;
    const isPausing =
      input.type === 'action' && input.action === 'pause' && !this.messages.isPaused;
    if (moves) this.context.jobs.add(this.play(moves));
    else if (isPausing && !this.playthrough.isOver) this.remark({ isPaused: true });
    else super.handle(input);
  }

  override tick(): void {
    this.view.tick();
    this.banner.tick();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { nudge, hint } = this.messages;
    this.view.drawMoving(painter, this.game, blend);
    this.board.drawPointers(painter, this.form, this.controls.cursor?.(this.game));
    if (nudge !== undefined) this.view.drawNudge?.(painter, this.game, nudge);
    if (hint?.verdict === 'win') this.view.drawMark(painter, this.game, hint.move, Mark.BEST);
    this.banner.draw(painter, blend);
  }

  protected override get keyHints(): readonly KeyHint[] {
    if (this.messages.isPaused) return KeyCaps.MOVE_AND_CHOOSE;
    const leave: KeyHint[] = this.backLabel ? [] : [[['back'], 'Leave']];
    return [
      ...(this.playthrough.isOver ? [] : this.frontend.text.playKeys),
      [['next'], 'Next control'],
      ...leave,
    ];
  }

  /** With nothing to go back to, the Quit under the board is the only one. */
  protected override get backLabel(): string {
    return this.context.scenes.below ? 'Back' : '';
  }

  protected override goBack(): void {
    if (this.messages.isPaused) this.remark({});
    else super.goBack();
  }

  protected drawContent(painter: Painter): void {
    const { frontend, game, playthrough } = this;
    const par = Solver.parIn(playthrough.memo);
    const endless =
      playthrough.setup.deal === 'endless'
        ? this.context.storage.records.progress(frontend.rules.name).endless
        : undefined;
    this.view.drawStill(painter, game, par);
    new PuzzlePanel(painter, frontend.text, playthrough).draw(
      { ...frontend.rules.judge(game, playthrough.memo), par, level: this.series.level, endless },
      this.messages,
    );
  }

  private get game(): G {
    return this.playthrough.game;
  }

  private get series(): BoardSeries<G> {
    return new BoardSeries(this.context, this.frontend, this.playthrough);
  }

  private createButtons(): PuzzleButtons {
    const { context, trail, frontend, playthrough, series } = this;
    const tools = new BoardTools(context, frontend, playthrough);
    const canUndo = playthrough.position > 0;
    const canRedo = playthrough.position < playthrough.length;
    const begin = (next: Playthrough<G> | undefined): void => next && this.begin(next);
    const retry = (): void => begin(playthrough.restarted());
    return new PuzzleButtons(series.isFixed, {
      undo: {
        onPress: () => (canUndo ? this.goBackTo(playthrough.stopAfter(-1)) : this.turn(-1)),
        isEnabled: () => canUndo || trail.neighbour(-1) !== undefined,
        canRepeat: canUndo,
      },
      redo: {
        onPress: () => (canRedo ? this.redo() : this.turn(1)),
        isEnabled: () => canRedo || trail.neighbour(1) !== undefined,
        canRepeat: canRedo,
      },
      hint: { onPress: () => context.jobs.add(this.hint()), isEnabled: () => !playthrough.isOver },
      reset: series.isFixed
        ? { onPress: retry }
        : { face: frontend.text.resetLabel, onPress: () => context.jobs.add(series.deal(), begin) },
      quit: { onPress: () => context.scenes.leaveGame() },
      next: {
        note: playthrough.isOver ? PuzzleButtons.SEQUELS[series.sequel] : '',
        onPress: () => context.jobs.add(series.next(), begin),
      },
      retry: { onPress: retry, isEnabled: () => canUndo },
      copy: {
        face: playthrough.isOver ? 'Share result' : 'Copy code',
        onPress: () => tools.share(),
      },
      edit: {
        onPress: () => tools.edit(),
        isEnabled: () => frontend.rules.blueprint !== undefined,
      },
      review: { onPress: () => tools.review((position) => this.goBackTo(position)) },
      watch: {
        onPress: () => context.scenes.push(new ReplayScene(context, frontend, playthrough)),
      },
      rewind: { onPress: () => this.goBackTo(this.messages.lastWinnable ?? 0) },
      playOn: { onPress: () => this.remark({}) },
      settings: { onPress: () => context.scenes.push(new SettingsScene(context)) },
      leave: { onPress: () => context.scenes.back() },
    });
  }

  /** The moves are one turn, which one Undo takes back. */
  private *play(moves: readonly CommandOf<G>[] | RefusalOf<G>): Job<void> {
    const { playthrough, context } = this;
    const start = playthrough.position;
    const events: EventOf<G>[] = [];
    let refusal = typeof moves === 'string' ? moves : undefined;
    for (const move of typeof moves === 'string' ? [] : moves) {
      yield* playthrough.game.prepare?.(move) ?? [];
      const answer = playthrough.play(move, playthrough.position > start);
      if (typeof answer === 'string') refusal = answer;
      else events.push(...answer);
    }
    // With no move and no refusal, only the cursor has moved.
    this.invalidate(refusal ? 'still' : 'moving');
    if (playthrough.position > start) {
      this.trail.forgetLater();
      if (playthrough.isOver) context.storage.finish(playthrough);
      this.changed(events);
    } else if (refusal) {
      this.messages = { ...this.messages, refusal };
      context.feedback.play('refusal');
    }
  }

  private redo(): void {
    const { playthrough } = this;
    const stop = Math.min(playthrough.length, playthrough.stopAfter(1));
    this.changed(range(stop, playthrough.position).flatMap(() => playthrough.advance()));
    // That ending was counted when it was first reached.
    if (playthrough.isOver) this.context.storage.saves.retire(playthrough);
  }

  private goBackTo(position: number): void {
    this.playthrough.markAssisted();
    this.playthrough.seek(position);
    this.changed([]);
  }

  private turn(step: -1 | 1): void {
    this.trail.turn(step);
    this.controls.reset?.();
    this.changed([]);
  }

  private begin(next: Playthrough<G>): void {
    const left = this.playthrough;
    this.context.storage.leave(left);
    this.trail.add(next);
    this.controls.reset?.();
    this.changed([]);
    this.remark({ hasJustLeftAGame: !left.isOver && left.length > 0 });
  }

  private *hint(): Job<void> {
    const messages = yield* new BoardTools(this.context, this.frontend, this.playthrough).hint(
      this.messages,
    );
    if (messages.hint?.verdict === 'win') this.controls.suggest?.(messages.hint.move);
    this.changed([]);
    this.remark(messages);
    this.context.feedback.play('hint');
  }

  private changed(events: readonly EventOf<G>[]): void {
    const { game, playthrough, view } = this;
    const { won, stars } = this.frontend.rules.judge(game, playthrough.memo);
    view.react(events, game);
    this.banner.clear();
    if (won && events.length > 0 && !this.context.feedback.isMotionReduced)
      this.banner.show(stars, view.focusOf?.(game));
    this.context.storage.keep(this.trail);
    this.remark({});
  }

  private remark(messages: Messages<G>): void {
    const { toolbar, result, rewind, playOn, pause } = this.createButtons();
    const isHopeless = messages.hint !== undefined && messages.hint.verdict !== 'win';
    const offer = messages.lastWinnable === undefined ? [playOn] : [rewind, playOn];
    const message = this.playthrough.isOver
      ? result
      : messages.isPaused
        ? pause
        : isHopeless
          ? offer
          : [];
    this.messages = messages;
    this.show([this.board, ...message, ...toolbar], message[0] ?? this.board);
  }
}
