import type { Preferences } from '../storage/Settings.ts';

/** What the command line says about a window, whatever is shown in it. */
export interface WindowSettings {
  /** The remembered settings that flags override for this run. */
  readonly overrides: Partial<Preferences>;
  readonly seed: number;
  readonly record: string | undefined;
}
