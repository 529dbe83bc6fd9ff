/** The fixed rate of the simulation. Replays count in ticks, so it is part of the rules. */
export const TICKS_PER_SECOND = 120;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Minutes and seconds: "3:07". */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
