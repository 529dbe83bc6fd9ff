import type { Rect } from '../../model/Rect.ts';
import { REGION, SPACE } from '../theme.ts';
import { Button, type ButtonUse } from '../widgets/Button.ts';
import type { Sequel } from './PuzzlePanel.ts';
import { SidePanel } from './SidePanel.ts';

type Keyed = 'undo' | 'redo' | 'hint' | 'reset' | 'retry' | 'review' | 'watch' | 'copy' | 'edit';
type Name = Keyed | 'quit' | 'next' | 'rewind' | 'playOn' | 'settings' | 'leave';

/** The buttons of a board game, in the groups that appear together. The scene says what each does. */
export class PuzzleButtons {
  static readonly SEQUELS: Record<Sequel, string> = {
    deal: 'new board',
    retry: 'try again',
    level: 'next level',
    map: 'all levels',
    calendar: 'calendar',
    editor: 'the editor',
    ending: 'the ending',
  };

  /** Always there: under the board, and in the header. */
  readonly toolbar: readonly Button[];
  /** On the result message. The first has the focus. */
  readonly result: readonly Button[];
  /** On the message that there is no hint to give. */
  readonly rewind: Button;
  readonly playOn: Button;
  /** On the pause card. */
  readonly pause: readonly Button[];

  /** Where Reset itself starts the board again, there is no Restart beside it. */
  constructor(isBoardFixed: boolean, does: Record<Name, ButtonUse>) {
    const keyed = (bounds: Rect, name: Keyed, face: string): Button =>
      new Button(bounds, { face, shortcut: name, ...does[name] });
    const widths = isBoardFixed ? [131, 131, 131, 131, 132] : [104, 104, 104, 120, 140, 76];
    const tool = (index: number): Rect => {
      const left = widths.slice(0, index).reduce((sum, width) => sum + width + SPACE.s, 0);
      return REGION.toolbar.part(left, 0, widths.at(index) ?? 0, REGION.toolbar.height);
    };
    const row = SidePanel.buttonRow;
    const primary = { showsEnter: true, isPrimary: true };
    this.toolbar = [
      keyed(tool(0), 'undo', 'Undo'),
      keyed(tool(1), 'redo', 'Redo'),
      keyed(tool(2), 'hint', 'Hint'),
      ...(isBoardFixed ? [] : [keyed(tool(3), 'retry', 'Restart')]),
      keyed(tool(-2), 'reset', 'Reset'),
      new Button(tool(-1), { ...does.quit, face: 'Quit', isOffArrows: true }),
      new Button(REGION.header.part(520, 0, 92, REGION.header.height), {
        face: 'Edit',
        shortcut: 'edit',
        isOffArrows: true,
        ...does.edit,
      }),
      new Button(REGION.header.part(620, 0, 156, REGION.header.height), {
        face: 'Copy code',
        shortcut: 'copy',
        isOffArrows: true,
        ...does.copy,
      }),
    ];
    this.result = [
      new Button(row(2), { ...does.next, ...primary, face: 'OK' }),
      keyed(row(1).column(0, 2, SPACE.s), 'retry', 'Retry'),
      keyed(row(1).column(1, 2, SPACE.s), 'review', 'Review'),
      keyed(row(0), 'watch', 'Watch replay'),
    ];
    this.rewind = new Button(row(1), { ...does.rewind, ...primary, face: 'Go back' });
    this.playOn = new Button(row(0), { ...does.playOn, face: 'Play on' });
    this.pause = [
      new Button(row(2), { ...does.playOn, face: 'Resume', shortcut: 'pause', isPrimary: true }),
      new Button(row(1), { ...does.settings, face: 'Settings' }),
      new Button(row(0), { ...does.leave, face: 'Leave the game' }),
    ];
  }
}
