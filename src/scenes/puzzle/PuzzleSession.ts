import type { CommandOf, EventOf } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import type { Advice, Puzzle, PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import { Sitting } from '../../model/puzzle/Sitting.ts';
import type { Storage } from '../../storage/Storage.ts';
import type { Progress } from '../../storage/Saves.ts';

/** A sitting, with each board's par, its save slot and its place in the records. */
export class PuzzleSession<G extends PuzzleGame> {
  readonly sitting: Sitting<G>;
  private readonly pars = new WeakMap<G['setup'], Advice<CommandOf<G>>>();
  private readonly slot: string;

  private constructor(
    private readonly storage: Storage,
    private readonly puzzle: Puzzle<G>,
    { slot, rounds, current }: Progress<Playthrough<G>>,
  ) {
    this.sitting = new Sitting(rounds, current);
    this.slot = slot;
  }

  static *open<G extends PuzzleGame>(
    storage: Storage,
    puzzle: Puzzle<G>,
    progress: Progress<Playthrough<G>>,
  ): Job<PuzzleSession<G>> {
    const session = new PuzzleSession(storage, puzzle, progress);
    for (const { setup } of progress.rounds) yield* session.learnPar(setup);
    return session;
  }

  get playthrough(): Playthrough<G> {
    return this.sitting.playthrough;
  }

  get par(): Advice<CommandOf<G>> {
    return this.pars.get(this.playthrough.setup) as Advice<CommandOf<G>>;
  }

  /** A daily board or a board file was asked for by name, so Reset brings the same one back. */
  get isBoardFixed(): boolean {
    return this.playthrough.setup.deal === 'daily' || this.playthrough.setup.deal === 'file';
  }

  play(move: CommandOf<G>): readonly EventOf<G>[] | string {
    const answer = this.sitting.play(move);
    if (typeof answer === 'string') return answer;
    if (this.playthrough.isOver) this.storage.gameEnded(this.playthrough);
    return answer;
  }

  *deal(seed: number): Job<void> {
    yield* this.begin(
      yield* this.puzzle.deal({ ...this.puzzle.optionsLike(this.playthrough.setup), seed }),
    );
  }

  *retry(): Job<void> {
    yield* this.begin(this.playthrough.setup);
  }

  save(): void {
    const { rounds, resumeAt: current } = this.sitting;
    if (current === undefined) this.storage.saves.retire(this.slot);
    else this.storage.saves.put({ slot: this.slot, rounds, current });
  }

  private *begin(setup: G['setup']): Job<void> {
    yield* this.learnPar(setup);
    this.storage.gameLeft(this.playthrough);
    this.sitting.begin(setup);
  }

  private *learnPar(setup: G['setup']): Job<void> {
    if (!this.pars.has(setup))
      this.pars.set(setup, yield* this.puzzle.advise(new Playthrough(this.puzzle, setup).game));
  }
}
