import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import { Button, type ButtonOptions, type ButtonUse } from '../widgets/Button.ts';
import { TextField, type TextFieldOptions } from '../widgets/TextField.ts';
import type { Widget, WidgetValue } from '../widgets/Widget.ts';
import type { PackView } from './PackView.ts';

export type FieldUse = Omit<TextFieldOptions, 'placeholder' | 'clipboard'>;

type Uses = Record<'idea' | 'title' | 'author', FieldUse> &
  Record<'turnPack' | 'turnPage' | 'move', (step: -1 | 1) => ButtonUse> &
  Record<'takeOut' | 'add' | 'put' | 'export', ButtonUse>;

/** The Pack tab's controls, in the order that the focus visits them. The scene says what each does. */
export function packControls(
  view: PackView,
  clipboard: WidgetValue<string>,
  isHidden: () => boolean,
  levels: readonly Widget[],
  does: Uses,
): Widget[] {
  const field = (name: 'idea' | 'title' | 'author', placeholder: string): Widget =>
    new TextField(view[name], { placeholder, clipboard, isHidden, ...does[name] });
  const button = (bounds: Rect, face: ButtonOptions['face'], tip: string, use: ButtonUse): Widget =>
    new Button(bounds, { face, tip, isHidden, ...use });
  const turners = (of: 'packs' | 'levels', tip: string, use: Uses['move']): Widget[] => [
    button(view.turner(of, -1), ICON.left, tip, use(-1)),
    button(view.turner(of, 1), ICON.right, tip, use(1)),
  ];
  return [
    field('idea', 'Its idea, in a sentence'),
    ...turners('packs', 'Choose another of your packs, or a new one.', does.turnPack),
    field('title', "The pack's title"),
    field('author', 'Its author'),
    ...turners('levels', 'Show more of the levels.', does.turnPage),
    ...levels,
    button(view.earlier, ICON.up, 'Move this level earlier in the pack.', does.move(-1)),
    button(view.later, ICON.down, 'Move this level later in the pack.', does.move(1)),
    button(
      view.takeOut,
      'Take out',
      'Take this level out of the pack. It stays as a draft.',
      does.takeOut,
    ),
    button(view.add, 'New', 'Start an empty board for this pack.', does.add),
    new Button(view.put, { face: '', isHidden, ...does.put }),
    button(view.export, 'Export', 'Write the pack as one file, and copy its text.', does.export),
  ];
}
