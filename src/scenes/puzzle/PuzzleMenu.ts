import { counted } from '../../model/text.ts';
import { ICON } from '../../view/icons.ts';
import { GameStarter } from '../GameStarter.ts';
import type { MenuEntry, PuzzleUi } from '../GameUi.ts';
import type { SceneContext } from '../SceneContext.ts';
import { CampaignScene } from './CampaignScene.ts';

/** The ways to play a board game that its card on the home screen offers, besides free play. */
export class PuzzleMenu {
  constructor(
    private readonly context: SceneContext,
    private readonly ui: PuzzleUi,
  ) {}

  get entries(): MenuEntry[] {
    return [this.campaign, this.endless];
  }

  private get campaign(): MenuEntry {
    const { context, ui } = this;
    const { levels, solved, totalStars } = context.storage.campaign(ui.rules);
    return {
      icon: ICON.flag,
      label: 'Campaign',
      detail:
        solved > 0
          ? `${solved} of ${levels.length} levels, ${counted(totalStars, 'star')}`
          : `${levels.length} levels, easy to hard`,
      progress: solved / levels.length,
      isDone: solved === levels.length,
      open: () => context.push(new CampaignScene(context, ui)),
    };
  }

  private get endless(): MenuEntry {
    const { context, ui } = this;
    return {
      icon: ICON.endless,
      label: 'Endless',
      detail: `You are at grade ${context.storage.records.book(ui.rules.name).endless.grade} of 5`,
      open: () =>
        context.run(new GameStarter(context, ui).endless(ui.rules), (screen) =>
          context.push(screen),
        ),
    };
  }
}
