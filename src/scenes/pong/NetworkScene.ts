import type { Input } from '../../input/Input.ts';
import type { Choices } from '../../model/Options.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { ticksIn } from '../../model/time.ts';
import { type Phase, Session } from '../../net/pong/Session.ts';
import type { Painter } from '../../view/Painter.ts';
import { LineView } from '../../view/pong/network/LineView.ts';
import { ENDINGS } from '../../view/pong/network/networkText.ts';
import { PongDialog } from '../../view/pong/PongDialog.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import { OptionsScene } from '../OptionsScene.ts';
import type { Background, SceneContext } from '../Scene.ts';
import { MatchScene } from './MatchScene.ts';
import { PongControls } from './PongControls.ts';
import { Series } from './Series.ts';

/** Pong against another machine. The session decides what happens, and this shows it. */
export class NetworkScene extends MatchScene {
  /** A card can come up at any moment, so a key that was meant for the ball must not press its buttons. */
  private static readonly GRACE_TICKS = ticksIn(0.5);

  override readonly background: Background;
  private readonly line = new LineView();
  /** What is on screen, which is brought up to date after each tick. */
  private shown: {
    readonly match: Session['match'];
    readonly line: Session['line'];
    readonly phase: Phase;
    readonly status: string;
  };
  private readonly series = new Series(this.context);
  private grace = 0;
  private ticks = 0;
  private wasSilent = false;
  private ping: number | undefined;

  constructor(
    context: SceneContext,
    frontend: GameFrontend<PongGame>,
    private readonly session: Session,
  ) {
    const { side } = session.match.confirmed.setup;
    super(context, frontend, new PongControls([side], side));
    this.shown = { match: session.match, line: session.line, phase: 'playing', status: '' };
    context.feedback.play('call');
    this.background = {
      get isUrgent() {
        return !session.ending;
      },
      tick: () => this.play(),
      endFrame: () => session.flush(context.clock.now()),
      close: () => this.close(),
    };
  }

  override get playthrough(): Playthrough<PongGame> {
    return this.session.match.confirmed;
  }

  /** It calls a player who has gone to another window. */
  override get windowTitle(): string {
    const isCalling = this.session.phase === 'meeting' && !this.context.window.isAttended;
    return isCalling ? `Your friend is here! ${super.windowTitle}` : super.windowTitle;
  }

  override handle(input: Input): void {
    const isTooSoon = this.grace > 0 && (input.type === 'action' || input.type === 'pointerDown');
    if (input.type === 'deviceLost') this.pause();
    else if (isTooSoon) this.controls.handle(input);
    else super.handle(input);
  }

  override drawMoving(painter: Painter, blend: number): void {
    const { secondsLeft, ping, session } = this;
    super.drawMoving(painter, blend);
    if (secondsLeft !== undefined) this.line.drawSilence(painter, secondsLeft);
    else if (ping !== undefined && !session.ending)
      this.line.drawPing(painter, ping, session.line.isPoor);
  }

  protected get isRunning(): boolean {
    return this.session.phase === 'playing';
  }

  protected get count(): number | undefined {
    const { phase, ticksToResume } = this.session;
    return phase === 'resuming' ? Math.ceil(ticksToResume / MatchScene.COUNT_TICKS) : undefined;
  }

  protected override get shownGame(): PongGame {
    return this.playthrough.isOver ? this.playthrough.game : this.session.match.shown;
  }

  /** Leaving cannot be undone, so a second Escape goes back to the match. */
  protected override get backLabel(): string {
    return this.session.phase === 'paused' ? 'Back' : super.backLabel;
  }

  protected override goBack(): void {
    if (this.session.phase === 'paused') this.session.resume();
    else super.goBack();
  }

  protected pause(): void {
    this.session.pause();
    this.refresh();
    this.grace = 0;
    this.context.devices.doubleClicks.arm();
  }

  /** How much longer a silent friend is waited for. */
  private get secondsLeft(): number | undefined {
    const { session, context } = this;
    const left = Session.GIVE_UP_MS - session.line.silence(context.clock.now());
    return session.isSilent && !session.ending ? Math.max(0, Math.ceil(left / 1000)) : undefined;
  }

  private get rematchLabel(): string {
    const { ours, theirs } = this.session.rematch;
    if (ours) return 'Waiting for your friend…';
    return theirs ? 'Accept the rematch' : 'Rematch';
  }

  private get readyStatus(): string {
    const { ours, theirs } = this.session.readiness;
    if (theirs) return 'Your friend is ready.';
    return ours
      ? 'Waiting for your friend to be ready…'
      : 'The match starts when you are both ready.';
  }

