import type { Input } from '../../input/Input.ts';
import { BoardTrail } from '../../model/BoardTrail.ts';
import type { Choices } from '../../model/Options.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import { PongDialog } from '../../view/pong/PongDialog.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import { OptionsScene } from '../OptionsScene.ts';
import type { SceneContext } from '../Scene.ts';
import { MatchScene } from './MatchScene.ts';
import { PongControls } from './PongControls.ts';

/** `ending` is a moment's grace, so that a key meant for the ball does not press a button. */
type Phase = 'meeting' | 'playing' | 'paused' | 'resuming' | 'ending' | 'over';

/** A match of Pong on this machine, with its pause and its result. */
export class PongScene extends MatchScene {
  /** Storing the match and drawing its result each take most of a frame, so it is stored halfway through `ending`. */
  private static readonly STORE_AT = MatchScene.COUNT_TICKS / 2;

  private phase: Phase = 'playing';
  /** Ticks until `resuming` or `ending` is over. */
  private wait = 0;

  constructor(
    context: SceneContext,
    frontend: GameFrontend<PongGame>,
    private readonly trail: BoardTrail<PongGame>,
  ) {
    const { game, setup, position } = trail.current;
    super(context, frontend, new PongControls(game.humans, setup.side));
    if (position > 0) this.showPause();
    else if (setup.rival) this.meetRival();
  }

  override get playthrough(): Playthrough<PongGame> {
    return this.trail.current;
  }

  override leave(): void {
    if (this.phase === 'ending') this.finish();
    this.pause();
    this.context.storage.leave(this.playthrough);
  }

  override handle(input: Input): void {
    super.handle(input);
    if (input.type === 'deviceLost') this.pause('Pad unplugged');
    else if (['blur', 'minimize', 'stall'].includes(input.type)) this.pause();
  }

  override tick(): void {
    super.tick();
    if (this.phase === 'playing') {
      this.playTick();
      return;
    }
    this.controls.skip();
    if (this.wait === 0) return;
    if (this.phase === 'resuming' && this.wait % PongScene.COUNT_TICKS === 0)
      this.context.feedback.play('count');
    if (this.phase === 'ending' && this.wait === PongScene.STORE_AT)
      this.context.storage.finish(this.playthrough);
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

  protected pause(title?: string): void {
    if (this.phase !== 'playing' && this.phase !== 'resuming') return;
    this.view.settle();
    this.showPause(title);
    this.context.devices.doubleClicks.arm();
    this.context.storage.keep(this.trail);
  }

  private playTick(): void {
    const events = this.playthrough.play(this.controls.take());
    if (typeof events === 'string') return;
    this.react(events);
    if (this.playthrough.isOver) this.enterPhase('ending', 1);
    else if (events.some(({ type }) => type === 'point')) this.context.storage.keep(this.trail);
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
      buttons: [{ face: 'Play', showsEnter: true, onPress: () => this.enterPhase('playing') }],
    });
  }

  private showPause(title?: string): void {
    this.enterPhase('paused');
    this.showDialog({
      card: PongDialog.NARROW,
      draw: (dialog) => dialog.pause(title),
      buttons: [
        { face: 'Resume', shortcut: 'pause', onPress: () => this.enterPhase('resuming', 3) },
        { face: 'Restart', onPress: () => this.restart() },
        { face: 'Options', onPress: () => this.showOptions() },
      ],
    });
  }

  private finish(): void {
    const { frontend, playthrough } = this;
    const { setup, game } = playthrough;
    if (this.wait >= PongScene.STORE_AT) this.context.storage.finish(playthrough);
    this.enterPhase('over');
    const next = game.outcome === 'won' && setup.rival && frontend.rules.presets?.all[setup.rival];
    const restart = {
      face: 'Restart',
      showsEnter: !next,
      shortcut: 'reset',
      onPress: () => this.restart(),
    } as const;
    this.showResult(
      next
        ? [{ face: 'Next rival', showsEnter: true, onPress: () => this.begin(next) }, restart]
        : [restart],
    );
  }

  /** A rival's options are fixed, which leaves the settings. A new match takes this one's place. */
  private showOptions(): void {
    const { context, frontend } = this;
    const { setup } = this.playthrough;
    context.scenes.push(
      setup.rival
        ? new SettingsScene(context)
        : new OptionsScene(context, frontend, setup, {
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
    this.context.storage.saves.retire(this.playthrough);
    this.begin(this.playthrough.setup);
  }

  private begin(choices: Choices): void {
    const { context, frontend } = this;
    const next = new Playthrough(frontend.rules, {
      ...choices,
      seed: context.takeSeed(),
    } as PongSetup);
    context.scenes.replace(new PongScene(context, frontend, new BoardTrail([next])));
  }
}
