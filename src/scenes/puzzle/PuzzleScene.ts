import type { Input } from '../../input/Input.ts';
import type { CommandOf, EventOf, RefusalOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
import { Analysis } from '../../model/puzzle/Analysis.ts';
import { LEVELS_BEFORE_A_WORLD, placeOf } from '../../model/puzzle/Level.ts';
import type { PuzzleMode } from '../../model/puzzle/modes/PuzzleMode.ts';
import type { Plan } from '../../model/puzzle/Plan.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { Solver } from '../../model/puzzle/Solver.ts';
import { worldOf } from '../../model/puzzle/World.ts';
import type { GameInPlay } from '../../storage/GameInPlay.ts';
import type { GameInfo } from '../../view/GameText.ts';
import type { Painter } from '../../view/Painter.ts';
import { BoardWidget } from '../../view/puzzle/BoardWidget.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import { PuzzleButtons } from '../../view/puzzle/PuzzleButtons.ts';
import { type Messages, PuzzlePanel } from '../../view/puzzle/PuzzlePanel.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { WinBanner } from '../../view/puzzle/WinBanner.ts';
import type { Music } from '../../view/sound/themes.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { BoardControls, PuzzleFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { type BoardScene, puzzleActions } from './puzzleActions.ts';
import { TurnQueue, type TurnReport } from './TurnQueue.ts';

/** A board game being played: moves, hints, undo and the result. Every board game uses it unchanged. */
export class PuzzleScene<G extends PuzzleGame> extends Scene implements BoardScene<G> {
  private readonly view: PuzzleView<G>;
  private readonly controls: BoardControls<G>;
  private readonly board: BoardWidget<G>;
  private readonly banner: WinBanner;
  private readonly turns: TurnQueue<G>;
  #analysis: Analysis<G> | undefined;
  /** The game that was on show at the last change. */
  private shown: Playthrough<G>;
  private messages: Messages<G> = {};
  /** The music is asked for in every frame, so it is kept for as long as the board is the same. */
  private tune: (Music & { readonly board: readonly string[] }) | undefined;

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    private readonly inPlay: GameInPlay<G>,
  ) {
    super(context, frontend.text);
    this.view = frontend.createView(context.feedback);
    this.view.isSolved = (game) => frontend.rules.judge(game as G, inPlay.playthrough.memo).won;
    this.banner = new WinBanner(frontend.text.accent);
    this.shown = inPlay.playthrough;
    this.controls = frontend.createControls();
    this.turns = new TurnQueue(inPlay, this.jobs, (turn) => this.showTurn(turn));
    this.analyse();
    this.board = new BoardWidget(
      this.view,
      () => this.game,
      (cell) => this.take(this.controls.click(this.steered, cell)),
    );
    this.say({});
  }

  override get playthrough(): Playthrough<G> {
    return this.inPlay.playthrough;
  }

  override get isMoving(): boolean {
    return this.view.isMoving || this.banner.isMoving;
  }

  get analysis(): Analysis<G> | undefined {
    return this.#analysis;
  }

  get said(): Messages<G> {
    return this.messages;
  }

  get canPlan(): boolean {
    return this.view.drawPlan !== undefined;
  }

  override get music(): Music {
    const { board } = this.playthrough.setup;
    if (this.tune?.board !== board) {
      const { worlds } = this.frontend.rules;
      const world = worldOf(worlds, board);
      this.tune = { ...super.music, variation: world && worlds.indexOf(world) + 1, board };
    }
    return this.tune;
  }

  override get help(): GameInfo {
    return this.frontend.text.about(this.playthrough.setup.board);
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.inPlay.followBoard();
    this.findPar();
  }

  override stopWaiting(): boolean {
    this.invalidate();
    return [super.stopWaiting(), this.turns.clear()].includes(true);
  }

  override leave(): void {
    this.banner.clear();
    this.inPlay.leave();
  }

  override handle(input: Input): void {
    const isForBoard = input.type === 'action' && this.form.focused === this.board;
    const moves = isForBoard ? this.controls.press(this.steered, input) : undefined;
    const action = input.type === 'action' ? input.action : undefined;
    if (moves) this.take(moves);
    else if (action === 'confirm' && isForBoard && this.messages.plan)
      this.walk(this.messages.plan);
    else if (action === 'undo' && this.turns.waiting.length > 0) this.stopWaiting();
    else if (action === 'pause' && !this.playthrough.isOver)
      this.say({ isPaused: !this.messages.isPaused });
    else if (action === 'reset' && !this.mode.newBoard) this.change(() => this.inPlay.restart());
    else super.handle(input);
  }

  override tick(): void {
    this.view.tick();
    this.banner.tick();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { reasons: [reason] = [], hint, plan } = this.messages;
    this.view.drawMoving(painter, this.game, blend);
    if (plan) this.view.drawPlan?.(painter, this.game, plan);
    this.board.drawPointers(painter, this.form, this.steered, this.controls.cursor?.(this.game));
    if (reason) this.view.drawReason(painter, this.game, reason);
    if (hint?.verdict === 'win') this.view.drawMark?.(painter, this.game, hint.move, Mark.BEST);
    for (const move of this.turns.waiting)
      this.view.drawMark?.(painter, this.game, move, Mark.PLAYED);
    this.banner.draw(painter, blend);
  }

  /** If `change` gives events, they are played out. */
  change(change: () => unknown): void {
    this.stopWaiting();
    const answer = change();
    this.showChange(Array.isArray(answer) ? (answer as EventOf<G>[]) : undefined);
  }

  private showChange(events?: readonly EventOf<G>[]): void {
    const { game, playthrough, view, shown: before } = this;
    const { won, stars } = this.frontend.rules.judge(game, playthrough.memo);
    this.shown = playthrough;
    if (before !== playthrough) this.controls.reset?.();
    if (before.memo !== playthrough.memo) this.analyse();
    view.react(events ?? [], game);
    this.banner.clear();
    if (won && events && this.isJudged && !this.context.feedback.isMotionReduced)
      this.banner.show(stars, view.focusOf?.(game));
    this.say({ hasJustLeftAGame: playthrough.length === 0 && !before.isOver && before.length > 0 });
    this.findPar();
  }

  say(messages: Messages<G>): void {
    const { context, frontend, inPlay } = this;
    const { isOver, position } = this.playthrough;
    const { hint, reasons, plan, isPaused } = messages;
    const card = isOver
      ? 'over'
      : isPaused
        ? 'paused'
        : hint && hint.verdict !== 'win'
          ? 'stuck'
          : plan && 'planning';
    const actions = puzzleActions(context, frontend, inPlay, messages, this);
    const buttons = new PuzzleButtons(actions, card ?? (position > 0 ? 'play' : 'start'));
    if (hint?.verdict === 'win') this.controls.suggest?.(hint.move);
    if (hint ?? (!plan && reasons)) context.feedback.play('hint');
    this.messages = messages;
    this.show(
      [this.board, ...buttons.card, ...buttons.others],
      (!plan && buttons.card[0]) || this.board,
    );
  }

  walk(plan: Plan<G>): void {
    this.say({});
    this.take(plan.legs.flat());
  }

  protected override get keyHints(): readonly KeyHint[] {
    if (this.messages.isPaused) return KeyCaps.MOVE_AND_CHOOSE;
    if (this.messages.plan) return PuzzleButtons.PLAN_KEYS;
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
    if (this.messages.isPaused ?? this.messages.plan) this.say({});
    else super.goBack();
  }

  protected drawContent(painter: Painter): void {
    const { frontend, game, playthrough, mode } = this;
    const { setup, memo } = playthrough;
    const { progress } = new GameStarter(this.context, frontend);
    const verdict = frontend.rules.judge(game, memo);
    const { challenge, tryNumber } = this.inPlay;
    const [title, detail] = mode.heading(setup, progress);
    const par = Solver.parIn(memo);
    const { level = 0 } = setup;
    this.view.drawStill(painter, game, par);
    new PuzzlePanel(painter, frontend.text, playthrough).draw(this.messages, {
      ...verdict,
      mode,
      detail,
      par,
      isSearching: this.jobs.has('study'),
      starsWithoutPar: par ? frontend.rules.starsWithout(par) : 3,
      tryNumber,
      title: challenge.title ?? title,
      toBeat: challenge.toBeat,
      status: mode.status?.(
        setup,
        playthrough.isOver && !verdict.won ? 'lost' : game.outcome,
        progress,
      ),
      isNewcomer:
        !progress.results.some(({ won }) => won) ||
        (level > LEVELS_BEFORE_A_WORLD && placeOf(level) <= 2),
    });
  }

  private get game(): G {
    return this.playthrough.game;
  }

  /** While there is a plan, the controls add to its end. */
  private get steered(): G {
    return this.messages.plan?.game ?? this.game;
  }

  private get mode(): PuzzleMode {
    return this.frontend.rules.modeOf(this.playthrough.setup);
  }

  private get isJudged(): boolean {
    return this.frontend.rules.canJudge(this.game, this.playthrough.memo);
  }

  private analyse(): void {
    const { solver } = this.frontend.rules;
    this.#analysis = solver && new Analysis(solver, this.playthrough);
    this.jobs.drop('study');
  }

  /** Play goes on meanwhile. A win that comes first is counted afterwards. */
  private findPar(): void {
    if (!this.analysis || this.jobs.has('study') || Solver.parIn(this.playthrough.memo)) return;
    this.jobs.start('study', this.analysis.par(), () => {
      if (this.playthrough.isOver) this.inPlay.store();
      this.invalidate();
    });
  }

  private take(moves: readonly CommandOf<G>[] | RefusalOf<G>): void {
    const { plan } = this.messages;
    const refusal = typeof moves === 'string' ? moves : plan?.add(moves);
    if (plan ?? refusal) this.showTurn({ refusal });
    else if (moves.length > 0) {
      this.jobs.drop('request');
      this.turns.add(moves as readonly CommandOf<G>[]);
    }
    // Otherwise only the cursor has moved.
    this.invalidate(plan ? 'still' : 'moving');
  }

  private showTurn({ events, refusal }: TurnReport<G>): void {
    if (events) {
      this.showChange(events);
      return;
    }
    if (refusal) this.context.feedback.play('refusal');
    this.messages = { ...this.messages, refusal };
    this.invalidate();
  }
}
