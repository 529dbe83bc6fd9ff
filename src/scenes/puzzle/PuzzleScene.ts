import type { Input } from '../../input/Input.ts';
import type { CommandOf, EventOf, RefusalOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
import { worldOf } from '../../model/puzzle/campaign/World.ts';
import type { PuzzleMode } from '../../model/puzzle/modes/PuzzleMode.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Verdict } from '../../model/puzzle/PuzzleRules.ts';
import { Analysis } from '../../model/puzzle/solve/Analysis.ts';
import { Solver } from '../../model/puzzle/solve/Solver.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import type { Painter } from '../../view/Painter.ts';
import { BoardWidget } from '../../view/puzzle/BoardWidget.ts';
import { Mark } from '../../view/puzzle/Mark.ts';
import { type Moment, PuzzleButtons } from '../../view/puzzle/PuzzleButtons.ts';
import { type Messages, PuzzlePanel } from '../../view/puzzle/PuzzlePanel.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { StarReveal } from '../../view/puzzle/StarReveal.ts';
import type { Music } from '../../view/sound/themes.ts';
import type { GameInfo } from '../../view/text/GameText.ts';
import type { KeyCaps, KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { BoardControls, PuzzleFrontend } from '../GameFrontend.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { Demonstration } from './Demonstration.ts';
import { Hinter } from './Hinter.ts';
import { type BoardScene, puzzleActions } from './puzzleActions.ts';
import { TurnQueue, type TurnReport } from './TurnQueue.ts';

/** A board game being played: moves, hints, undo and the result. Every board game uses it unchanged. */
export class PuzzleScene<G extends PuzzleGame> extends Scene implements BoardScene<G> {
  private readonly view: PuzzleView<G>;
  private readonly controls: BoardControls<G>;
  private readonly board: BoardWidget<G>;
  private readonly stars = new StarReveal();
  private readonly turns: TurnQueue<G>;
  #hinter: Hinter<G> | undefined;
  #demo: Demonstration<G> | undefined;
  /** The game that was on show at the last change. */
  private shown: Playthrough<G>;
  private messages: Messages<G> = {};
  private keys: readonly KeyHint[] = [];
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
    this.shown = inPlay.playthrough;
    this.controls = frontend.createControls();
    this.turns = new TurnQueue(inPlay, this.jobs, (turn) => this.showTurn(turn));
    this.board = new BoardWidget(
      this.view,
      () => this.game,
      (cell) => this.take(this.controls.click(this.game, cell)),
      () =>
        (this.messages = {
          ...this.messages,
          refusal: undefined,
          farewell: 'Tap it again to play there.',
        }),
    );
    this.takeUpBoard();
    this.say({});
  }

  override get playthrough(): Playthrough<G> {
    return this.inPlay.playthrough;
  }

  override get isMoving(): boolean {
    return this.view.isMoving || this.stars.isMoving || this.demo?.isMoving === true;
  }

  get hinter(): Hinter<G> | undefined {
    return this.#hinter;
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
    const { text } = this.frontend;
    const keys = [...(this.playthrough.isOver ? [] : text.playKeys), ...this.keys];
    return { ...text.about(this.playthrough.setup.board), keys };
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.inPlay.followBoard();
    this.findPar();
  }

  override leave(): void {
    this.stars.finish();
    this.inPlay.leave();
  }

  override stopWaiting(): boolean {
    this.invalidate();
    return [super.stopWaiting(), this.turns.clear()].includes(true);
  }

  override handle(input: Input): void {
    const isForBoard = input.type === 'action' && this.form.focused === this.board;
    const moves = isForBoard ? this.controls.press(this.game, input) : undefined;
    const action = input.type === 'action' ? input.action : undefined;
    if (moves) this.take(moves);
    else if (input.type === 'swipe' && this.board.isEnabled)
      this.take(this.controls.swipe?.(input.toward) ?? []);
    else if (action === 'undo' && this.turns.waiting.length > 0) this.stopWaiting();
    else if (action === 'reset' && !this.mode.newBoard) this.change(() => this.inPlay.restart());
    else super.handle(input);
  }

  override tick(): void {
    this.view.tick();
    this.stars.tick();
    if (this.demo?.tick()) this.invalidate();
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { view, game } = this;
    const { hint } = this.messages;
    this.demo?.drawMoving(painter, blend);
    view.drawMoving(painter, game, blend);
    this.board.drawPointers(painter, this.form, game, this.controls.cursor?.(game));
    if (hint?.kind === 'reason') view.drawReason(painter, game, hint.reason);
    if (hint?.kind === 'move') view.drawMark?.(painter, game, hint.win.move, Mark.BEST);
    for (const move of this.turns.waiting) view.drawMark?.(painter, game, move, Mark.PLAYED);
    if (this.verdict.won && !this.jobs.has('study'))
      this.stars.draw(painter, this.verdict.stars, this.playthrough.isAssisted, blend);
  }

  /** If `change` gives events, they are played out. */
  change(change: () => unknown, farewell?: string): void {
    this.stopWaiting();
    const answer = change();
    this.showChange(Array.isArray(answer) ? (answer as EventOf<G>[]) : undefined, farewell);
  }

  say(messages: Messages<G>): void {
    const { context, frontend, inPlay } = this;
    const { hint } = (this.messages = messages);
    const buttons = new PuzzleButtons(
      puzzleActions(context, frontend, inPlay, messages, this),
      this.moment,
      context.devices.keys.device === 'touch',
    );
    if (hint?.kind === 'move') this.controls.suggest?.(hint.win.move);
    if (hint) context.feedback.play('hint');
    this.keys = buttons.keys;
    this.show([this.board, ...buttons.card, ...buttons.others], buttons.card[0] ?? this.board);
  }

  protected override get isBare(): boolean {
    return true;
  }

  protected override goBack(): void {
    if (this.messages.isPaused) this.say({});
    else super.goBack();
  }

  protected drawContent(painter: Painter, caps: KeyCaps): void {
    const { frontend, game, playthrough, mode, moment } = this;
    const { setup, memo } = playthrough;
    const progress = this.context.starter.progress(this.frontend.rules);
    const { challenge } = this.inPlay;
    const [title, detail] = frontend.text.words.heading(mode, setup, progress);
    const idea = mode.idea?.(setup, progress);
    const par = Solver.parIn(memo);
    this.view.drawStill(painter, game, par);
    new PuzzlePanel(painter, caps, frontend.text, playthrough).draw(this.messages, {
      ...{ moment, mode, detail, par },
      title: challenge.title ?? title,
      idea: moment === 'won' || idea?.isFree ? idea?.text : undefined,
      aftermath: moment === 'won' ? mode.aftermath?.(setup, progress) : undefined,
      isSearching: this.jobs.has('study'),
      starsWithoutPar: par ? frontend.rules.starsWithout(par) : 3,
      toBeat: challenge.toBeat,
      isNewcomer: !progress.results.some(({ won }) => won),
      hasDemo: this.demo !== undefined,
    });
    this.demo?.drawStill(painter);
  }

  private get game(): G {
    return this.playthrough.game;
  }

  /** It waits while its card has something else to say. */
  private get demo(): Demonstration<G> | undefined {
    // Every tick asks, and the moment looks over the whole board, so it is asked last.
    return this.#demo && !this.messages.hint && this.moment === 'play' ? this.#demo : undefined;
  }

  private get mode(): PuzzleMode {
    return this.frontend.rules.modeOf(this.playthrough.setup);
  }

  private get verdict(): Verdict {
    return this.frontend.rules.judge(this.game, this.playthrough.memo);
  }

  private get moment(): Moment {
    const { isPaused, hint } = this.messages;
    if (this.playthrough.isOver) return this.verdict.won ? 'won' : 'lost';
    if (isPaused) return 'paused';
    if (hint?.kind === 'no-win') return 'hopeless';
    return this.game.isStuck ? 'stuck' : 'play';
  }

  private takeUpBoard(): void {
    const { rules } = this.frontend;
    this.#hinter =
      rules.solver && new Hinter(rules, new Analysis(rules.solver, this.playthrough), this.inPlay);
    const progress = this.context.starter.progress(this.frontend.rules);
    this.#demo = Demonstration.for(
      this.frontend,
      this.playthrough.setup,
      progress,
      this.context.feedback,
    );
    this.jobs.drop('study');
  }

  /** Play goes on meanwhile. A win that comes first is counted afterwards. */
  private findPar(): void {
    if (!this.hinter || this.jobs.has('study') || Solver.parIn(this.playthrough.memo)) return;
    this.jobs.start('study', this.hinter.analysis.par(), () => {
      if (this.playthrough.isOver) this.inPlay.store();
      this.invalidate();
    });
  }

  private take(moves: readonly CommandOf<G>[] | RefusalOf<G>): void {
    if (typeof moves === 'string') this.showTurn({ refusal: moves });
    else if (moves.length > 0) {
      this.jobs.drop('request');
      this.turns.add(moves);
    }
    // Otherwise only the cursor has moved.
    this.invalidate('moving');
  }

  private showTurn({ events, refusal }: TurnReport<G>): void {
    if (events) {
      this.showChange(events);
      return;
    }
    this.context.feedback.play('refusal');
    this.messages = { ...this.messages, refusal };
    this.invalidate();
  }

  private showChange(events?: readonly EventOf<G>[], farewell?: string): void {
    const { game, playthrough, shown: before } = this;
    const { won, stars } = this.verdict;
    const canGoBack = playthrough.length === 0 && this.inPlay.canUndo;
    this.shown = playthrough;
    this.board.chosen = undefined;
    if (before !== playthrough) this.controls.reset?.();
    if (before.memo !== playthrough.memo) this.takeUpBoard();
    this.hinter?.forget();
    this.view.react(events ?? [], game);
    this.stars.finish();
    if (won && events && !this.context.feedback.isMotionReduced) this.stars.start(stars);
    this.say({
      farewell:
        farewell ?? (canGoBack ? 'A fresh start. Undo brings back the game you left.' : undefined),
    });
    this.findPar();
  }
}
