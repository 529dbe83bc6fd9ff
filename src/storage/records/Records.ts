import type { Result } from '../../model/Mode.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import { Day } from '../../model/records/Day.ts';
import { RecordBook } from '../../model/records/RecordBook.ts';
import { uniqueName } from '../files/names.ts';
import { RecordingFormat } from '../replays/RecordingFormat.ts';
import { RecordFiles } from './RecordFiles.ts';
import { storedAssists } from './resultSchemas.ts';

/**
 * That the player began a day's puzzle on its day, or had a hint on a board. A hint lasts until the board is next
 * won, which `clears` it. Notes are never taken back, so each round of that has a number.
 */
type Fact = 'begun' | `${'hint' | 'clear'} ${number}`;

interface Known {
  readonly results: Result[];
  readonly notes: Set<string>;
  readonly archive: ReturnType<RecordFiles['measureArchive']>;
}

/** The result of every finished game, and what is noted of each board. */
export class Records {
  #known: Known | undefined;
  #all: Result[] | undefined;
  /** By game. Each is replaced and never changed, so what is worked out from one stays true. */
  private readonly milestones = new Map<string, readonly Result[]>();
  private readonly histories = new Map<string, readonly Result[]>();

  constructor(
    private readonly files: RecordFiles,
    private readonly now: () => Date,
  ) {}

  /** In the order of play. Only this reads the archive. */
  get all(): readonly Result[] {
    return (this.#all ??= RecordFiles.inOrder([
      ...this.known.results,
      ...this.files.read('archive').results,
    ]));
  }

  get isAllRead(): boolean {
    return this.#all !== undefined;
  }

  /** Results are only ever added, so it changes whenever they do. A merge leaves it as it is. */
  get stamp(): string {
    const { results, archive } = this.known;
    return [results.length + archive.count, results.at(-1)?.id, ...archive.others].join();
  }

  /** Those that progress depends on, which are quick to read however many games there were. */
  milestonesOf(name: string): readonly Result[] {
    const own = this.milestones.get(name) ?? [
      ...RecordBook.milestones(this.known.results.filter(({ game }) => game === name)),
    ];
    this.milestones.set(name, own);
    return own;
  }

  historyOf(name: string): readonly Result[] {
    const own = this.histories.get(name) ?? this.all.filter(({ game }) => game === name);
    this.histories.set(name, own);
    return own;
  }

  /** Files have come from elsewhere, so all is read again. */
  forget(): void {
    this.#known = this.#all = undefined;
    this.milestones.clear();
    this.histories.clear();
  }

  add(playthrough: Playthrough, isGivenUp = false): Result {
    const { rules, setup, game, memo, isAssisted } = playthrough;
    const now = this.now();
    const at = now.getTime();
    const late = this.daysLate(playthrough);
    const mode = rules.modeOf(setup);
    const verdict = rules.judge?.(game, memo) ?? { won: game.outcome === 'won' };
    const how = verdict.won ? 'won' : playthrough.isOver && !isGivenUp ? 'lost' : 'given-up';
    const result: Result = {
      ...mode.categoryOf(setup),
      ...mode.notesOn?.(setup, memo, {
        how,
        hadHint: isAssisted || this.has('hint 0', playthrough),
      }),
      id: uniqueName(),
      order: Math.max(at, (this.known.results.at(-1)?.order ?? 0) + 1),
      game: rules.name,
      board: RecordingFormat.boardId(rules.name, setup),
      ...verdict,
      winner: game.winner,
      merit: game.merit,
      highlight: game.highlight,
      assists: game.assists && storedAssists(game.assists),
      assisted: isAssisted,
      ...(late !== undefined && {
        onTime: late === 0 || (late === 1 && this.has('begun', playthrough)),
        zone: -now.getTimezoneOffset(),
      }),
      at,
    };
    this.known.results.push(result);
    this.#all?.push(result);
    this.milestones.delete(rules.name);
    this.histories.delete(rules.name);
    this.files.add({ results: [result], notes: [] });
    if (verdict.won && this.isHinted(playthrough))
      this.note(`clear ${this.roundOf(playthrough)}`, playthrough);
    return result;
  }

  /** For a day's puzzle, how many days have passed since its day. */
  daysLate({ rules, setup }: Playthrough): number | undefined {
    const { date } = rules.modeOf(setup).categoryOf(setup);
    return date === undefined ? undefined : Day.at(this.now()).index - Day.ofNumber(date).index;
  }

  /** Whether there has been a hint on its board since that was last won. */
  isHinted(playthrough: Playthrough): boolean {
    return this.has(`hint ${this.roundOf(playthrough)}`, playthrough);
  }

  noteHint(playthrough: Playthrough): void {
    this.note(`hint ${this.roundOf(playthrough)}`, playthrough);
  }

  /** Whether its mode goes on offering its board. */
  isOnOffer({ rules, setup }: Playthrough): boolean {
    const board = RecordingFormat.boardId(rules.name, setup);
    return rules.modeOf(setup).staysOnOffer?.(board, this.historyOf(rules.name)) ?? false;
  }

  has(fact: Fact, { rules, setup }: Playthrough): boolean {
    const board = RecordingFormat.boardId(rules.name, setup);
    return board !== undefined && this.known.notes.has(`${fact} ${board}`);
  }

  note(fact: Fact, playthrough: Playthrough): void {
    const board = RecordingFormat.boardId(playthrough.rules.name, playthrough.setup);
    if (board === undefined || this.has(fact, playthrough)) return;
    this.known.notes.add(`${fact} ${board}`);
    this.files.add({ results: [], notes: [`${fact} ${board}`] });
  }

  private roundOf(playthrough: Playthrough): number {
    let round = 0;
    while (this.has(`clear ${round}`, playthrough)) round++;
    return round;
  }

  /** Read when first needed: the milestones, and whatever has not been archived yet. */
  private get known(): Known {
    if (this.#known) return this.#known;
    // Before the read, whose merge would count some results twice.
    const archive = this.files.measureArchive();
    const { results, notes } = this.files.read('records');
    return (this.#known = {
      results: RecordFiles.inOrder(results),
      notes: new Set(notes),
      archive,
    });
  }
}
