import type { Action } from '../../input/Input.ts';
import type { Rect } from '../../model/Rect.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import { REGION, SPACE } from '../../view/theme.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';

type Behaviour = Pick<ButtonOptions, 'onPress' | 'isEnabled' | 'canRepeat'>;
export type PuzzleActions = Record<
  | 'undo'
  | 'redo'
  | 'hint'
  | 'reset'
  | 'quit'
  | 'next'
  | 'retry'
  | 'review'
  | 'watch'
  | 'rewind'
  | 'playOn',
  Behaviour
>;

/** The buttons of a board game, in the groups that appear together. */
export class PuzzleButtons {
  /** Always there, under the board. */
  readonly toolbar: readonly Button[];
  /** On the result message. The first has the focus. */
  readonly result: readonly Button[];
  /** On the message that there is no hint to give. */
  readonly rewind: Button;
  readonly playOn: Button;

  constructor(actions: PuzzleActions, resetLabel: () => string) {
    const keyed = (
      bounds: Rect,
      name: keyof PuzzleActions & Action,
      face: ButtonOptions['face'],
    ): Button => new Button(bounds, { ...actions[name], face, shortcut: name });
    const tool = (index: number): Rect => REGION.toolbar.column(index, 5, SPACE.s);
    this.toolbar = [
      keyed(tool(0), 'undo', 'Undo'),
      keyed(tool(1), 'redo', 'Redo'),
      keyed(tool(2), 'hint', 'Hint'),
      keyed(tool(3), 'reset', resetLabel),
      new Button(tool(4), { ...actions.quit, face: 'Quit', isOffArrows: true }),
    ];
    this.result = [
      new Button(SidePanel.buttonRow(2), {
        ...actions.next,
        face: 'OK',
        showsEnter: true,
        isPrimary: true,
      }),
      keyed(SidePanel.buttonRow(1).column(0, 2, SPACE.s), 'retry', 'Retry'),
      keyed(SidePanel.buttonRow(1).column(1, 2, SPACE.s), 'review', 'Review'),
      keyed(SidePanel.buttonRow(0), 'watch', 'Watch replay'),
    ];
    this.rewind = new Button(SidePanel.buttonRow(1), {
      ...actions.rewind,
      face: 'Go back',
      showsEnter: true,
      isPrimary: true,
    });
    this.playOn = new Button(SidePanel.buttonRow(0), { ...actions.playOn, face: 'Play on' });
  }
}