  private play(): void {
    const { session, controls, context } = this;
    const { side } = this.playthrough.setup;
    const { count } = this;
    // Nobody can play from behind another screen.
    const isCovered = context.scenes.front !== this;
    session.readiness.isAway = context.window.isMinimised || isCovered;
    if (isCovered && !['meeting', 'over'].includes(session.phase)) session.pause();
    if (session.phase !== 'playing') controls.skip();
    const events = session.tick(
      context.clock.now(),
      () => controls.take(this.playthrough.game)[side],
    );
    if (this.isRunning || events.length > 0) this.react(events);
    if (this.count !== count && this.count !== undefined) context.feedback.play('count');
    this.grace = Math.max(0, this.grace - 1);
    // Twice a second is as often as a number can be read.
    if (++this.ticks % MatchScene.COUNT_TICKS === 0) {
      this.ping = session.line.ping === undefined ? undefined : Math.round(session.line.ping);
      if (!this.isMoving && (session.isSilent || this.wasSilent)) this.invalidate();
      this.wasSilent = session.isSilent;
    }
    this.refresh();
  }

  /** Puts up the card that the session calls for, if that has changed. */
  private refresh(): void {
    const { session, shown } = this;
    const status = this.rematchLabel + this.readyStatus + String(session.readiness.ours);
    const { match, line, phase } = session;
    this.shown = { match, line, phase, status };
    if (line !== shown.line) {
      this.series.store(shown.match.confirmed);
      this.series.restart();
      this.context.feedback.play('call');
      this.context.feedback.notify('Your friend has joined again, so this is a new match.');
    }
    if (match !== shown.match) {
      this.series.store(shown.match.confirmed);
      this.controls.seat(match.confirmed.setup.side);
      this.view.reset();
    }
    if (match !== shown.match || phase !== shown.phase) this.showCardOf(phase);
    else if (status !== shown.status) this.invalidate();
  }

  private showCardOf(phase: Phase): void {
    this.grace = NetworkScene.GRACE_TICKS;
    switch (phase) {
      case 'meeting':
        this.showMeeting();
        break;
      case 'paused':
        this.showPause();
        break;
      case 'over':
        this.series.store(this.playthrough);
        this.showOffer();
        break;
      case 'ended':
        this.series.store(this.playthrough);
        if (this.playthrough.isOver && this.session.ending !== 'mismatch') this.showGone();
        else this.showEnding();
        break;
      default:
        this.grace = 0;
        this.showDialog();
    }
  }

  private showOffer(): void {
    const onPress = (): void => this.session.askForRematch();
    const change = {
      face: 'Rules',
      isEnabled: () => this.session.canChangeRules,
      onPress: () => this.showRules(),
    };
    this.showResult(
      [
        { face: () => this.rematchLabel, showsEnter: true, shortcut: 'reset', onPress },
        ...(this.session.canChangeRules ? [change] : []),
      ],
      ['Series', this.series.tally ?? ''],
    );
  }

  private showRules(): void {
    const { context, session } = this;
    const choices = Object.fromEntries(Object.entries(this.playthrough.setup));
    const start = (changed: Choices): void => {
      context.scenes.back();
      session.changeRules(changed);
    };
    context.scenes.push(
      new OptionsScene(context, this.frontend, choices, {
        heading: 'Rules for the next match',
        label: 'Offer these',
        fixed: { players: 2, online: true },
        start,
      }),
    );
  }

  private showMeeting(): void {
    const { readiness } = this.session;
    this.showDialog({
      card: PongDialog.WIDE,
      draw: (dialog) => dialog.meeting('Ready?', this.readyStatus, this.series.tally),
      buttons: [
        {
          face: () => (readiness.ours ? 'Not ready yet' : 'I am ready'),
          showsEnter: true,
          onPress: () => (readiness.ours = !readiness.ours),
        },
      ],
    });
  }

  private showPause(): void {
    const { session, context } = this;
    this.showDialog({
      card: PongDialog.NARROW,
      draw: (dialog) => dialog.pause('Paused for both'),
      buttons: [
        { face: 'Resume', shortcut: 'pause', onPress: () => session.resume() },
        { face: 'Settings', onPress: () => context.scenes.push(new SettingsScene(context)) },
      ],
    });
  }

  private showEnding(): void {
    const [title, cause] = ENDINGS[this.session.ending ?? 'left'];
    const kept = this.playthrough.length > 0 ? ' The match so far is kept as a replay.' : '';
    this.showDialog({
      card: PongDialog.NARROW,
      draw: (dialog) => dialog.message(title, cause + kept),
      buttons: kept ? [this.reviewButton] : [],
    });
  }

  private showGone(): void {
    this.showResult([]);
    this.context.feedback.notify(
      `${ENDINGS[this.session.ending ?? 'left'][0]}, so there is no rematch.`,
    );
  }

  private close(): void {
    this.session.leave(this.context.clock.now());
    this.series.store(this.playthrough);
  }
}
