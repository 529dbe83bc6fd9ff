/** Time in milliseconds. Tests supply one that they move by hand. */
export interface Clock {
  now(): number;
  /** `isExact` asks for a wake-up within a fraction of a millisecond, which costs a little more. */
  sleepUntil(deadline: number, isExact: boolean): Promise<void>;
}
