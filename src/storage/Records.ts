import { Day } from '../model/Day.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { RecordBook } from '../model/RecordBook.ts';
import type { Result } from '../model/Result.ts';
import { uniqueName } from './files.ts';
import { RecordFiles } from './RecordFiles.ts';
import { RecordingFormat } from './RecordingFormat.ts';

/** That the player has had help on a board, or began a day's puzzle on its day. */
type Fact = 'helped' | 'begun';

/** The result of every finished game, and the boards on which the player has had help. */
export class Records {
  #known: { readonly results: Result[]; readonly notes: Set<string> } | undefined;
  #all: Result[] | undefined;

  constructor(
    private readonly files: RecordFiles,
    private readonly now: () => Date,
  ) {}

  /** In the order of play. Only this reads the archive. */
  get all(): readonly Result[] {
    return (this.#all ??= [
      ...RecordFiles.joined([
        { results: this.known.results, notes: [] },
        this.files.read('archive'),
      ]).results,
    ]);
  }

  /** Gives nothing for a game that is not counted. */
  add(playthrough: Playthrough): Result | undefined {
    const { rules, setup, game, memo, isAssisted } = playthrough;
    const category = rules.category(setup);
    if (!category) return undefined;
    const now = this.now();
    const at = now.getTime();
    const late = this.daysLate(playthrough);
    const result: Result = {
      ...category,
      id: uniqueName(),
      order: Math.max(at, (this.known.results.at(-1)?.order ?? 0) + 1),
      game: rules.name,
      board: RecordingFormat.boardId(rules.name, setup),
      won: game.outcome === 'won',
      ...rules.judge?.(game, memo),
      winner: game.winner,
      merit: game.merit,
      highlight: game.highlight,
      assisted: isAssisted,
      ...(late !== undefined && {
        daily: setup.seed,
        onTime: late === 0 || (late === 1 && this.has('begun', playthrough)),
        zone: -now.getTimezoneOffset(),
      }),
      at,
    };
    this.known.results.push(result);
    this.#all?.push(result);
    this.files.add({ results: [result], notes: [] });
    return result;
  }

  /** From now on, every game on this board is assisted. */
  noteHelp(playthrough: Playthrough): void {
    this.note('helped', playthrough);
  }

  /** Help passes from a game in play to its board and back, and a day's puzzle is begun. */
  follow(playthrough: Playthrough): void {
    if (playthrough.isAssisted) this.noteHelp(playthrough);
    else if (!playthrough.isOver && this.has('helped', playthrough)) playthrough.markAssisted();
    if (this.daysLate(playthrough) === 0) this.note('begun', playthrough);
  }

  book(game: string): RecordBook {
    return new RecordBook(this.all.filter((result) => result.game === game));
  }

  /** The part of a game's book that its milestones decide, which is quick to read however many games there were. */
  progress(game: string): Pick<RecordBook, 'results' | 'latest' | 'days' | 'endless'> {
    return new RecordBook(this.known.results.filter((result) => result.game === game));
  }

  /** For a day's puzzle, how many days have passed since its day. */
  private daysLate({ setup }: Playthrough): number | undefined {
    const isDays = 'deal' in setup && setup.deal === 'day';
    return isDays ? Day.at(this.now()).index - Day.ofNumber(setup.seed).index : undefined;
  }

  private has(fact: Fact, { rules, setup }: Playthrough): boolean {
    const board = RecordingFormat.boardId(rules.name, setup);
    return board !== undefined && this.known.notes.has(`${fact} ${board}`);
  }

  private note(fact: Fact, playthrough: Playthrough): void {
    const board = RecordingFormat.boardId(playthrough.rules.name, playthrough.setup);
    if (board === undefined || this.has(fact, playthrough)) return;
    this.known.notes.add(`${fact} ${board}`);
    this.files.add({ results: [], notes: [`${fact} ${board}`] });
  }

  /** Read when first needed: the milestones, and whatever has not been archived yet. */
  private get known(): { readonly results: Result[]; readonly notes: Set<string> } {
    if (this.#known) return this.#known;
    const { results, notes } = this.files.read('records');
    return (this.#known = {
      results: [...results],
      notes: new Set(notes),
    });
  }
}
