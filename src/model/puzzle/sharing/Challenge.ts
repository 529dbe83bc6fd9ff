import type { Grade } from '../Grade.ts';

/** What a message says of a board besides its code. */
export interface Challenge {
  readonly title?: string | undefined;
  /** The sender's result, in their own words, which are shown and stored as they came. */
  readonly toBeat?: string | undefined;
  /** It is among the player's own boards already. */
  readonly isKept?: boolean;
  readonly date?: number | undefined;
  readonly grade?: Grade | undefined;
}
