import type { Background, Screen } from './SceneContext.ts';

/** The open screens. The last is in front, and going back uncovers the one before it. */
export class ScreenStack {
  private screens: readonly Screen[] = [];
  #backgrounds: readonly Background[] = [];

  get length(): number {
    return this.screens.length;
  }

  get front(): Screen | undefined {
    return this.screens.at(-1);
  }

  get below(): Screen | undefined {
    return this.screens.at(-2);
  }

  /** Whether the front screen is a game that a command opened, directly or through its title screen. */
  get isFromCommandLine(): boolean {
    return this.length <= 2 && !this.screens[0]?.isHome;
  }

  /** Of the game that is furthest in front. */
  get seed(): number | undefined {
    return this.screens.findLast(({ playthrough }) => playthrough)?.playthrough?.setup.seed;
  }

  get backgrounds(): readonly Background[] {
    return this.#backgrounds;
  }

  /** Closes so many screens from the front, and then opens this one, if there is one. */
  change(closing: number, opening?: Screen): void {
    const kept = this.screens.slice(0, this.length - closing);
    this.front?.leave();
    for (const { background } of this.screens.slice(kept.length)) background?.close();
    this.screens = opening ? [...kept, opening] : kept;
    this.#backgrounds = this.screens.flatMap(({ background }) => background ?? []);
  }

  /** For the end of the program. The screens stay listed, for a crash report to ask. */
  closeAll(): void {
    try {
      this.front?.leave();
    } finally {
      for (const background of this.backgrounds) background.close();
    }
  }
}
