import type { CommandOf } from '../../model/Game.ts';
import type { Lesson } from '../../model/puzzle/Lesson.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { ticksIn } from '../../model/time.ts';
import type { GameView } from '../../view/GameView.ts';

/** One picture of a lesson: a move about to be made, or the position after it. */
interface Beat<G extends PuzzleGame> {
  readonly shows: Lesson<G>['shows'];
  readonly turn: Lesson<G>['turns'][number];
  readonly isMade: boolean;
  readonly ticks: number;
}

/** Plays lessons one after another on a game of its own, at a pace that can be followed. */
export class LessonPlayer<G extends PuzzleGame> {
  private readonly beats: Beat<G>[];
  private ticksLeft = 0;

  constructor(
    readonly game: G,
    private readonly view: GameView<G>,
    lessons: readonly Lesson<G>[],
  ) {
    this.beats = lessons.flatMap(({ shows, turns }) =>
      turns.flatMap((turn, index) => [
        { shows, turn, isMade: false, ticks: ticksIn(index === 0 ? 1.2 : 0.35) },
        { shows, turn, isMade: true, ticks: ticksIn(index === turns.length - 1 ? 1.5 : 0.4) },
      ]),
    );
    this.begin();
  }

  /** Undefined once it is over. */
  get shows(): Lesson<G>['shows'] | undefined {
    return this.beats[0]?.shows;
  }

  /** The move that is about to be made. */
  get move(): CommandOf<G> | undefined {
    const [beat] = this.beats;
    return beat && !beat.isMade ? beat.turn.move : undefined;
  }

  /** True if the picture has changed. */
  tick(): boolean {
    if (this.beats.length === 0 || --this.ticksLeft > 0) return false;
    this.beats.shift();
    this.begin();
    return true;
  }

  private begin(): void {
    const [beat] = this.beats;
    this.view.reset();
    if (!beat) return;
    this.ticksLeft = beat.ticks;
    this.game.restore(beat.isMade ? beat.turn.after : beat.turn.before);
    if (beat.isMade) this.view.react(beat.turn.events, this.game);
  }
}
