import type { Action } from '../../input/Input.ts';
import type { Rect } from '../../model/Rect.ts';
import { ARCADE } from '../../view/arcadeInfo.ts';
import { SettingsView } from '../../view/menus/SettingsView.ts';
import type { Painter } from '../../view/Painter.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Slider } from '../../view/widgets/Slider.ts';
import { Toggle } from '../../view/widgets/Toggle.ts';
import type { SceneContext } from '../SceneContext.ts';
import { Scene } from '../Scene.ts';
import { ControlsScene } from './ControlsScene.ts';

/** Volume, motion, the window and the way to the controls. */
export class SettingsScene extends Scene {
  private readonly view = new SettingsView();

  constructor(context: SceneContext) {
    super(context, ARCADE, 'Settings');
    const { settings } = context.storage;
    const volume = new Slider(this.view.volume, {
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
    const motion = new Toggle(this.view.motion, {
      caption: 'Reduced motion',
      tip: 'No sparks, trails or sliding pieces.',
      value: {
        get: () => settings.current.reducedMotion,
        set: (reducedMotion) => settings.change({ reducedMotion }),
      },
    });
    const fullscreen = new Toggle(this.view.fullscreen, {
      caption: 'Full screen',
      tip: () => this.tipFor('fullscreen', 'Fills the screen with the game.'),
      value: { get: () => context.display.isFullscreen, set: () => context.toggleFullscreen() },
    });
    const controls = new Button(this.view.controls, {
      face: 'Change keys',
      tip: 'Choose your own keys and pad buttons.',
      onPress: () => context.push(new ControlsScene(context)),
    });
    const rumble = new Toggle(this.view.rumble, {
      caption: 'Pad rumble',
      tip: 'A short shake when your paddle hits the ball.',
      value: {
        get: () => settings.current.rumble,
        set: (isOn) => {
          settings.change({ rumble: isOn });
          context.rumble();
        },
      },
    });
    const sound = this.soundToggle(context, this.view.sound);
    this.show(
      [
        sound,
        volume,
        motion,
        fullscreen,
        this.resizableToggle(context, this.view.resizable),
        controls,
        rumble,
      ],
      sound,
    );
  }

  protected drawContent(painter: Painter): void {
    this.view.draw(painter, this.context.storage.settings.current.volume, this.form.tip);
  }

  private tipFor(action: Action, withNoKey: string): string {
    const cap = this.context.keys.cap(action);
    return cap ? `${cap} does the same on any screen.` : withNoKey;
  }

  private soundToggle(context: SceneContext, bounds: Rect): Toggle {
    return new Toggle(bounds, {
      caption: 'Sound',
      tip: () => this.tipFor('mute', 'The button at the top does the same on any screen.'),
      value: {
        get: () => context.storage.settings.current.sound,
        set: () => context.toggleSound(),
      },
    });
  }

  private resizableToggle({ display, storage }: SceneContext, bounds: Rect): Toggle {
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
}
