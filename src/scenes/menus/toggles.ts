import type { Rect } from '../../model/Rect.ts';
import { Toggle } from '../../view/widgets/Toggle.ts';
import type { SceneContext } from '../SceneContext.ts';

export function soundToggle(context: SceneContext, bounds: Rect): Toggle {
  return new Toggle(bounds, {
    caption: 'Sound',
    tip: () =>
      `${context.keys.cap('mute') ?? 'The button at the top'} does the same on any screen.`,
    value: { get: () => context.storage.settings.current.sound, set: () => context.toggleSound() },
  });
}

export function resizableToggle({ display, storage }: SceneContext, bounds: Rect): Toggle {
  return new Toggle(bounds, {
    caption: 'Resizable window',
    tip: 'Lets you resize and maximise the window.',
    value: {
      get: () => display.isResizable,
      set: (resizable) => {
        display.isResizable = resizable;
        storage.settings.change({ resizable });
      },
    },
  });
}
