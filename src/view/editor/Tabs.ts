import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { Choice, type ChoiceOptions } from '../widgets/Choice.ts';
import type { Look } from '../widgets/Widget.ts';

/** A choice of two tabs. Its shortcut turns to the other one, and is shown on that one if it fits. */
export class Tabs<T> extends Choice<T> {
  private static readonly CAP_ROOM = 30;

  constructor(
    bounds: Rect,
    private readonly tabs: Omit<ChoiceOptions<T>, 'caption'> & { readonly values: readonly [T, T] },
  ) {
    super(bounds, { ...tabs, caption: '', canRepeat: false });
  }

  /** A form presses a widget at its very centre for its shortcut. */
  override press(part: number, point?: Point): void {
    super.press(point?.distanceTo(this.bounds.centre) === 0 ? this.other : part);
  }

  override draw(painter: Painter, look: Look): void {
    const { shortcut, other, bounds } = this;
    const keys = shortcut ? [shortcut] : [];
    const tab = bounds.column(other, 2);
    super.draw(painter, look);
    if (!look.isTyping && look.caps.width(keys) <= Tabs.CAP_ROOM)
      look.caps.draw(keys, tab.at(tab.width - Tabs.CAP_ROOM - 4, tab.height / 2), COLOUR.muted);
  }

  private get other(): number {
    const { values, value } = this.tabs;
    return 1 - values.indexOf(value.get());
  }
}
