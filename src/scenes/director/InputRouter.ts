import type { Action, Input, WindowInput } from '../../input/Input.ts';
import { Typing } from '../../input/Typing.ts';
import type { Importer } from '../Importer.ts';
import type { SceneContext } from '../Scene.ts';
import type { SceneStack } from './SceneStack.ts';

/** Takes the window's events to the front scene, and answers the keys that work everywhere. */
export class InputRouter {
  constructor(
    private readonly context: SceneContext,
    private readonly scenes: SceneStack,
    private readonly importer: Importer,
  ) {}

  handle(event: WindowInput): void {
    const { devices } = this.context;
    devices.handling = this.scenes.front?.handling ?? {};
    for (const one of devices.read(event)) this.take(one);
  }

  tick(): void {
    for (const repeat of this.context.devices.tick()) this.take(repeat);
  }

  private take(event: WindowInput): void {
    const { devices, feedback, window } = this.context;
    if (this.scenes.isClosed) return;
    const { isRebinding, isSteering, field } = this.scenes.front?.handling ?? {};
    const inputs = isRebinding ? [event] : new Typing(devices.keys, field).read(event);
    // In a rally, Escape must pause whatever else it does.
    if (feedback.dismissesNotice(inputs) && !isSteering) return;
    const asks = (name: Action): boolean =>
      inputs.some((input) => input.type === 'action' && input.action === name);
    if (event.type === 'close' || (asks('quit') && !window.offers.cannotQuit)) this.scenes.quit();
    else if (asks('mute')) feedback.toggleSound();
    else if (asks('fullscreen')) window.isFullscreen = !window.isFullscreen;
    else if (devices.doubleClicks.allows(event)) {
      window.follow(event);
      for (const input of inputs) this.deliver(input);
    }
  }

  private deliver(input: Input): void {
    const { scenes, importer } = this;
    const { front, isClosed } = scenes;
    const action = input.type === 'action' ? input.action : undefined;
    if (!front || isClosed || (action === 'back' && front.stopWaiting())) return;
    if (action === 'help') scenes.toggleHelp(this.context);
    else if (action === 'paste' && front.opensPastes) importer.paste();
    else if (input.type === 'drop') importer.openFile(input.path);
    else if (input.type === 'dropText')
      importer.openText(input.text, input.source ?? 'the dropped text');
    else front.handle(input);
  }
}
