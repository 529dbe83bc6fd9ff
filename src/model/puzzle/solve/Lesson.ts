import type { CommandOf, EventOf, Game } from '../../Game.ts';

/** The turns of the best play against an opponent, from some position to the win. */
export type Lesson<G extends Game> = readonly {
  readonly before: ReturnType<G['save']>;
  readonly move: CommandOf<G>;
  readonly events: readonly EventOf<G>[];
  readonly after: ReturnType<G['save']>;
}[];
