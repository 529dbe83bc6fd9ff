import { EmptyView } from '../../view/menus/EmptyView.ts';
import type { Painter } from '../../view/Painter.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { OptionsScene } from '../OptionsScene.ts';
import type { SceneContext } from '../Scene.ts';

/** What a tile of an empty page does with its game. */
interface Offer {
  readonly verb: string;
  readonly open: (game: GameFrontend) => void;
}

/** Stands in for a list that has nothing in it, and offers the games that would change that. */
export class EmptyPage {
  readonly buttons: readonly PictureButton[];
  private readonly view: EmptyView;

  constructor(
    context: SceneContext,
    games: readonly GameFrontend[],
    private readonly words: readonly [title: string, detail: string],
    { verb, open }: Offer = {
      verb: 'Play',
      open: (game) => context.scenes.push(OptionsScene.frontPageOf(context, game)),
    },
  ) {
    const view = (this.view = new EmptyView(games.length));
    this.buttons = games.map(
      (game, index) =>
        new PictureButton(view.tile(index), {
          accent: game.text.accent,
          draw: (painter, tile) =>
            view.drawTile(painter, tile, verb, game.text, game.createView(context.feedback)),
          onPress: () => open(game),
        }),
    );
  }

  draw(painter: Painter): void {
    this.view.draw(painter, ...this.words);
  }
}
