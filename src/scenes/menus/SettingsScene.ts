import type { Action } from '../../input/Input.ts';
import type { Rect } from '../../model/Rect.ts';
import { Volume } from '../../storage/settings/Volume.ts';
import { SettingsView } from '../../view/menus/SettingsView.ts';
import type { Painter } from '../../view/Painter.ts';
import { ARCADE } from '../../view/text/arcadeInfo.ts';
import { counted } from '../../view/text/english.ts';
import { SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { Slider } from '../../view/widgets/Slider.ts';
import { Toggle } from '../../view/widgets/Toggle.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { ControlsScene } from './ControlsScene.ts';

type Switch = 'reducedMotion' | 'largeText' | 'largePaddle' | 'rumble';
type Level = 'effectsStep' | 'musicStep' | 'speed';

/** Sound, the assists, the picture, the window and the way to the controls. */
export class SettingsScene extends Scene {
  private readonly view: SettingsView;
  private readonly sliders = new Map<Rect, Level>();

  constructor(context: SceneContext) {
    super(context, ARCADE, 'Settings');
    const { settings, window, feedback } = context;
    const resizable = (row: Rect): Widget =>
      new Toggle(row, {
        caption: 'Resizable window',
        tip: 'Lets you resize and maximise the window.',
        value: {
          get: () => window.isResizable,
          set: (isOn) => (window.isResizable = isOn),
        },
      });
    const sizing = window.canResize ? [resizable] : [];
    const when = `from the next match on${context.network ? ', but not over the network' : ''}.`;
    this.view = new SettingsView(1 + sizing.length);
    const inOrder: ((row: Rect) => Widget | Widget[])[] = [
      (row) =>
        new Toggle(row, {
          caption: 'Sound',
          tip: () => this.tipFor('mute', 'The button at the top does the same on any screen.'),
          value: { get: () => settings.current.sound, set: () => feedback.toggleSound() },
        }),
      this.slider('effectsStep', 'Effects', 'How loud the sounds are.', () =>
        feedback.play('paddle'),
      ),
      this.slider('musicStep', 'Music', 'How loud the music is. At 0 there is none.'),
      this.slider('speed', 'Speed', `Slows the ball and both paddles ${when}`),
      this.toggle('largePaddle', 'Large paddle', `Half as long again ${when}`),
      (row) => this.backupButtons(row),
      this.toggle(
        'reducedMotion',
        'Reduced motion',
        'No sparks, trails, shaking or sliding pieces.',
      ),
      this.toggle('largeText', 'Large text', 'Makes the small print larger.'),
      (row) =>
        new Toggle(row, {
          caption: 'Full screen',
          tip: () => this.tipFor('fullscreen', 'Fills the screen with the game.'),
          value: { get: () => window.isFullscreen, set: (isOn) => (window.isFullscreen = isOn) },
        }),
      ...sizing,
      (row) =>
        new Button(row, {
          face: 'Change keys',
          tip: 'Choose your own keys and pad buttons.',
          onPress: () => context.scenes.push(new ControlsScene(context)),
        }),
      this.toggle('rumble', 'Pad rumble', 'A short shake when your paddle hits the ball.', () =>
        feedback.rumble(),
      ),
    ];
    const widgets = inOrder.flatMap((create, index) => create(this.view.rows[index] as Rect));
    this.show(widgets, widgets[0]);
  }

  protected drawContent(painter: Painter): void {
    const figures = [...this.sliders].map(
      ([row, name]) => [row, `${this.levelOf(name)}${name === 'speed' ? '%' : ''}`] as const,
    );
    this.view.draw(painter, new Map(figures), this.form.tip);
  }

  private backupButtons(row: Rect): Button[] {
    const { storage, feedback, window } = this.context;
    const write = (): void => {
      const { path, leftOut } = storage.exportEverything();
      const rest =
        leftOut.length > 0
          ? `, but for ${counted(leftOut.length, 'file')} such as ${leftOut[0]}`
          : '';
      feedback.notify(`Exported${rest}: ${path}`);
    };
    const read = (): void => {
      if (window.offers.pickFile) window.offers.pickFile();
      else feedback.notify('Drop the exported file on this window, or start Arcade with it.');
    };
    return [
      new Button(row.column(0, 2, SPACE.s), {
        face: 'Export',
        tip: 'Writes your results, games, boards and settings as one file, to keep or to take elsewhere.',
        onPress: write,
      }),
      new Button(row.column(1, 2, SPACE.s), {
        face: 'Import',
        tip: 'Adds such a file to what you have here. Nothing is lost.',
        onPress: read,
      }),
    ];
  }

  private toggle(
    name: Switch,
    caption: string,
    tip: string,
    then?: () => void,
  ): (row: Rect) => Widget {
    const { settings } = this.context;
    const set = (isOn: boolean): void => {
      settings.change({ [name]: isOn });
      then?.();
    };
    return (row) =>
      new Toggle(row, { caption, tip, value: { get: () => settings.current[name], set } });
  }

  /** Each has ten steps. */
  private slider(
    name: Level,
    caption: string,
    tip: string,
    then?: () => void,
  ): (row: Rect) => Widget {
    const { settings } = this.context;
    const [least, step] = name === 'speed' ? [50, 5] : [0, 1];
    const get = (): number => Math.round((this.levelOf(name) - least) / step);
    const set = (steps: number): void => {
      settings.change({ [name]: least + step * steps });
      then?.();
    };
    return (row) => {
      this.sliders.set(row, name);
      return new Slider(SettingsView.sliderIn(row), { caption, tip, max: 10, value: { get, set } });
    };
  }

  private levelOf(name: Level): number {
    const { current } = this.context.settings;
    if (name === 'speed') return current.speed;
    return (name === 'musicStep' ? Volume.ofMusic(current) : Volume.ofEffects(current)).step;
  }

  private tipFor(action: Action, withNoKey: string): string {
    const cap = this.context.devices.keys.cap(action);
    return cap ? `${cap} does the same on any screen.` : withNoKey;
  }
}
