/** Time in milliseconds. Tests supply one that they move by hand. */
export interface Clock {
  now(): number;
  sleepUntil(deadline: number): Promise<void>;
}
