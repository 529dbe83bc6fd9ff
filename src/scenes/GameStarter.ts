import { BoardTrail } from '../model/BoardTrail.ts';
import type { Day } from '../model/Day.ts';
import type { Game } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Choices } from '../model/Options.ts';
import { Playthrough } from '../model/Playthrough.ts';
import type { PuzzleSetup } from '../model/puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { Save } from '../storage/SaveFormat.ts';
import type { GameFrontend } from './GameFrontend.ts';
import type { Scene, SceneContext } from './Scene.ts';

/** Gets a new or a saved game ready, and gives the screen on which to play it. */
export class GameStarter {
  /** How far down the saves Endless looks for its unfinished puzzle. */
  private static readonly RECENT_SAVES = 20;

  constructor(
    private readonly context: SceneContext,
    private readonly game: GameFrontend,
  ) {}

  *start(choices: Choices): Job<Scene> {
    const { context, game } = this;
    const seed =
      choices.deal === 'daily' ? PuzzleRules.dailySeed(context.now()) : context.takeSeed();
    const [puzzle] = PuzzleRules.among([game.rules]);
    return yield* this.open(
      puzzle
        ? yield* puzzle.dealAny({ ...puzzle.options.defaults, ...choices }, seed)
        : { ...choices, seed },
    );
  }

  open(setup: Game['setup']): Job<Scene> {
    return this.show(new BoardTrail([new Playthrough(this.game.rules, setup)]));
  }

  /** Goes on with the unfinished game on this board, or else starts one. */
  *takeUp(setup: PuzzleSetup): Job<Scene> {
    const save = this.context.storage.saves.ofBoard(this.game.rules.name, setup);
    const isAlike = save && 'deal' in save.setup && save.setup.deal === setup.deal;
    return (isAlike ? yield* this.resume(save) : undefined) ?? (yield* this.open(setup));
  }

  *day(rules: PuzzleRules, day: Day): Job<Scene> {
    return yield* this.takeUp(yield* rules.dealDay(day));
  }

  /** Goes on with Endless where it was left. */
  *endless(rules: PuzzleRules): Job<Scene> {
    const { saves, records } = this.context.storage;
    const { grade } = records.progress(rules.name).endless;
    let looked = 0;
    for (const save of saves.list(rules.name)) {
      const { deal, grade: saved } = save.setup as PuzzleSetup;
      if (deal === 'endless' && saved === grade)
        return yield* this.takeUp(save.setup as PuzzleSetup);
      if (++looked === GameStarter.RECENT_SAVES) break;
    }
    return yield* this.open(yield* rules.dealGraded(grade, this.context.takeSeed(), 'endless'));
  }

  /** Gives nothing if the save turns out to be damaged. */
  *resume(save: Save): Job<Scene | undefined> {
    const trail = yield* this.context.storage.saves.restore(save);
    return trail && (yield* this.show(trail));
  }

  private *show(trail: BoardTrail): Job<Scene> {
    for (const { setup, memo } of trail.all) yield* this.game.rules.prepare?.(setup, memo) ?? [];
    return this.game.createScene(this.context, trail);
  }
}
