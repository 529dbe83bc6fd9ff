import type { CommandOf } from '../../model/Game.ts';
import type { Lesson } from '../../model/puzzle/solve/Lesson.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { ticksIn } from '../../model/time.ts';
import type { GameView } from '../../view/GameView.ts';

/** Plays a lesson on a game of its own, at a pace that can be followed. Each move is first marked, and then made. */
export class LessonPlayer<G extends PuzzleGame> {
  /** Two for each turn. */
  private beat = 0;
  private ticksLeft = 0;

  constructor(
    readonly game: G,
    private readonly view: GameView<G>,
    private readonly lesson: Lesson<G>,
  ) {
    this.begin();
  }

  get isPlaying(): boolean {
    return this.turn !== undefined;
  }

  /** The move that is about to be made. */
  get move(): CommandOf<G> | undefined {
    return this.beat % 2 === 0 ? this.turn?.move : undefined;
  }

  get progress(): { readonly made: number; readonly of: number } {
    return { made: (this.beat + 1) >> 1, of: this.lesson.length };
  }

  /** True if the picture has changed. */
  tick(): boolean {
    if (!this.isPlaying || --this.ticksLeft > 0 || this.view.isMoving) return false;
    this.beat++;
    this.begin();
    return true;
  }

  private get turn(): Lesson<G>[number] | undefined {
    return this.lesson[this.beat >> 1];
  }

  private begin(): void {
    const { turn, beat } = this;
    const isMade = beat % 2 === 1;
    const isAtAnEnd = beat === 0 || beat === 2 * this.lesson.length - 1;
    this.view.reset();
    if (!turn) return;
    this.ticksLeft = ticksIn(isAtAnEnd ? 1.4 : 0.45);
    this.game.restore(isMade ? turn.after : turn.before);
    if (isMade) this.view.react(turn.events, this.game);
  }
}
