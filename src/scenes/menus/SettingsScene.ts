import type { Action } from '../../input/Input.ts';
import { ARCADE } from '../../view/arcadeInfo.ts';
import { SettingsView } from '../../view/menus/SettingsView.ts';
import type { Painter } from '../../view/Painter.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Slider } from '../../view/widgets/Slider.ts';
import { Toggle } from '../../view/widgets/Toggle.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { ControlsScene } from './ControlsScene.ts';

/** Volume, motion, the window and the way to the controls. */
export class SettingsScene extends Scene {
  private readonly view = new SettingsView();

  constructor(context: SceneContext) {
    super(context, ARCADE, 'Settings');
    const { settings, window } = context;
    const volume = new Slider(this.view.volume, {
      caption: 'Volume',
      tip: 'How loud the sounds are.',
      max: 10,
      value: {
        get: () => settings.current.volume,
        set: (level) => {
          settings.change({ volume: level });
          context.feedback.play('paddle');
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
      value: { get: () => window.isFullscreen, set: (isOn) => (window.isFullscreen = isOn) },
    });
    const controls = new Button(this.view.controls, {
      face: 'Change keys',
      tip: 'Choose your own keys and pad buttons.',
      onPress: () => context.scenes.push(new ControlsScene(context)),
    });
    const rumble = new Toggle(this.view.rumble, {
      caption: 'Pad rumble',
      tip: 'A short shake when your paddle hits the ball.',
      value: {
        get: () => settings.current.rumble,
        set: (isOn) => {
          settings.change({ rumble: isOn });
          context.feedback.rumble();
        },
      },
    });
    const resizable = new Toggle(this.view.resizable, {
      caption: 'Resizable window',
      tip: 'Lets you resize and maximise the window.',
      value: { get: () => window.isResizable, set: (isOn) => (window.isResizable = isOn) },
    });
    const sound = new Toggle(this.view.sound, {
      caption: 'Sound',
      tip: () => this.tipFor('mute', 'The button at the top does the same on any screen.'),
      value: { get: () => settings.current.sound, set: () => context.feedback.toggleSound() },
    });
    this.show([sound, volume, motion, fullscreen, resizable, controls, rumble], sound);
  }

  protected drawContent(painter: Painter): void {
    this.view.draw(painter, this.context.settings.current.volume, this.form.tip);
  }

  private tipFor(action: Action, withNoKey: string): string {
    const cap = this.context.devices.keys.cap(action);
    return cap ? `${cap} does the same on any screen.` : withNoKey;
  }
}
