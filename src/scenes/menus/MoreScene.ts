import { menuButton, type MenuRow } from '../../view/menus/menuButton.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import { REGION } from '../../view/theme.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { MyBoardsScene } from '../editor/MyBoardsScene.ts';
import { type GameFrontend, isPuzzle } from '../GameFrontend.ts';
import { Importer } from '../Importer.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { GamesScene } from './GamesScene.ts';
import { RecordsScene } from './RecordsScene.ts';
import { SettingsScene } from './SettingsScene.ts';

/** The pages that belong to no one game. */
export class MoreScene extends Scene {
  constructor(context: SceneContext, games: readonly GameFrontend[]) {
    super(context, ARCADE, 'More');
    const open = (create: () => Scene) => (): void => context.scenes.push(create());
    const { offers } = context.window;
    const pick: [MenuRow, () => void] = [
      { icon: 'plus', label: 'Open a file', detail: 'A board, a pack or a replay' },
      () => offers.pickFile?.(),
    ];
    const rows: [MenuRow, () => void][] = [
      [
        {
          icon: 'play',
          label: 'Your games',
          detail: 'Continue an unfinished game, or review a finished one',
        },
        open(() => new GamesScene(context, games)),
      ],
      [
        { icon: 'star', label: 'Records', detail: 'Stars, streaks and how far you have come' },
        open(() => new RecordsScene(context, games)),
      ],
      [
        {
          icon: 'pencil',
          label: 'My boards',
          detail: 'Make a board, and play the ones you have kept',
        },
        open(() => new MyBoardsScene(context, games.filter(isPuzzle))),
      ],
      [
        {
          icon: 'enter',
          label: 'Paste a code',
          detail: `Open a friend's ${context.network ? 'board, pack, challenge or match' : 'board, pack or challenge'}`,
        },
        () => new Importer(context, games).paste(),
      ],
      ...(offers.pickFile ? [pick] : []),
      [
        { icon: 'sliders', label: 'Settings', detail: 'Sound, motion, the window and your keys' },
        open(() => new SettingsScene(context)),
      ],
    ];
    const buttons = rows.map(([row, onPress], index) =>
      menuButton(
        REGION.page.part(208, 314 + 100 * (index - rows.length / 2), 560, 86),
        row,
        ARCADE.accent,
        onPress,
      ),
    );
    this.show(buttons, buttons[0]);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(): void {
    // It has only its buttons.
  }
}
