import * as v from 'valibot';
import type { Job } from './Job.ts';
import { Random } from './Random.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const OUTCOMES = ['won', 'lost', 'unfinished'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function wholeNumberSchema(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

export const seedSchema = wholeNumberSchema(0, Random.MAX_SEED);

/** What slow searches have found, by name. It saves time and changes no result. */
export type Memo = Map<string, number>;

/** What makes a game easier without counting as help. */
export interface Assists {
  /** In percent. */
  readonly speed?: number | undefined;
  readonly largePaddle?: boolean | undefined;
}

/** One game in play. The same setup and the same commands always give the same state. */
export interface Game<Setup = { readonly seed: number }> {
  /** The options and the start: everything but the commands. */
  readonly setup: Setup;
  readonly outcome: Outcome;
  /** The score as `replay --check` prints it. */
  readonly score: number | readonly number[];
  /** How good a win is, for the records: more is better. */
  readonly merit: number;
  /** Another figure worth a record, such as the longest rally. */
  readonly highlight?: number;
  /** The assists that it was played with, if any. */
  readonly assists?: Assists | undefined;
  /** In a game between two people at one machine, the seat that has won. */
  readonly winner?: string | undefined;
  /** Does a command's slow thinking ahead of `apply`, in slices. It changes no result. */
  prepare?(command: unknown): Job<void>;
  /** Carries out a command and gives its events, or names the reason why it changed nothing. */
  apply(command: unknown): readonly unknown[] | string;
  /** All that changes in play, random streams included, as a value that never changes. */
  save(): unknown;
  restore(state: unknown): void;
  /** The position as text, for a replay's check. Stored checks depend on its exact form. */
  fingerprint(): string;
}

export type CommandOf<G extends Game> = Parameters<G['apply']>[0];
export type EventOf<G extends Game> = Exclude<ReturnType<G['apply']>, string>[number];
export type RefusalOf<G extends Game> = Extract<ReturnType<G['apply']>, string>;
