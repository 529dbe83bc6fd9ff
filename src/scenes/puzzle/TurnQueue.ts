import type { CommandOf, EventOf, RefusalOf } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import type { JobRunner } from '../services/JobRunner.ts';

/** How a turn went. It has no `events` if nothing was played. */
export interface TurnReport<G extends PuzzleGame> {
  readonly events?: readonly EventOf<G>[] | undefined;
  readonly refusal: RefusalOf<G> | undefined;
}

/** The turns that the player has given and the game has yet to answer. There are some only while an opponent thinks. */
export class TurnQueue<G extends PuzzleGame> {
  private turns: (readonly CommandOf<G>[])[] = [];

  constructor(
    private readonly inPlay: GameInPlay<G>,
    private readonly jobs: JobRunner,
    private readonly report: (turn: TurnReport<G>) => void,
  ) {}

  get waiting(): readonly CommandOf<G>[] {
    return this.turns.flat();
  }

  /** The moves are one turn, which one Undo takes back. */
  add(moves: readonly CommandOf<G>[]): void {
    if (this.turns.push(moves) === 1) this.jobs.start('move', this.playAll());
  }

  /** Gives whether any was waiting. */
  clear(): boolean {
    this.turns = [];
    return this.jobs.drop('move');
  }

  private *playAll(): Job<void> {
    const { inPlay } = this;
    for (let [moves] = this.turns; moves; [moves] = this.turns) {
      const { game, position } = inPlay.playthrough;
      const events: EventOf<G>[] = [];
      let refusal: RefusalOf<G> | undefined;
      for (const move of moves) {
        yield* game.prepare?.(move) ?? [];
        const answer = inPlay.play(move, inPlay.playthrough.position > position);
        if (typeof answer === 'string') refusal = answer;
        else events.push(...answer);
      }
      const isPlayed = inPlay.playthrough.position > position;
      if (isPlayed) inPlay.store();
      this.turns.shift();
      this.report({ events: isPlayed ? events : undefined, refusal });
    }
  }
}
