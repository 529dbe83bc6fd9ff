import { Failure } from '../model/Failure.ts';
import type { Job } from '../model/Job.ts';
import { BoardReader, type FoundBoard } from '../model/puzzle/reader/BoardReader.ts';
import { JoinCode } from '../net/JoinCode.ts';
import { readBoardOrReplay } from '../storage/boards/readBoardOrReplay.ts';
import { failureSentence, type GameFrontend, isPuzzle } from './GameFrontend.ts';
import { sharedScene } from './navigation.ts';
import type { Scene, SceneContext } from './Scene.ts';

/** Opens what a player pastes or drops on the window, or says in a notice why it cannot. */
export class Importer {
  private readonly reader: BoardReader;

  constructor(
    private readonly context: SceneContext,
    private readonly games: readonly GameFrontend[],
  ) {
    this.reader = new BoardReader(games.filter(isPuzzle).map(({ rules }) => rules));
  }

  /** `source` is how a notice names where the text came from. */
  openText(text: string, source: string): void {
    const hosted = this.games.find(
      ({ rules }) => rules.isNetworked && JoinCode.isIn(text, rules.name),
    );
    this.attempt(source, () =>
      hosted ? this.invitation(hosted, text) : this.board(this.reader.read(text)),
    );
  }

  paste(): void {
    this.openText(this.context.clipboard.get(), 'the clipboard');
  }

  openFile(path: string): void {
    this.attempt('the dropped file', () => this.file(path));
  }

  private board(found: FoundBoard): Job<Scene> {
    return sharedScene(this.context, this.gameOf(found.rules.name), found);
  }

  private *invitation(game: GameFrontend, text: string): Job<Scene> {
    const code = String(JoinCode.read(text, game.rules.name));
    yield;
    return game.join?.(this.context, { code }) as Scene;
  }

  private *file(path: string): Job<Scene> {
    const found = yield* readBoardOrReplay(path, this.reader, this.context.storage.replays);
    return 'board' in found
      ? yield* this.board(found)
      : this.gameOf(found.rules.name).createReplay(this.context, found);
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
