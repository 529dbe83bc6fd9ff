import { menuButton, type MenuRow } from '../../view/menus/menuButton.ts';
import { CampaignView } from '../../view/puzzle/campaign/CampaignView.ts';
import { SPACE } from '../../view/theme.ts';
import type { PictureButton } from '../../view/widgets/PictureButton.ts';
import { EditorScene } from '../editor/EditorScene.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { go } from '../navigation.ts';
import { OptionsScene } from '../OptionsScene.ts';
import type { SceneContext } from '../Scene.ts';

type Way = readonly [row: MenuRow, onPress: () => void];

/** The buttons under a board game's map: free play, its modes and its editor. */
export function otherWays(context: SceneContext, frontend: PuzzleFrontend): PictureButton[] {
  const { rules, text } = frontend;
  const freePlay: Way = [
    { icon: 'sliders', label: 'Free play', detail: 'A board of your choice' },
    () => context.scenes.push(new OptionsScene(context, frontend)),
  ];
  const modes = context.starter
    .offers(rules)
    .filter(({ isOnHome }) => !isOnHome)
    .map((offer): Way => [text.words.offer(offer), () => go(context, frontend, offer)]);
  const editor: Way = [
    { icon: 'pencil', label: 'Editor', detail: 'Make your own board' },
    () => context.scenes.push(new EditorScene(context, frontend, context.boards.open(rules))),
  ];
  return [freePlay, ...modes, ...(rules.blueprint ? [editor] : [])].map(
    ([row, onPress], index, { length }) =>
      menuButton(CampaignView.WAYS.column(index, length, SPACE.s), row, text.accent, onPress),
  );
}
