import { Day } from '../../model/Day.ts';
import { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { counted } from '../../model/text.ts';
import { ICON } from '../../view/icons.ts';
import type { MenuEntry, PuzzleFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import type { SceneContext } from '../Scene.ts';
import { CalendarScene } from './CalendarScene.ts';
import { CampaignScene } from './CampaignScene.ts';

/** The ways to play a board game that its card on the home screen offers, besides free play. */
export class PuzzleMenu {
  constructor(
    private readonly context: SceneContext,
    private readonly frontend: PuzzleFrontend,
  ) {}

  get entries(): MenuEntry[] {
    return [this.today, this.campaign, this.endless];
  }

  private get today(): MenuEntry {
    const { context, frontend } = this;
    const { days } = context.storage.records.progress(frontend.rules.name);
    const today = Day.at(context.now());
    const streak = days.streak(context.now());
    const isDone = days.stars(today) > 0;
    const state = isDone ? 'Done' : `${today.weekdayName}, grade ${PuzzleRules.gradeOn(today)}`;
    return {
      icon: streak > 0 ? ICON.flame : ICON.sun,
      label: "Today's puzzle",
      detail:
        streak > 0
          ? `${isDone ? state : `Grade ${PuzzleRules.gradeOn(today)}`}, ${counted(streak, 'day')} in a row`
          : state,
      isDone,
      open: () =>
        context.jobs.add(new GameStarter(context, frontend).day(frontend.rules, today), (scene) =>
          context.scenes.push(scene),
        ),
      aside: {
        face: ICON.calendar,
        onPress: () => context.scenes.push(new CalendarScene(context, frontend)),
      },
    };
  }

  private get campaign(): MenuEntry {
    const { context, frontend } = this;
    const { levels, solved, totalStars } = context.storage.campaign(frontend.rules);
    return {
      icon: ICON.flag,
      label: 'Campaign',
      detail:
        solved > 0
          ? `${solved} of ${levels.length} levels, ${counted(totalStars, 'star')}`
          : `${levels.length} levels, easy to hard`,
      progress: solved / levels.length,
      isDone: solved === levels.length,
      open: () => context.scenes.push(new CampaignScene(context, frontend)),
    };
  }

  private get endless(): MenuEntry {
    const { context, frontend } = this;
    return {
      icon: ICON.endless,
      label: 'Endless',
      detail: `You are at grade ${context.storage.records.progress(frontend.rules.name).endless.grade} of 5`,
      open: () =>
        context.jobs.add(new GameStarter(context, frontend).endless(frontend.rules), (scene) =>
          context.scenes.push(scene),
        ),
    };
  }
}
