import type { Rect } from '../../model/Rect.ts';
import { REGION, SPACE } from '../theme.ts';
import { Button, type ButtonOptions } from '../widgets/Button.ts';
import { SidePanel } from './SidePanel.ts';

type Keyed = 'undo' | 'redo' | 'hint' | 'reset' | 'retry' | 'review' | 'watch';
type Name = Keyed | 'quit' | 'next' | 'rewind' | 'playOn';

/** The buttons of a board game, in the groups that appear together. The scene says what each does. */
export class PuzzleButtons {
  /** Always there, under the board. */
  readonly toolbar: readonly Button[];
  /** On the result message. The first has the focus. */
  readonly result: readonly Button[];
  /** On the message that there is no hint to give. */
  readonly rewind: Button;
  readonly playOn: Button;

  constructor(does: Record<Name, Partial<ButtonOptions> & Pick<ButtonOptions, 'onPress'>>) {
    const keyed = (bounds: Rect, name: Keyed, face: string): Button =>
      new Button(bounds, { face, shortcut: name, ...does[name] });
    const tool = (index: number): Rect => REGION.toolbar.column(index, 5, SPACE.s);
    const row = SidePanel.buttonRow;
    const primary = { showsEnter: true, isPrimary: true };
    this.toolbar = [
      keyed(tool(0), 'undo', 'Undo'),
      keyed(tool(1), 'redo', 'Redo'),
      keyed(tool(2), 'hint', 'Hint'),
      keyed(tool(3), 'reset', 'Reset'),
      new Button(tool(4), { ...does.quit, face: 'Quit', isOffArrows: true }),
    ];
    this.result = [
      new Button(row(2), { ...does.next, ...primary, face: 'OK' }),
      keyed(row(1).column(0, 2, SPACE.s), 'retry', 'Retry'),
      keyed(row(1).column(1, 2, SPACE.s), 'review', 'Review'),
      keyed(row(0), 'watch', 'Watch replay'),
    ];
    this.rewind = new Button(row(1), { ...does.rewind, ...primary, face: 'Go back' });
    this.playOn = new Button(row(0), { ...does.playOn, face: 'Play on' });
  }
}
