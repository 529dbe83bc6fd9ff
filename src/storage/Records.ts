import * as v from 'valibot';
import { GAME_NAMES, type GameName } from '../model/Game.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { RecordBook, type Result } from '../model/RecordBook.ts';
import type { DataFolder } from './DataFolder.ts';
import { uniqueName } from './files.ts';
import { JsonFormat } from './JsonFormat.ts';

const FORMAT = new JsonFormat<{ results: Result[] }>(
  'records',
  1,
  v.object({
    results: v.array(
      v.object({
        game: v.picklist(GAME_NAMES),
        category: v.string(),
        won: v.boolean(),
        merit: v.pipe(v.number(), v.integer()),
        assisted: v.boolean(),
        daily: v.optional(v.number()),
        at: v.number(),
      }),
    ),
  }),
);

/**
 * The results of finished games. Each run of the program writes a file of its own and reads all the
 * others, so two copies at once need no lock and cannot lose each other's results.
 */
export class Records {
  private readonly file = `records/${uniqueName()}.json`;
  private own: Result[] = [];
  private readonly others: Result[] = [];
  private readonly assistedResults = new WeakMap<Playthrough, Result>();

  constructor(
    private readonly folder: DataFolder,
    private readonly now: () => Date,
  ) {}

  /** Counts a finished game. Of its assisted endings in one run, only the best counts. */
  add(playthrough: Playthrough): void {
    const { rules, setup, game, isAssisted: assisted } = playthrough;
    const category = rules.category(setup);
    if (category === undefined) return;
    const result: Result = {
      game: rules.name,
      category,
      won: game.outcome === 'won',
      merit: game.merit,
      assisted,
      daily: 'deal' in setup && setup.deal === 'daily' ? setup.seed : undefined,
      at: this.now().getTime(),
    };
    const earlier = this.assistedResults.get(playthrough);
    if (earlier?.won && (!result.won || result.merit <= earlier.merit)) return;
    this.own = [...this.own.filter((other) => other !== earlier), result];
    if (assisted) this.assistedResults.set(playthrough, result);
    this.folder.write(this.file, FORMAT, { results: this.own });
  }

  book(game: GameName): RecordBook {
    for (const name of this.folder.list('records').filter((file) => !this.folder.hasSeen(file))) {
      for (const result of this.folder.read(name, FORMAT)?.results ?? []) this.others.push(result);
    }
    return new RecordBook(
      [...this.others, ...this.own].filter((result) => result.game === game),
      this.now(),
    );
  }
}
