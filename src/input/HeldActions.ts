import type { Action, ActionInput, Input, PlayerNumber } from './Input.ts';

/** Which actions are held, for controls that are read once a tick. With no `player`, anyone's count. */
export class HeldActions {
  /** In the order they were pressed. */
  private held: ActionInput[] = [];
  /** Pressed since the latest tick. A tap too quick to span a tick still counts for one. */
  private fresh: ActionInput[] = [];

  handle(input: Input): void {
    if (input.type === 'action' && !input.isRepeat && input.key !== 'WHEEL') {
      this.held.push(input);
      this.fresh.push(input);
    } else if (input.type === 'keyUp') {
      this.held = this.held.filter(({ key }) => key !== input.key);
    } else if (input.type === 'blur') {
      this.releaseAll();
    }
  }

  /** Of these actions, the one pressed last that still counts as held. */
  latestOf<A extends Action>(actions: readonly A[], player?: PlayerNumber): A | undefined {
    const latest = [...this.held, ...this.fresh].findLast(
      (input) => actions.some((action) => action === input.action) && this.isBy(input, player),
    );
    return actions.find((action) => action === latest?.action);
  }

  wasPressed(action: Action, player?: PlayerNumber): boolean {
    return this.fresh.some((input) => input.action === action && this.isBy(input, player));
  }

  endTick(): void {
    this.fresh = [];
  }

  releaseAll(): void {
    this.held = [];
    this.fresh = [];
  }

  private isBy(input: ActionInput, player: PlayerNumber | undefined): boolean {
    return player === undefined || input.player === player;
  }
}
