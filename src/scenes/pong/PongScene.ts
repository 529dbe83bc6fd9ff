import type { Input } from '../../input/Input.ts';
import type { Choices } from '../../model/Options.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Point } from '../../model/Point.ts';
import { SIDES } from '../../model/pong/Court.ts';
import { Gauntlet } from '../../model/pong/modes/Gauntlet.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { HeadToHead } from '../../model/records/HeadToHead.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import { PongDialog } from '../../view/pong/PongDialog.ts';
import type { ButtonOptions } from '../../view/widgets/Button.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import { go, play } from '../navigation.ts';
import { OptionsScene } from '../OptionsScene.ts';
import type { SceneContext } from '../Scene.ts';
import { DrillScene } from './DrillScene.ts';
import { MatchScene } from './MatchScene.ts';
import { PongControls } from './PongControls.ts';

/**
 * `waiting` lasts until the match is in front, after any drill. `ending` is a moment's grace, so that a key meant for the
 * ball does not press a button.
 */
type Phase = 'meeting' | 'waiting' | 'playing' | 'paused' | 'resuming' | 'ending' | 'over';

/** A match of Pong on this machine, with its pause and its result. */
export class PongScene extends MatchScene {
  /** Storing the match and drawing its result each take most of a frame, so it is stored halfway through `ending`. */
  private static readonly STORE_AT = MatchScene.COUNT_TICKS / 2;

  private phase: Phase = 'waiting';
  /** Ticks until `resuming` or `ending` is over. */
  private wait = 0;
  /** At a lower speed, the percentage of a tick that is due and not yet played. */
  private owed = 0;

  constructor(
    context: SceneContext,
    frontend: GameFrontend<PongGame>,
    private readonly inPlay: GameInPlay<PongGame>,
  ) {
    const { game, setup, position } = inPlay.playthrough;
    super(context, frontend, new PongControls(game.humans, setup.side));
    if (position > 0) this.showPause();
    else if (setup.rival) this.meetRival();
  }

  override get playthrough(): Playthrough<PongGame> {
    return this.inPlay.playthrough;
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    if (this.phase === 'waiting') this.start();
  }

  override leave(): void {
    if (this.phase === 'ending') this.finish();
    this.pause();
    this.inPlay.leave();
  }

  override handle(input: Input): void {
    super.handle(input);
    if (input.type === 'deviceLost') this.pause('Pad unplugged');
    else if (input.type === 'stall')
      this.pause('Paused', 'The game was held up for a moment, so the ball has waited for you.');
    else if (input.type === 'blur' || input.type === 'minimize') this.pause();
  }

  override tick(): void {
    super.tick();
    if (this.phase === 'playing') {
      for (this.owed += this.speed; this.owed >= 100; this.owed -= 100) this.playTick();
      return;
    }
    this.controls.skip();
    if (this.wait === 0) return;
    if (this.phase === 'resuming' && this.wait % PongScene.COUNT_TICKS === 0)
      this.context.feedback.play('count');
    if (this.phase === 'ending' && this.wait === PongScene.STORE_AT) this.inPlay.store();
    if (--this.wait > 0) return;
    if (this.phase === 'ending') this.finish();
    else this.enterPhase('playing');
  }

  protected get isRunning(): boolean {
    return this.phase === 'playing';
  }

  protected get count(): number | undefined {
    return this.phase === 'resuming' ? Math.ceil(this.wait / PongScene.COUNT_TICKS) : undefined;
  }

  protected override paced(blend: number): number {
    return Math.min(1, (this.owed + blend * this.speed) / 100);
  }

  protected pause(title?: string, why?: string): void {
    if (this.phase !== 'playing' && this.phase !== 'resuming') return;
    this.view.settle();
    this.showPause(title, why);
    this.context.devices.doubleClicks.arm();
    this.inPlay.store();
  }

  private get speed(): number {
    return this.playthrough.setup.speed ?? 100;
  }

  private get choices(): Choices {
    return Object.fromEntries(Object.entries(this.playthrough.setup));
  }

