import type { Job } from '../../Job.ts';
import type { Board } from '../Board.ts';
import { ParTable } from '../generate/ParTable.ts';
import type { Cube } from '../HexGrid.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';

/** A new snake, and the board after the mouse's reply. */
interface Turn {
  readonly click: Cube;
  readonly after: Board;
}

/** The turns from some position until the mouse can be caught. */
export type Play = readonly Turn[];

/** A click that keeps to par, the replies that hold out longest, and the plays that begin so. */
interface Choice {
  readonly turns: readonly Turn[];
  readonly plays: readonly Play[];
}

/** Every play in which the player keeps to par and the mouse holds out as long as it can. */
export class BestPlays {
  /** The last snake and the catch. A cornered mouse can often be finished from several cubes. */
  static readonly FINISH = 2;

  private readonly table = new ParTable();
  private readonly choices = new Map<string, Choice[]>();

  /** `first` is the click to put before the others. */
  constructor(
    private readonly start: Board,
    private readonly par: number,
    private readonly first: Cube,
  ) {}

  static nameOf(clicks: readonly Cube[]): string {
    return clicks.toSorted((a, b) => a - b).join();
  }

  *all(): Job<Play[]> {
    return yield* this.playsFrom(this.start, this.par);
  }

  /**
   * One play for each true choice at the earliest position that has several, or else just one play. Two clicks are one
   * choice if a play that begins with one grows the same snakes as a play that begins with the other.
   */
  *distinct(): Job<Play[]> {
    let leads: Play[] = [[]];
    for (let left = this.par; left > (left === this.par ? 1 : BestPlays.FINISH); left--) {
      const next = new Map<string, Play>();
      for (const lead of leads) {
        const kept: { play: Play; names: Set<string> }[] = [];
        for (const { turns, plays } of yield* this.choicesAt(
          lead.at(-1)?.after ?? this.start,
          left,
        )) {
          yield;
          const names = new Set(
            plays.map((play) => BestPlays.nameOf(play.map(({ click }) => click))),
          );
          if (kept.every((other) => ![...names].some((name) => other.names.has(name))))
            kept.push({ play: [...lead, ...(plays[0] as Play)], names });
          for (const turn of turns) next.set(keyOf(turn.after), [...lead, turn]);
        }
        if (kept.length > 1) return kept.map(({ play }) => play);
      }
      leads = [...next.values()];
    }
    return (yield* this.all()).slice(0, 1);
  }

  private *playsFrom(board: Board, left: number): Job<Play[]> {
    return left === 1 ? [[]] : (yield* this.choicesAt(board, left)).flatMap(({ plays }) => plays);
  }

  private *choicesAt(board: Board, left: number): Job<Choice[]> {
    const key = `${left} ${keyOf(board)}`;
    const known = this.choices.get(key);
    if (known) return known;
    yield;
    const clicks = yield* new MouseSolver(board).winningClicks(left);
    const choices: Choice[] = [];
    for (const click of clicks.sort(
      (a, b) => Number(b === this.first) - Number(a === this.first),
    )) {
      const replies = (yield* this.table.bestReplies(board.withSnake(click))) ?? [];
      const turns = replies.map((after) => ({ click, after }));
      const plays = new Map<string, Play>();
      for (const turn of turns) {
        for (const rest of yield* this.playsFrom(turn.after, left - 1)) {
          const play = [turn, ...rest];
          const grown = play.map((each) => each.click);
          // Plays are alike only if they also keep the same snake for last, which a name may leave out.
          const name = `${BestPlays.nameOf(grown)} ${grown.at(-1)}`;
          if (!plays.has(name)) plays.set(name, play);
        }
      }
      choices.push({ turns, plays: [...plays.values()] });
    }
    this.choices.set(key, choices);
    return choices;
  }
}

function keyOf({ mouse, snakes, piecesKey }: Board): string {
  return `${mouse} ${BestPlays.nameOf([...snakes, ...piecesKey])}`;
}
