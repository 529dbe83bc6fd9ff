import { BoardTrail } from '../model/records/BoardTrail.ts';
import type { Game } from '../model/Game.ts';
import { type Job, ready } from '../model/Job.ts';
import type { Offer, Progress, Result } from '../model/Mode.ts';
import type { Choices } from '../model/Options.ts';
import { Playthrough } from '../model/Playthrough.ts';
import type { PuzzleSetup } from '../model/puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { FoundBoard } from '../model/puzzle/reader/BoardReader.ts';
import type { Challenge } from '../model/puzzle/sharing/Challenge.ts';
import { Random } from '../model/Random.ts';
import type { Rules } from '../model/Rules.ts';
import type { Save } from '../storage/saves/SaveFormat.ts';
import type { GameFiles, Storage } from '../storage/Storage.ts';
import { GameInPlay } from './GameInPlay.ts';

/** Starts every game: it deals a new one, or goes on with one that was saved. There is one, and it owns the seeds. */
export class GameStarter {
  constructor(
    private readonly storage: Storage,
    private readonly now: () => Date,
    /** With `--seed`, the whole sequence repeats. */
    private nextSeed: number,
  ) {}

  takeSeed(): number {
    const seed = this.nextSeed;
    this.nextSeed = Random.seedAfter(seed);
    return seed;
  }

  progress<G extends Game>(rules: Rules<G>): Progress<G['setup']> {
    return this.storage.progress(rules, () => this.takeSeed());
  }

  offers<G extends Game>(rules: Rules<G>): Offer<G['setup']>[] {
    const progress = this.progress(rules);
    return rules.modes.flatMap((mode) => mode.offers?.(progress) ?? []);
  }

  /** The setup of a new game with these choices. */
  deal<G extends Game>(rules: Rules<G>, choices: Choices): Job<G['setup']> {
    const [puzzle] = PuzzleRules.among([rules]);
    const seed = puzzle?.fixedSeed(choices, this.now()) ?? this.takeSeed();
    return (
      puzzle?.dealAny({ ...puzzle.options.defaults, ...choices }, seed) ??
      ready({ ...choices, seed })
    );
  }

  /** A board from a message or a file is played in the first mode that knows it for its own. */
  *recognise({ rules, ...board }: FoundBoard, challenge: Challenge): Job<PuzzleSetup> {
    const shared = rules.fileSetup(board, board.seed ?? this.takeSeed());
    const progress = this.progress(rules);
    for (const mode of rules.modes) {
      const own = mode.recognise && (yield* mode.recognise(shared, challenge, progress));
      if (own && rules.isSameGame(own, shared)) return own;
    }
    return shared;
  }

  /** The one way to a game on a board: it goes on with the unfinished one, or else begins one. */
  *open<G extends Game>(
    rules: Rules<G>,
    setup: G['setup'],
    challenge?: Challenge,
  ): Job<GameInPlay<G>> {
    const save = this.files.saves
      .onBoard(rules.name, setup)
      .find((one) => rules.isSameGame?.(one.setup, setup));
    const saved = save && (yield* this.resume(save, challenge));
    if (saved) return saved as GameInPlay<G>;
    const game = yield* this.prepared(new BoardTrail([new Playthrough(rules, setup)]), challenge);
    game.store();
    return game;
  }

  /** Gives nothing if the save turns out to be damaged. A `challenge` adds to the save's own. */
  *resume(save: Save, challenge?: Challenge): Job<GameInPlay | undefined> {
    const trail = yield* this.files.saves.restore(save);
    const { title = save.challenge.title, toBeat = save.challenge.toBeat } = challenge ?? {};
    return trail && (yield* this.prepared(trail, { ...challenge, title, toBeat })).reopen();
  }

  /** A finished game, at its end. */
  *recall(result: Result): Job<GameInPlay | undefined> {
    const playthrough = yield* this.files.past.open(result);
    return playthrough && (yield* this.prepared(new BoardTrail([playthrough])));
  }

  /** For a game that was played elsewhere, as over the network. One that is unfinished gives the path of its replay. */
  conclude(playthrough: Playthrough): string | undefined {
    const game = new GameInPlay(this.files, new BoardTrail([playthrough]));
    if (playthrough.isOver) game.count();
    else game.leave();
    return playthrough.isOver ? undefined : this.storage.export(playthrough);
  }

  private get files(): GameFiles {
    return this.storage.files;
  }

  private *prepared<G extends Game>(
    trail: BoardTrail<G>,
    challenge?: Challenge,
  ): Job<GameInPlay<G>> {
    for (const { rules, setup, memo } of trail.all) yield* rules.prepare?.(setup, memo) ?? [];
    return new GameInPlay(this.files, trail, challenge);
  }
}
