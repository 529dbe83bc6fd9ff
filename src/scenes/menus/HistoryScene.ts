import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Result } from '../../model/Result.ts';
import { PastGames } from '../../storage/PastGames.ts';
import type { ButtonOptions } from '../../view/widgets/Button.ts';
import { isPuzzle, type GameFrontend, type PuzzleFrontend } from '../GameFrontend.ts';
import { BoardTools } from '../puzzle/BoardTools.ts';
import { ReplayScene } from '../ReplayScene.ts';
import type { SceneContext } from '../Scene.ts';
import { EmptyPage } from './EmptyPage.ts';
import { ListScene, type ListItem } from './ListScene.ts';

/** A game's latest results. Each opens its replay or its review, and can be exported. */
export class HistoryScene extends ListScene {
  constructor(
    context: SceneContext,
    private readonly game: GameFrontend,
  ) {
    super(context, game.text, 'History');
  }

  protected get count(): number {
    return this.results.length;
  }

  protected createEmptyPage(): EmptyPage {
    return new EmptyPage(
      this.context,
      [this.game],
      ['No games yet', 'Each game that you finish is listed here.'],
    );
  }

  protected *itemsFrom(skip: number): Iterable<ListItem> {
    const { context, game } = this;
    const { text } = game;
    for (const result of this.results.slice(skip)) {
      const isKept = context.storage.past.has(result);
      const button = (face: string, use: (playthrough: Playthrough) => void): ButtonOptions => ({
        face,
        isEnabled: () => isKept,
        onPress: () =>
          context.jobs.add(context.storage.past.open(result), (playthrough) =>
            playthrough ? use(playthrough) : this.refresh(),
          ),
      });
      yield {
        info: text,
        title: text.outcome(result),
        detail: [
          text.category(result),
          ...(result.assisted ? ['with help'] : []),
          ...(isKept ? [] : ['no replay kept']),
        ].join(', '),
        at: result.at,
        stars: result.stars,
        isLoss: !result.won && !result.winner,
        buttons: [
          button('Watch', (playthrough) =>
            context.scenes.push(new ReplayScene(context, game, playthrough)),
          ),
          ...(isPuzzle(game)
            ? [
                button('Review', (playthrough) =>
                  this.review(game, playthrough as Playthrough<PuzzleGame>),
                ),
              ]
            : []),
          button('Export', (playthrough) => this.export(playthrough, result)),
        ],
      };
    }
  }

  private get results(): Result[] {
    return this.context.storage.records
      .book(this.game.rules.name)
      .results.slice(-PastGames.KEPT)
      .reverse();
  }

  private review(frontend: PuzzleFrontend, playthrough: Playthrough<PuzzleGame>): void {
    const tools = new BoardTools(this.context, frontend, playthrough);
    tools.review((position) => tools.playFrom(position));
  }

  private export(playthrough: Playthrough, result: Result): void {
    const path = this.context.storage.past.export(playthrough, result);
    this.context.clipboard.set(path, `Exported, and its path copied: ${path}`);
  }
}
