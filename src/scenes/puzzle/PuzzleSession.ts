import type { CommandOf, EventOf } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import type { Advice, Puzzle, PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import { Sitting } from '../../model/puzzle/Sitting.ts';
import type { Archive } from '../../storage/Archive.ts';
import type { Progress } from '../../storage/Saves.ts';

/** A sitting, with each board's par, its save slot and its place in the records. */
export class PuzzleSession<G extends PuzzleGame> {
  readonly sitting: Sitting<G>;
  private readonly pars = new WeakMap<G['setup'], Advice<CommandOf<G>>>();
  private readonly slot: string;

  private constructor(
    private readonly archive: Archive,
    private readonly puzzle: Puzzle<G>,
    { slot, rounds, current }: Progress<Playthrough<G>>,
  ) {
    this.sitting = new Sitting(rounds, current);
    this.slot = slot;
  }

  static *open<G extends PuzzleGame>(
    archive: Archive,
    puzzle: Puzzle<G>,
    progress: Progress<Playthrough<G>>,
  ): Job<PuzzleSession<G>> {
    const session = new PuzzleSession(archive, puzzle, progress);
    for (const { setup } of progress.rounds) yield* session.learnPar(setup);
    return session;
  }

  get round(): Playthrough<G> {
    return this.sitting.round;
  }

  get par(): Advice<CommandOf<G>> {
    return this.pars.get(this.round.setup) as Advice<CommandOf<G>>;
  }

  /** A daily board or a board file was asked for by name, so Reset brings the same one back. */
  get isBoardFixed(): boolean {
    return this.round.setup.deal === 'daily' || this.round.setup.deal === 'file';
  }

  play(move: CommandOf<G>): readonly EventOf<G>[] | string {
    const answer = this.sitting.play(move);
    if (typeof answer === 'string') return answer;
    if (this.round.isOver) this.archive.gameEnded(this.round);
    return answer;
  }

  *deal(seed: number): Job<void> {
    yield* this.begin(
      yield* this.puzzle.deal({ ...this.puzzle.optionsLike(this.round.setup), seed }),
    );
  }

  *retry(): Job<void> {
    yield* this.begin(this.round.setup);
  }

  save(): void {
    const { rounds, resumeAt: current } = this.sitting;
    if (current === undefined) this.archive.saves.retire(this.slot);
    else this.archive.saves.put({ slot: this.slot, rounds, current });
  }

  private *begin(setup: G['setup']): Job<void> {
    yield* this.learnPar(setup);
    this.archive.gameLeft(this.round);
    this.sitting.begin(setup);
  }

  private *learnPar(setup: G['setup']): Job<void> {
    if (!this.pars.has(setup))
      this.pars.set(setup, yield* this.puzzle.advise(new Playthrough(this.puzzle, setup).game));
  }
}