  private playTick(): void {
    const events = this.inPlay.play(this.controls.take(this.playthrough.game));
    if (typeof events === 'string') return;
    this.react(events);
    if (this.playthrough.isOver) this.enterPhase('ending', 1);
    else if (events.some(({ type }) => type === 'point')) this.inPlay.store();
  }

  private enterPhase(phase: Phase, counts = 0): void {
    this.phase = phase;
    this.wait = counts * PongScene.COUNT_TICKS;
    this.showDialog();
  }

  private meetRival(): void {
    this.enterPhase('meeting');
    this.showDialog({
      card: PongDialog.WIDE,
      draw: (dialog) => dialog.introduction(),
      buttons: [{ face: 'Play', showsEnter: true, onPress: () => this.start() }],
    });
  }

  /** The first match with the smash has the drill before it. */
  private start(): void {
    const { context, info } = this;
    const { smash, side } = this.playthrough.setup;
    const isNew = smash === true && !context.settings.current.hasMetDrill;
    this.enterPhase(isNew ? 'waiting' : 'playing');
    if (isNew) context.scenes.push(new DrillScene(context, info, side));
  }

  private showPause(title?: string, why?: string): void {
    this.enterPhase('paused');
    this.showDialog({
      card: PongDialog.NARROW,
      draw: (dialog) => dialog.pause(title, why),
      buttons: [
        { face: 'Resume', shortcut: 'pause', onPress: () => this.enterPhase('resuming', 3) },
        {
          face: this.playthrough.setup.gauntlet ? 'New run' : 'Restart',
          onPress: () => this.restart(),
        },
        { face: 'Options', onPress: () => this.showOptions() },
      ],
    });
  }

  private finish(): void {
    const { setup, game } = this.playthrough;
    if (this.wait >= PongScene.STORE_AT) this.inPlay.store();
    this.enterPhase('over');
    const next = this.frontend.rules
      .modeOf(setup)
      .next?.(setup, game.outcome === 'won', this.context.starter.progress(this.frontend.rules));
    // After a loss the main button tries again, even if the rival can be skipped.
    const isOnward = next !== undefined && (game.outcome === 'won' || setup.gauntlet === true);
    const restart: ButtonOptions[] = setup.gauntlet
      ? []
      : [
          {
            face: 'Restart',
            showsEnter: !isOnward,
            shortcut: 'reset',
            onPress: () => this.restart(),
          },
        ];
    const onward = next
      ? [
          {
            face: this.frontend.text.words.label(next),
            showsEnter: isOnward,
            onPress: () => go(this.context, this.frontend, next, 'replace'),
          },
        ]
      : [];
    const evening = new HeadToHead(
      this.context.starter.progress(this.frontend.rules).results,
      this.context.now().getTime(),
    );
    this.showResult(
      isOnward ? [...onward, ...restart] : [...restart, ...onward],
      game.winner && ['Tonight', SIDES.map((side) => evening.winsOf(side)).join(' – ')],
    );
  }

  /** A rival's options are fixed, which leaves the settings. A new match takes this one's place. */
  private showOptions(): void {
    const { context, frontend } = this;
    const { setup } = this.playthrough;
    context.scenes.push(
      setup.rival
        ? new SettingsScene(context)
        : new OptionsScene(context, frontend, this.choices, {
            heading: 'Options for a new match',
            label: 'New match',
            start: (choices) => {
              context.scenes.back();
              this.begin(choices);
            },
          }),
    );
  }

  /** The match that is given up is not kept. */
  private restart(): void {
    this.inPlay.giveUp();
    const { setup, rules } = this.playthrough;
    const mode = rules.modeOf(setup);
    if (mode instanceof Gauntlet)
      go(
        this.context,
        this.frontend,
        mode.newRun(this.context.starter.progress(this.frontend.rules)),
        'replace',
      );
    else this.begin(this.choices);
  }

  private begin(choices: Choices): void {
    play(this.context, this.frontend, choices, 'replace');
  }
}
