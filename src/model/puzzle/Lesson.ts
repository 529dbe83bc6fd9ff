import type { CommandOf, EventOf, Game } from '../Game.ts';

/** A few moves played out from a position of a review, to show how it is lost or how it is won. */
export interface Lesson<G extends Game> {
  readonly shows: 'loss' | 'win';
  readonly turns: readonly {
    readonly before: ReturnType<G['save']>;
    readonly move: CommandOf<G>;
    readonly events: readonly EventOf<G>[];
    readonly after: ReturnType<G['save']>;
  }[];
}
