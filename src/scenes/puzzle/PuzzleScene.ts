import type { CommandOf, EventOf } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import { counted } from '../../model/text.ts';
import type { Advice, PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import { Review } from '../../model/puzzle/Review.ts';
import type { Painter } from '../../view/Painter.ts';
import type { BoardControl, BoardOwner } from '../../view/puzzle/BoardControl.ts';
import { MARK_COLOUR } from '../../view/puzzle/marks.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { SidePanel, type Message } from '../../view/puzzle/SidePanel.ts';
import { COLOUR } from '../../view/theme.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { SceneContext } from '../SceneContext.ts';
import { ReplayScene } from '../ReplayScene.ts';
import { Scene } from '../Scene.ts';
import { PuzzleButtons, type PuzzleActions } from './PuzzleButtons.ts';
import type { PuzzleKit } from './PuzzleKit.ts';
import type { PuzzleSession } from './PuzzleSession.ts';
import { ReviewScene } from './ReviewScene.ts';

/** A board game being played: moves, hints, undo and the result. Both games use it unchanged. */
export class PuzzleScene<G extends PuzzleGame> extends Scene implements BoardOwner<G> {
  private readonly view: PuzzleView<G>;
  private readonly control: BoardControl<G>;
  private readonly buttons: PuzzleButtons;
  private refusal: string | undefined;
  /** The answer to a hint, until the position changes. */
  private advice: Advice<CommandOf<G>> | undefined;
  /** When the hint found no win: the latest position that had one. */
  private lastWinnable: number | undefined;

  constructor(
    context: SceneContext,
    private readonly kit: PuzzleKit<G>,
    private readonly session: PuzzleSession<G>,
  ) {
    super(context, kit.identity);
    this.view = kit.createView(context);
    this.control = kit.createControl(this, this.view);
    this.buttons = new PuzzleButtons(this.actions(), () =>
      session.isBoardFixed ? 'Reset' : kit.labels.reset,
    );
    this.arrange();
  }

  get seed(): number {
    return this.session.playthrough.setup.seed;
  }

  override get isMoving(): boolean {
    return this.view.isMoving;
  }

  game(): G {
    return this.session.playthrough.game;
  }

  play(move: CommandOf<G>): void {
    this.context.work(this.move(move));
  }

  refuse(reason: string): void {
    this.refusal = reason;
    this.context.play('refusal');
    this.invalidate();
  }

  override leave(): void {
    this.context.storage.gameLeft(this.session.playthrough);
  }

  override tick(): void {
    this.view.tick();
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.view.drawMoving(painter, this.game(), blend);
    this.control.drawOver(painter);
    if (this.advice?.verdict === 'win')
      this.view.drawMark(painter, this.game(), this.advice.move, 'best');
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [
      ...(this.session.playthrough.isOver ? [] : this.kit.playKeys),
      [['next'], 'Next control'],
    ];
  }

  protected drawContent(painter: Painter): void {
    const { playthrough, par } = this.session;
    const { words } = this.kit;
    const panel = new SidePanel(painter);
    this.view.drawStill(painter, playthrough.game);
    panel.facts([
      ['Par', words.par(par)],
      ['Level', words.level(playthrough.setup)],
      [
        'Deal',
        SidePanel.dealName(playthrough.setup) + (playthrough.isAssisted ? ', assisted' : ''),
      ],
      ['Seed', String(playthrough.setup.seed)],
    ]);

    const message = this.message();
    if (message) panel.message(message);
    else panel.legend(this.identity.legend);

    if (this.refusal) panel.status(words.refusal(this.refusal), COLOUR.text);
    else if (this.advice?.verdict === 'win')
      panel.status(words.hint(this.advice), MARK_COLOUR.best);
    else if (playthrough.isOver) panel.status('OK deals a new board. Retry plays this one again.');
    else if (this.hasJustLeftAGame)
      panel.status('A fresh start. Undo brings back the game you left.');
    else panel.status(words.prompt(playthrough.game));
  }

  private get hasJustLeftAGame(): boolean {
    const { playthrough, sitting } = this.session;
    return (
      playthrough.length === 0 &&
      sitting.rounds[sitting.rounds.indexOf(playthrough) - 1]?.isOver === false &&
      sitting.resumeAt !== undefined
    );
  }

  private message(): Message | undefined {
    const { playthrough, par } = this.session;
    const { words } = this.kit;
    if (playthrough.isOver) {
      const detail =
        words.result(playthrough.game, par) + (playthrough.isAssisted ? ' Assisted.' : '');
      return playthrough.game.outcome === 'won'
        ? {
            title: 'You won!',
            detail,
            colour: this.identity.accent,
            stars: words.stars(playthrough.game, par),
          }
        : { title: 'You lost', detail, colour: COLOUR.bad };
    }
    if (!this.advice || this.advice.verdict === 'win') return undefined;
    const { verdict } = this.advice;
    let detail = words.hopeless(verdict, playthrough.game);
    if (this.lastWinnable !== undefined) {
      detail += ` Go back ${counted(playthrough.position - this.lastWinnable, 'move')}, to the last position with a proved win?`;
    } else if (playthrough.position > 0) {
      detail += ' No earlier position has a proved win.';
    }
    return {
      title: verdict === 'loss' ? 'No sure win' : 'No known win',
      detail,
      colour: MARK_COLOUR.best,
    };
  }

  private actions(): PuzzleActions {
    const { context, session, kit } = this;
    const { sitting } = session;
    const jump = (job: () => Job<void> | void) => (): void => context.work(this.jump(job()));
    const deal = (): Job<void> => session.deal(context.takeSeed());
    return {
      undo: {
        onPress: jump(() => sitting.undo()),
        isEnabled: () => sitting.canUndo,
        canRepeat: () => session.playthrough.position > 0,
      },
      redo: {
        onPress: () => this.changed(sitting.redo()),
        isEnabled: () => sitting.canRedo,
        canRepeat: () => session.playthrough.position < session.playthrough.length,
      },
      hint: {
        onPress: () => context.work(this.hint()),
        isEnabled: () => !session.playthrough.isOver,
      },
      reset: { onPress: jump(() => (session.isBoardFixed ? session.retry() : deal())) },
      quit: { onPress: () => context.quit() },
      next: { onPress: jump(deal) },
      retry: { onPress: jump(() => session.retry()) },
      review: { onPress: () => context.work(this.review()) },
      watch: { onPress: () => context.push(new ReplayScene(context, kit, session.playthrough)) },
      rewind: { onPress: jump(() => sitting.goBackTo(this.lastWinnable ?? 0)) },
      playOn: { onPress: () => this.changed([]) },
    };
  }

  private *move(move: CommandOf<G>): Job<void> {
    yield* this.game().prepare?.(move) ?? [];
    const answer = this.session.play(move);
    if (typeof answer === 'string') this.refuse(answer);
    else this.changed(answer);
  }

  /** Goes to a position that no single move leads to. */
  private *jump(job: Job<void> | void): Job<void> {
    this.view.reset();
    if (job) yield* job;
    this.changed([]);
  }

  private changed(events: readonly EventOf<G>[]): void {
    this.refusal = this.advice = undefined;
    this.view.react(events, this.game());
    this.session.save();
    this.arrange();
  }

  private *hint(): Job<void> {
    const { playthrough, sitting } = this.session;
    sitting.markAssisted();
    const advice = yield* this.kit.rules.advise(playthrough.game);
    if (advice.verdict === 'win') this.control.suggest(advice.move);
    else this.lastWinnable = yield* Review.lastWinnable(this.kit.rules, playthrough);
    this.changed([]);
    this.advice = advice;
    this.context.play('hint');
    this.arrange();
  }

  private *review(): Job<void> {
    const { context, session } = this;
    session.sitting.markAssisted();
    session.save();
    const review = yield* Review.of(this.kit.rules, session.playthrough);
    const copy = session.playthrough.copy();
    copy.seek(review.mistakes[0] ?? 0);
    context.push(
      new ReviewScene(context, this.kit, copy, review, (position) =>
        context.work(this.jump(session.sitting.goBackTo(position))),
      ),
    );
  }

  private arrange(): void {
    const { toolbar, result, rewind, playOn } = this.buttons;
    const isHopeless = this.advice !== undefined && this.advice.verdict !== 'win';
    const offer = this.lastWinnable === undefined ? [playOn] : [rewind, playOn];
    const message = this.session.playthrough.isOver ? result : isHopeless ? offer : [];
    this.show([this.control, ...message, ...toolbar], message[0] ?? this.control);
  }
}
