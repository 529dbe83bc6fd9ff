import type { Game, Memo } from './Game.ts';
import type { Job } from './Job.ts';
import type { Choices } from './Options.ts';
import type { Level } from './puzzle/campaign/Level.ts';

/** What a game counts as in the records. */
export interface Category {
  readonly mode: Mode;
  readonly difficulty?: string | number | undefined;
  readonly grade?: number | undefined;
  /** Its place in a campaign or a ladder, from 1. */
  readonly level?: number | undefined;
  /** Of a day's puzzle, as a number: 20270131. */
  readonly date?: number | undefined;
}

/** One ending of a game. */
export interface Result extends Category {
  readonly id: string;
  /** Higher for a later result, whatever the clock said. */
  readonly order: number;
  readonly game: string;
  /** The same for every game on one board. */
  readonly board?: string | undefined;
  readonly won: boolean;
  /** In a game between two people at one machine, the seat that won. */
  readonly winner?: string | undefined;
  readonly stars?: number | undefined;
  readonly merit: number;
  /** A figure of the game's own, such as its longest rally. */
  readonly highlight?: number | undefined;
  /** Whether the player had help. */
  readonly assisted: boolean;
  /** The assists, in their stored form. Unlike help, they change nothing that a result counts for. */
  readonly assists?: string | undefined;
  /** Of a puzzle of Endless. */
  readonly rating?: number | undefined;
  /** Which way it moves the player's rating, if its puzzle has not counted yet. Older results of Endless have none. */
  readonly counts?: 'up' | 'down' | 'no' | undefined;
  /** A puzzle that was missed, and is to come back. */
  readonly puzzle?: { readonly board: readonly string[]; readonly seed: number } | undefined;
  /** Whether a day's puzzle was played on its day. */
  readonly onTime?: boolean | undefined;
  /** How many minutes the player's clock was ahead of UTC. */
  readonly zone?: number | undefined;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** How a game came to have a result. `hadHint` is true if its board ever had one. */
export interface Ending {
  readonly how: 'won' | 'lost' | 'given-up';
  readonly hadHint: boolean;
}

/** What a mode may know of a player. */
export interface Progress<Setup = Game['setup']> {
  /** The milestones, in the order of play. They are few, however long the history is. */
  readonly results: readonly Result[];
  /** The arcade's own. */
  readonly levels: readonly Level[];
  readonly now: Date;
  /** Every result, in the order of play. The first call reads the archive, so the home screen makes none. */
  readonly history: () => readonly Result[];
  /** In Endless. It is what the history gives, but seldom has to read that. */
  rating(): number;
  /** The levels of one of the player's packs, or none if it has been removed. */
  pack(region: string): readonly Level[];
  takeSeed(): number;
  /** The setup of a mode's latest unfinished game. */
  unfinished(mode: Mode): Job<Setup | undefined>;
}

/** A game to play, or one of the pages that the game's frontend has. */
export type Destination<Setup = Game['setup']> =
  | { readonly deal: () => Job<Setup> }
  | { readonly page: string; readonly flags?: Choices | undefined };

/** What follows a result. The game's words have a label for each `kind`. */
export type Sequel<Setup = Game['setup']> = Destination<Setup> & { readonly kind: string };

/** A way into a mode, on the game's page or, if `isOnHome`, on the home screen. */
export type Offer<Setup = Game['setup']> = Sequel<Setup> & {
  /** The game that it leads to next, if that is known. */
  readonly category?: Category | undefined;
  /** Days in a row. */
  readonly streak?: number;
  readonly rating?: number;
  readonly isOnHome?: boolean;
  readonly isDone?: boolean;
};

/** A way to play a game. It has no state: it answers for itself from a setup and the player's progress. */
export abstract class Mode<Setup = Game['setup']> {
  /** The one part of its category that is stored. */
  readonly filedBy: 'difficulty' | 'grade' | 'level' | undefined = 'difficulty';
  /** Whether its games are saved, and their results kept. */
  readonly isCounted: boolean = true;
  /** Whether they are one player's to win or lose. */
  readonly isSolo: boolean = true;
  readonly isFreePlay: boolean = false;
  /** Whether its results are of the levels of players' packs, which are known by their boards. */
  readonly isOfPacks: boolean = false;
  /** Whether each of its boards is given a rating. */
  readonly isRated: boolean = false;
  /** Whether throwing a game away for another counts as a loss. */
  readonly countsGivingUp: boolean = false;
  /** How many results with one `milestoneKey` matter. */
  readonly milestonesAKey: number = 1;

  /** `name` is what files call it. */
  constructor(readonly name: string) {}

  /** Nothing is offered that the game cannot do. */
  offers?(progress: Progress<Setup>): Offer<Setup>[];
  /** With none, the same game is played again. */
  next?(setup: Setup, isWon: boolean, progress: Progress<Setup>): Sequel<Setup> | undefined;
  /** For a result that progress depends on. Of those with one key, the first few are never archived. */
  milestoneKey?(result: Result): string | undefined;
  /** What it adds to a result. */
  notesOn?(setup: Setup, memo: Memo, ending: Ending): Partial<Result>;

  /** Whether a game on this board is saved even if it is lost or not yet begun, so that leaving deals no other. */
  staysOnOffer?(board: string | undefined, history: readonly Result[]): boolean;

  abstract categoryOf(setup: Setup): Category;
}
