import { CheckedText } from '../../../model/codes/CheckedText.ts';
import { Button } from '../../widgets/Button.ts';
import type { WidgetValue } from '../../widgets/Widget.ts';
import type { LobbyView } from './LobbyView.ts';

const LONGEST = 90;

/** A key for each character that a code can hold, and Erase. The `prefix` that all codes share types itself. */
export function codeKeypad(view: LobbyView, prefix: string, code: WidgetValue<string>): Button[] {
  const keys = Array.from(
    CheckedText.DIGITS,
    (digit, index) =>
      new Button(view.key(index), {
        face: digit,
        onPress: () => code.set(((code.get() || prefix) + digit).slice(0, LONGEST)),
      }),
  );
  const erase = new Button(view.key(keys.length), {
    face: 'Erase',
    shortcut: 'erase',
    onPress: () => code.set(code.get().length > prefix.length + 1 ? code.get().slice(0, -1) : ''),
  });
  return [...keys, erase];
}
