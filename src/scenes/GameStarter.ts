import type { Game } from '../model/Game.ts';
import { type Job, ready } from '../model/Job.ts';
import type { Destination, Mode, Offer, Progress } from '../model/Mode.ts';
import type { Choices } from '../model/Options.ts';
import type { FoundBoard } from '../model/puzzle/reader/BoardReader.ts';
import type { Challenge } from '../model/puzzle/sharing/Challenge.ts';
import { UtcBoard } from '../model/puzzle/modes/UtcBoard.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { GameInPlay } from '../session/GameInPlay.ts';
import type { Save } from '../storage/saves/SaveFormat.ts';
import type { GameFrontend } from './GameFrontend.ts';
import type { Scene, SceneContext } from './Scene.ts';

/** Leads to a game's boards and pages. */
export class GameStarter<G extends Game = Game> {
  constructor(
    private readonly context: SceneContext,
    private readonly frontend: GameFrontend<G>,
  ) {}

  get progress(): Progress<G['setup']> {
    return this.context.storage.progress(this.frontend.rules, this.context.takeSeed);
  }

  get offers(): Offer<G['setup']>[] {
    const { progress } = this;
    return this.frontend.rules.modes.flatMap((mode) => mode.offers?.(progress) ?? []);
  }

  /** With `replace` it takes the front scene's place, or goes back if that same page lies below. */
  go(to: Destination<G['setup']>, how: 'push' | 'replace' = 'push'): void {
    const { scenes, request } = this.context;
    if ('deal' in to) {
      request(this.open(to.deal()), (scene) => scenes[how](scene));
      return;
    }
    const page = this.frontend.pages[to.page]?.(this.context);
    if (!page || (how === 'replace' && page.constructor === scenes.below?.constructor))
      scenes.back();
    else scenes[how](page);
  }

  /** Goes on with the mode's latest unfinished game, and only if it has none begins `another`. */
  goOn(mode: Mode, another: Destination<G['setup']>): void {
    this.context.request(this.context.storage.latestIn(this.frontend.rules, mode), (save) =>
      save ? this.resume(save, () => this.go(another)) : this.go(another),
    );
  }

  /** The setup of a new game with these choices. */
  deal(choices: Choices): Job<G['setup']> {
    const { context, frontend } = this;
    const seed = choices.deal === 'daily' ? UtcBoard.seedAt(context.now()) : context.takeSeed();
    const [puzzle] = PuzzleRules.among([frontend.rules]);
    return (
      puzzle?.dealAny({ ...puzzle.options.defaults, ...choices }, seed) ??
      ready({ ...choices, seed })
    );
  }

  *open(deal: Job<G['setup']>, challenge?: Challenge): Job<Scene> {
    const { context, frontend } = this;
    const dealt = yield* deal;
    const setup = frontend.withSettings?.(dealt, context.settings.current) ?? dealt;
    const game = yield* context.storage.open(frontend.rules, setup, challenge);
    return frontend.createScene(context, game);
  }

  /** A board from a message or a file is played in the first mode that knows it for its own. */
  *openShared({ rules, challenge, ...board }: FoundBoard): Job<Scene> {
    const shared = rules.fileSetup(board, board.seed ?? this.context.takeSeed());
    const progress = this.context.storage.progress(rules, this.context.takeSeed);
    for (const mode of rules.modes) {
      const own = mode.recognise && (yield* mode.recognise(shared, challenge, progress));
      if (own && rules.isSameGame(own, shared)) return yield* this.open(ready(own), challenge);
    }
    return yield* this.open(ready(shared), challenge);
  }

  /** `onDamaged` is called if the save turns out to be. */
  resume(save: Save, onDamaged: () => void): void {
    const { context, frontend } = this;
    context.request(context.storage.resume(save), (game) =>
      game
        ? context.scenes.push(frontend.createScene(context, game as GameInPlay<G>))
        : onDamaged(),
    );
  }

  /** "Level 9, 3 moves played". */
  describe({ setup, position, challenge }: Save): string {
    const { rules, text } = this.frontend;
    const category = rules.modeOf(setup).categoryOf(setup);
    return `${challenge.title ?? category.mode.title(category)}, ${text.length(position)} played`;
  }
}
