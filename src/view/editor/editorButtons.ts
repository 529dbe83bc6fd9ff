import { Button, type ButtonUse } from '../widgets/Button.ts';
import type { EditorView } from './EditorView.ts';

type Name = 'keep' | 'put' | 'tryOut' | 'undo' | 'redo' | 'solution' | 'clear' | 'copy';

/** The editor's buttons, in the order that the focus visits them. The scene says what each does. */
export function editorButtons(panel: EditorView, does: Record<Name, ButtonUse>): Button[] {
  return [
    new Button(panel.keep, { face: 'Keep in My boards', ...does.keep }),
    new Button(panel.keep, { face: 'Add to pack', ...does.put }),
    new Button(panel.tryOut, {
      face: 'Try it',
      shortcut: 'retry',
      isPrimary: true,
      ...does.tryOut,
    }),
    new Button(panel.tool(0), { face: 'Undo', shortcut: 'undo', ...does.undo }),
    new Button(panel.tool(1), { face: 'Redo', shortcut: 'redo', ...does.redo }),
    new Button(panel.tool(2), { face: 'Solution', shortcut: 'hint', ...does.solution }),
    new Button(panel.tool(3), { face: 'Clear', shortcut: 'reset', ...does.clear }),
    new Button(panel.tool(4), { face: 'Share', shortcut: 'copy', ...does.copy }),
  ];
}
