import type { Game } from '../model/Game.ts';
import { History } from '../model/History.ts';
import type { Job } from '../model/Job.ts';
import type { Choices } from '../model/Options.ts';
import { Playthrough } from '../model/Playthrough.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { Save } from '../storage/SaveFormat.ts';
import type { GameUi } from './GameUi.ts';
import type { SceneContext, Screen } from './SceneContext.ts';

/** Gets a new or a saved game ready, and gives the screen on which to play it. */
export class GameStarter {
  constructor(
    private readonly context: SceneContext,
    private readonly game: GameUi,
  ) {}

  *start(choices: Choices): Job<Screen> {
    const { context, game } = this;
    const seed =
      choices.deal === 'daily' ? PuzzleRules.dailySeed(context.today()) : context.takeSeed();
    const puzzle = PuzzleRules.among([game.rules])[0];
    return yield* this.open(
      puzzle
        ? yield* puzzle.deal({ ...puzzle.options.defaults, ...choices }, seed)
        : { ...choices, seed },
    );
  }

  open(setup: Game['setup']): Job<Screen> {
    return this.show(new History([new Playthrough(this.game.rules, setup)]));
  }

  /** Gives nothing if the save turns out to be damaged. */
  *resume(save: Save): Job<Screen | undefined> {
    const history = yield* this.context.storage.saves.restore(save);
    return history && (yield* this.show(history));
  }

  private *show(history: History): Job<Screen> {
    for (const playthrough of history.all)
      yield* this.game.rules.prepare?.(playthrough.setup, playthrough.memo) ?? [];
    return this.game.createScene(this.context, history);
  }
}
