import type { Rect } from '../../model/Rect.ts';
import { ARCADE } from '../../view/arcadeIdentity.ts';
import type { Painter } from '../../view/Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../view/theme.ts';
import { drawLabel } from '../../view/widgets/parts.ts';
import { Slider } from '../../view/widgets/Slider.ts';
import { Toggle } from '../../view/widgets/Toggle.ts';
import type { SceneContext } from '../SceneContext.ts';
import { Scene } from '../Scene.ts';
import { resizableToggle, soundToggle } from './toggles.ts';

const CARD = REGION.page.part(208, 56, 560, 500);

/** Volume, motion and the window. */
export class SettingsScene extends Scene {
  constructor(context: SceneContext) {
    super(context, ARCADE, 'Settings');
    const { settings } = context.storage;
    const volume = new Slider(this.row(112).part(SPACE.m, 0, 448, CONTROL_HEIGHT), {
      caption: 'Volume',
      tip: 'How loud the sounds are.',
      max: 10,
      value: {
        get: () => settings.current.volume,
        set: (level) => {
          settings.change({ volume: level });
          context.play('paddle');
        },
      },
    });
    const motion = new Toggle(this.row(208), {
      caption: 'Reduced motion',
      tip: 'No sparks, trails or sliding pieces, and a still title screen.',
      value: {
        get: () => settings.current.reducedMotion,
        set: (reducedMotion) => settings.change({ reducedMotion }),
      },
    });
    const fullscreen = new Toggle(this.row(304), {
      caption: 'Full screen',
      tip: () => `${context.keys.cap('fullscreen') ?? 'No key'} does the same on any screen.`,
      value: { get: () => context.display.isFullscreen, set: () => context.toggleFullscreen() },
    });
    const sound = soundToggle(context, this.row(56));
    this.show([sound, volume, motion, fullscreen, resizableToggle(context, this.row(360))], sound);
  }

  protected drawContent(painter: Painter): void {
    painter.card(CARD);
    drawLabel(painter, 'Sound', CARD.at(SPACE.l, 36));
    drawLabel(painter, 'Motion', CARD.at(SPACE.l, 188));
    drawLabel(painter, 'Window', CARD.at(SPACE.l, 284));
    painter.box(this.row(112), { fill: COLOUR.well, stroke: COLOUR.line });
    const volume = String(this.context.storage.settings.current.volume);
    painter.text(volume, CARD.at(CARD.width - 40, 134), { font: FONT.title, align: 'right' });
    painter.text(this.form.tip ?? '', CARD.at(CARD.width / 2, 452), {
      font: FONT.small,
      colour: COLOUR.muted,
      align: 'center',
    });
  }

  private row(y: number): Rect {
    return CARD.part(SPACE.l, y, CARD.width - 2 * SPACE.l, CONTROL_HEIGHT);
  }
}
