import { Failure } from '../model/Failure.ts';
import { type Job, ready } from '../model/Job.ts';
import { Playthrough } from '../model/Playthrough.ts';
import type { Pack } from '../model/puzzle/packs/Pack.ts';
import { PackReader } from '../model/puzzle/packs/PackReader.ts';
import type { FoundBoard } from '../model/puzzle/reader/BoardReader.ts';
import { JoinCode } from '../net/JoinCode.ts';
import { readAnyFile } from '../storage/boards/readAnyFile.ts';
import { failureSentence, type GameFrontend, isPuzzle } from './GameFrontend.ts';
import { importedScene } from './menus/importedScene.ts';
import { packScene, sceneOf, sharedScene } from './navigation.ts';
import type { Scene, SceneContext } from './Scene.ts';

/** Opens what a player pastes or drops on the window, or says in a notice why it cannot. */
export class Importer {
  private readonly reader: PackReader;

  constructor(
    private readonly context: SceneContext,
    private readonly games: readonly GameFrontend[],
  ) {
    this.reader = new PackReader(games.filter(isPuzzle).map(({ rules }) => rules));
  }

  /** `source` is how a notice names where the text came from. */
  openText(text: string, source: string): void {
    const hosted = this.games.find(
      ({ rules }) => rules.isNetworked && JoinCode.isIn(text, rules.name),
    );
    this.attempt(source, () =>
      hosted
        ? this.invitation(hosted, text)
        : (this.level(text) ?? this.boards(this.reader.readAny(text))),
    );
  }

  paste(): void {
    this.context.clipboard.take((text) => this.openText(text, 'the clipboard'));
  }

  openFile(path: string): void {
    this.attempt('the dropped file', () => this.file(path));
  }

  private *boards(found: Pack | FoundBoard): Job<Scene> {
    const game = this.gameOf(found.rules.name);
    return 'entries' in found
      ? packScene(this.context, game, found)
      : yield* sharedScene(this.context, game, found);
  }

  /** Undefined unless the text is a level's id, or a link to one. */
  private level(text: string): Job<Scene> | undefined {
    const { context } = this;
    const wanted = text
      .slice(text.lastIndexOf('#') + 1)
      .trim()
      .toLowerCase();
    for (const game of this.games.filter(isPuzzle)) {
      const level = context.starter.progress(game.rules).levels.find(({ id }) => id === wanted);
      if (level) return sceneOf(context, game, ready(game.rules.levelSetup(level)));
    }
    return undefined;
  }

  private *invitation(game: GameFrontend, text: string): Job<Scene> {
    if (!this.context.network)
      throw Failure.badInput(
        'this is a join code, and only the installed Arcade plays over a network',
      );
    const code = String(JoinCode.read(text, game.rules.name));
    yield;
    return game.join?.(this.context, { code }) as Scene;
  }

  private *file(path: string): Job<Scene> {
    const { storage } = this.context;
    const found = yield* readAnyFile(storage.disk, path, this.reader, storage.replays);
    if ('settings' in found) return importedScene(this.context, this.games, found);
    return found instanceof Playthrough
      ? this.gameOf(found.rules.name).createReplay(this.context, found)
      : yield* this.boards(found);
  }

  private gameOf(name: string): GameFrontend {
    return this.games.find(({ rules }) => rules.name === name) as GameFrontend;
  }

  private attempt(source: string, open: () => Job<Scene>): void {
    const { context, games } = this;
    context.request(
      (function* (): Job<void> {
        try {
          context.scenes.push(yield* open());
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          context.feedback.play('refusal');
          context.feedback.notify(failureSentence(error.within(source), games));
        }
      })(),
    );
  }
}
