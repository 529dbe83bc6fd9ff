import type { Job } from '../../model/Job.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import type { Level } from '../../model/puzzle/Campaign.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Sequel } from '../../view/puzzle/PuzzlePanel.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import type { Scene, SceneContext } from '../Scene.ts';
import { CalendarScene } from './CalendarScene.ts';
import { CampaignScene } from './CampaignScene.ts';
import { EndingScene } from './EndingScene.ts';

/** Decides what comes after a board: another deal, the next level, the map, the ending or the calendar. */
export class BoardSeries<G extends PuzzleGame> {
  constructor(
    private readonly context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    private readonly playthrough: Playthrough<G>,
  ) {}

  /** A board that was asked for by name is not swapped for another: Reset brings the same one back. */
  get isFixed(): boolean {
    return ['daily', 'file', 'level', 'day', 'trial'].includes(this.playthrough.setup.deal);
  }

  get level(): Level | undefined {
    return this.levelAt(0);
  }

  /** Where OK leads. */
  get sequel(): Sequel {
    const { context, frontend, playthrough } = this;
    if (playthrough.setup.deal === 'trial') return 'editor';
    const isDays = playthrough.setup.deal === 'day';
    if (!this.level && !isDays) return 'deal';
    if (!frontend.rules.judge(playthrough.game, playthrough.memo).won) return 'retry';
    if (isDays) return 'calendar';
    const next = this.levelAt(1);
    if (!next) return 'ending';
    return context.storage.campaign(frontend.rules).isOpen(next) ? 'level' : 'map';
  }

  /** Gives the next game, unless it leads to another screen. */
  *next(): Job<Playthrough<G> | undefined> {
    const { context, frontend, sequel } = this;
    if (sequel === 'retry') return this.playthrough.restarted();
    if (sequel === 'deal') return yield* this.deal();
    if (sequel === 'level')
      return yield* this.prepared(frontend.rules.levelSetup(this.levelAt(1) as Level));
    if (sequel === 'map') this.backTo(CampaignScene);
    else if (sequel === 'editor') context.scenes.back();
    else if (sequel === 'calendar') this.backTo(CalendarScene);
    else
      context.scenes.replace(new EndingScene(context, frontend, () => this.backTo(CampaignScene)));
    return undefined;
  }

  *deal(): Job<Playthrough<G>> {
    const { context, playthrough } = this;
    const { rules } = this.frontend;
    const seed = context.takeSeed();
    if (playthrough.setup.deal !== 'endless')
      return yield* this.prepared(yield* rules.dealAny(rules.choicesLike(playthrough.setup), seed));
    return yield* this.prepared(
      yield* rules.dealGraded(
        context.storage.records.progress(rules.name).endless.grade,
        seed,
        'endless',
      ),
    );
  }

  private *prepared(setup: G['setup']): Job<Playthrough<G>> {
    const next = new Playthrough(this.frontend.rules, setup);
    yield* this.frontend.rules.prepare(setup, next.memo);
    return next;
  }

  private levelAt(offset: number): Level | undefined {
    const { level } = this.playthrough.setup;
    return level === undefined
      ? undefined
      : this.context.storage.levels.of(this.frontend.rules)[level - 1 + offset];
  }

  private backTo(Page: new (context: SceneContext, frontend: PuzzleFrontend) => Scene): void {
    const { context } = this;
    if (context.scenes.below instanceof Page) context.scenes.back();
    else context.scenes.replace(new Page(context, this.frontend));
  }
}
