import type { Input } from './Input.ts';

/** Which keys are down, for controls that are read once a tick. */
export class HeldKeys {
  /** In the order they were pressed. */
  private held: string[] = [];
  /** Pressed since the latest tick. A tap too quick to span a tick still counts for one. */
  private fresh: string[] = [];

  handle(input: Input): void {
    if (input.type === 'keyDown' && !input.isRepeat) {
      this.held = [...this.held.filter((key) => key !== input.key), input.key];
      this.fresh = [...this.fresh.filter((key) => key !== input.key), input.key];
    } else if (input.type === 'keyUp') {
      this.held = this.held.filter((key) => key !== input.key);
    } else if (input.type === 'blur') {
      this.releaseAll();
    }
  }

  /** Of these keys, the one pressed last that still counts as down. */
  latestOf(keys: readonly string[]): string | undefined {
    return [...this.held, ...this.fresh].findLast((key) => keys.includes(key));
  }

  wasPressed(keys: readonly string[]): boolean {
    return this.fresh.some((key) => keys.includes(key));
  }

  endTick(): void {
    this.fresh = [];
  }

  releaseAll(): void {
    this.held = [];
    this.fresh = [];
  }
}
