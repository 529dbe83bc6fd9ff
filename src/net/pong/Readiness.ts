/** Holds a match back until both players are ready for it, and neither window is minimised. */
export class Readiness {
  /** Whether this player has said so. */
  ours = false;
  /** Whether this window is minimised. */
  isAway = false;
  #theirs = false;
  #isOver = false;

  get theirs(): boolean {
    return this.#theirs;
  }

  /** What the other side is told. */
  get isOffered(): boolean {
    return this.ours && !this.isAway;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  reset(isReady: boolean): void {
    this.ours = isReady;
    this.#theirs = this.#isOver = false;
  }

  hear(isReady: boolean, hasStarted: boolean): void {
    this.#theirs = isReady || hasStarted;
  }

  /** Gives whether the match may begin. */
  settle(): boolean {
    return (this.#isOver ||= this.isOffered && this.#theirs);
  }
}
