import type { Playthrough } from '../model/Playthrough.ts';
import { RecordBook } from '../model/RecordBook.ts';
import type { Result } from '../model/Result.ts';
import { uniqueName } from './files.ts';
import type { RecordFiles } from './RecordFiles.ts';
import { RecordingFormat } from './RecordingFormat.ts';

/** The result of every finished game, and the boards on which the player has had help. */
export class Records {
  #known: { readonly results: Result[]; readonly helped: Set<string> } | undefined;

  constructor(
    private readonly files: RecordFiles,
    private readonly now: () => Date,
  ) {}

  add({ rules, setup, game, memo, isAssisted }: Playthrough): void {
    const category = rules.category(setup);
    if (!category) return;
    const at = this.now().getTime();
    const result: Result = {
      ...category,
      id: uniqueName(),
      order: Math.max(at, (this.known.results.at(-1)?.order ?? 0) + 1),
      game: rules.name,
      board: RecordingFormat.boardId(rules.name, setup),
      won: game.outcome === 'won',
      ...rules.judge?.(game, memo),
      merit: game.merit,
      assisted: isAssisted,
      daily: 'deal' in setup && setup.deal === 'daily' ? setup.seed : undefined,
      at,
    };
    this.known.results.push(result);
    this.files.add({ results: [result], helped: [] });
  }

  /** From now on, every game on this board is assisted. */
  noteHelp({ rules, setup }: Playthrough): void {
    const board = RecordingFormat.boardId(rules.name, setup);
    if (board === undefined || this.known.helped.has(board)) return;
    this.known.helped.add(board);
    this.files.add({ results: [], helped: [board] });
  }

  /** Help passes from an unfinished game to its board, and from the board to the game. */
  shareHelp(playthrough: Playthrough): void {
    const board = RecordingFormat.boardId(playthrough.rules.name, playthrough.setup);
    if (playthrough.isAssisted) this.noteHelp(playthrough);
    else if (board && !playthrough.isOver && this.known.helped.has(board))
      playthrough.markAssisted();
  }

  book(game: string): RecordBook {
    return new RecordBook(
      this.known.results.filter((result) => result.game === game),
      this.now(),
    );
  }

  /** Read when first needed. The results are in the order of play. */
  private get known(): { readonly results: Result[]; readonly helped: Set<string> } {
    if (this.#known) return this.#known;
    const { results, helped } = this.files.readAll();
    return (this.#known = {
      results: results.toSorted((a, b) => a.order - b.order),
      helped: new Set(helped),
    });
  }
}
