import { RULES } from '../../model/catalogue.ts';
import type { Maze } from '../../model/maze/Maze.ts';
import { MazeMap } from '../../model/maze/MazeMap.ts';
import type { MazeOptions } from '../../model/maze/MazeRules.ts';
import type { Rect } from '../../model/Rect.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { Feedback } from '../../view/GameView.ts';
import { MAZE } from '../../view/maze/identity.ts';
import { MazeControl } from '../../view/maze/MazeControl.ts';
import { MazeView } from '../../view/maze/MazeView.ts';
import { MazeText } from '../../view/maze/MazeText.ts';
import { drawMazePreview } from '../../view/maze/preview.ts';
import type { BoardOwner } from '../../view/puzzle/BoardControl.ts';
import { NumberField } from '../../view/widgets/NumberField.ts';
import type { Draft } from '../Draft.ts';
import { PuzzleCabinet } from '../puzzle/PuzzleCabinet.ts';
import { KeyCaps } from '../../view/widgets/KeyCaps.ts';

type MazeChoices = Omit<MazeOptions, 'seed'>;

/** MazeRunner's place in the arcade. */
export class MazeCabinet extends PuzzleCabinet<Maze, MazeChoices> {
  readonly rules = RULES.maze;
  readonly identity = MAZE;
  readonly words = new MazeText();
  readonly labels = { start: 'Run', reset: 'New map' };
  readonly playKeys = [
    [[...KeyCaps.ARROWS, ...KeyCaps.WASD], 'Move'],
    [[KeyCaps.CLICK], 'Step to a cell beside the runner'],
  ] as const;
  readonly drawPreview = drawMazePreview;

  createView(feedback: Feedback): MazeView {
    return new MazeView(feedback);
  }

  createControl(owner: BoardOwner<Maze>): MazeControl {
    return new MazeControl(owner);
  }

  createFields(draft: Draft<MazeChoices>, row: (index: number) => Rect): [NumberField] {
    const max = MazeMap.MAX_DIFFICULTY;
    const tip = (): string => {
      const { difficulty } = draft.current;
      return `From 0 to ${max}. At ${difficulty} the map has ${counted(difficulty, 'trap')} and ${counted(max - difficulty, 'apple')}.`;
    };
    return [
      new NumberField(row(0), {
        caption: 'Difficulty',
        tip,
        min: 0,
        max,
        value: draft.bind('difficulty'),
      }),
    ];
  }

  describeMerit(gold: number): string {
    return `${gold} gold`;
  }

  describeCategory(category: string): string {
    return /^\d/.test(category) ? `Difficulty ${category}` : capitalised(category);
  }
}
