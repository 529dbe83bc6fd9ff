import { ready } from '../../model/Job.ts';
import type { Progress } from '../../model/Mode.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import type { Save } from '../../storage/saves/SaveFormat.ts';
import type { Banner } from '../../view/menus/LauncherView.ts';
import type { ButtonOptions } from '../../view/widgets/Button.ts';
import { type GameFrontend, isPuzzle } from '../GameFrontend.ts';
import { go, resume } from '../navigation.ts';
import { OptionsScene } from '../OptionsScene.ts';
import type { SceneContext } from '../Scene.ts';
import { describeSave } from './describeSave.ts';

type Step = readonly [Banner, Pick<ButtonOptions, 'face' | 'onPress'>];

/** What the home screen offers first: the latest unfinished game, or else the next level to play. */
export class NextStep {
  readonly banner: Step[0];
  readonly button: Step[1];

  /** `refresh` is called if the save turns out to be damaged. */
  constructor(
    private readonly context: SceneContext,
    private readonly games: readonly GameFrontend[],
    private readonly refresh: () => void,
  ) {
    const [save] = context.storage.unfinished();
    [this.banner, this.button] = save ? this.resume(save) : (this.level() ?? this.freePlay());
  }

  private resume(save: Save): Step {
    const game = this.games.find(({ rules }) => rules.name === save.game) as GameFrontend;
    return [
      this.bannerOf(game, game.text.title, describeSave(game, save), save.setup),
      { face: 'Continue', onPress: () => resume(this.context, game, save, this.refresh) },
    ];
  }

  /** Of the campaigns with a level to play, the one played last. */
  private level(): Step | undefined {
    const all = this.games
      .filter(isPuzzle)
      .map((game) => ({ game, ...this.context.starter.progress(game.rules) }));
    const lastPlayed = ({ results }: Progress): number => results.at(-1)?.order ?? 0;
    for (const { game, levels, results } of all.sort((a, b) => lastPlayed(b) - lastPlayed(a))) {
      const { suggested: level, solved } = new Campaign(levels, results);
      if (!level) continue;
      const setup = game.rules.levelSetup(level);
      const open = (): void => go(this.context, game, { deal: () => ready(setup) });
      const { title, blurb } = game.text;
      return solved === 0
        ? [
            this.bannerOf(game, `Start here: ${title}`, blurb, setup),
            { face: 'Play level 1', onPress: open },
          ]
        : [
            this.bannerOf(
              game,
              title,
              `Next up is ${level.title}, in ${game.text.words.regionOf(level)}.`,
              setup,
            ),
            { face: 'Play on', onPress: open },
          ];
    }
    return undefined;
  }

  private freePlay(): Step {
    const { context } = this;
    const game = this.games[0] as GameFrontend;
    const onPress = (): void => context.scenes.push(OptionsScene.frontPageOf(context, game));
    return [this.bannerOf(game, game.text.title, game.text.blurb), { face: 'Play', onPress }];
  }

  private bannerOf(
    game: GameFrontend,
    heading: string,
    detail: string,
    setup?: Save['setup'],
  ): Banner {
    const view = game.createView(this.context.feedback);
    return {
      info: game.text,
      heading,
      detail,
      drawPicture: (painter, area) => view.drawPreview(painter, area, setup),
    };
  }
}
