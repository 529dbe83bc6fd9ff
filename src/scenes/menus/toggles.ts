import type { Rect } from '../../model/Rect.ts';
import { Toggle } from '../../view/widgets/Toggle.ts';
import type { Host } from '../Host.ts';

export function soundToggle(host: Host, bounds: Rect): Toggle {
  return new Toggle(bounds, {
    caption: 'Sound',
    tip: () => `${host.keys.cap('mute') ?? 'The button at the top'} does the same on any screen.`,
    value: { get: () => host.archive.settings.current.sound, set: () => host.toggleSound() },
  });
}

export function resizableToggle({ display, archive }: Host, bounds: Rect): Toggle {
  return new Toggle(bounds, {
    caption: 'Resizable window',
    tip: 'Lets you resize and maximise the window.',
    value: {
      get: () => display.isResizable,
      set: (resizable) => {
        display.isResizable = resizable;
        archive.settings.change({ resizable });
      },
    },
  });
}
