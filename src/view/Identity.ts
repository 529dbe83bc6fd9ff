import type { LegendEntry } from './puzzle/SidePanel.ts';
import type { KeyHint } from './widgets/KeyCaps.ts';

/** How a game, or the arcade itself, presents and explains itself. */
export interface Identity {
  readonly title: string;
  readonly accent: string;
  /** How to play, in one line. */
  readonly blurb: string;
  readonly rules: readonly (readonly [heading: string, text: string])[];
  readonly keys: readonly KeyHint[];
  readonly legend: readonly LegendEntry[];
}
