import { HelpScene } from '../menus/HelpScene.ts';
import type { Background, Scene, SceneContext, Scenes } from '../Scene.ts';

/** The open scenes, with the last in front. */
export class SceneStack implements Scenes {
  private all: readonly Scene[] = [];
  #backgrounds: readonly Background[] = [];
  #isClosed = false;

  /** `onChange` is told each scene that comes to the front. */
  constructor(private readonly onChange: (front: Scene) => void) {}

  get front(): Scene | undefined {
    return this.all.at(-1);
  }

  get below(): Scene | undefined {
    return this.all.at(-2);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Of the game that is furthest in front. */
  get seed(): number | undefined {
    return this.all.findLast(({ playthrough }) => playthrough)?.playthrough?.setup.seed;
  }

  get backgrounds(): readonly Background[] {
    return this.#backgrounds;
  }

  push(scene: Scene): void {
    this.change(this.all, scene);
  }

  replace(scene: Scene): void {
    this.change(this.all.slice(0, -1), scene);
  }

  back(): void {
    if (this.below) this.change(this.all.slice(0, -1));
    else this.quit();
  }

  leaveGame(): void {
    // A command opens its game directly, or through the game's title screen.
    if (this.all.length <= 2 && !this.all[0]?.isHome) this.quit();
    else this.back();
  }

  toggleHelp(context: SceneContext): void {
    if (this.front instanceof HelpScene) this.back();
    else if (this.front) this.push(new HelpScene(context, this.front.help));
  }

  /** The scenes stay listed, for a crash report to ask. */
  quit(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    try {
      this.front?.leave();
    } finally {
      for (const background of this.backgrounds) background.close();
    }
  }

  private change(kept: readonly Scene[], opening?: Scene): void {
    this.front?.jobs.drop('request');
    this.front?.leave();
    for (const { background } of this.all.slice(kept.length)) background?.close();
    this.all = opening ? [...kept, opening] : kept;
    this.#backgrounds = this.all.flatMap(({ background }) => background ?? []);
    this.onChange(this.front as Scene);
  }
}
