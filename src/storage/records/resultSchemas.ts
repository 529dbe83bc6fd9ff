import * as v from 'valibot';
import { type Assists, seedSchema, wholeNumberSchema } from '../../model/Game.ts';
import type { Result } from '../../model/Mode.ts';
import type { Rules } from '../../model/Rules.ts';

/**
 * A result as files hold it. `deal` is its mode's name, `difficulty` whatever that mode is filed by, and
 * `daily` its date.
 */
export function storedResult({ mode, difficulty, grade, level, date, ...rest }: Result): object {
  const filed = mode.filedBy ? { difficulty, grade, level }[mode.filedBy] : '';
  return { ...rest, deal: mode.name, difficulty: filed, daily: date };
}

/** For each version of the records. A result of a game or a mode that is unknown here is read as undefined. */
export function resultSchemas(
  games: readonly Rules[],
): v.GenericSchema<unknown, Result | undefined>[] {
  const common = {
    game: v.string(),
    won: v.boolean(),
    merit: v.pipe(v.number(), v.integer()),
    assisted: v.boolean(),
    daily: v.optional(v.number()),
    at: v.number(),
  };
  const version2 = v.looseObject({
    ...common,
    id: v.string(),
    order: v.number(),
    board: v.optional(v.string()),
    difficulty: v.union([v.string(), v.number()]),
    deal: v.string(),
    winner: v.optional(v.string()),
    highlight: v.optional(v.number()),
    onTime: v.optional(v.boolean()),
    assists: v.optional(v.string()),
    rating: v.optional(wholeNumberSchema(0, 9999)),
    counts: v.optional(v.picklist(['up', 'down', 'no'])),
    puzzle: v.optional(v.object({ board: v.array(v.string()), seed: seedSchema })),
    zone: v.optional(v.number()),
    stars: v.optional(wholeNumberSchema(0, 3)),
  });
  // Version 1 had its category in words: "hard", "5, plain deal" or "board file".
  const version1 = v.pipe(
    v.object({ ...common, category: v.string() }),
    v.transform(({ category, ...rest }) => {
      const [name = '', plain] = category.split(',');
      const deal = category === 'board file' ? 'file' : plain ? 'plain' : 'fair';
      const difficulty = /^\d+$/.test(name) ? Number(name) : name;
      // Its daily boards were always played on their day, by UTC.
      return {
        ...rest,
        deal,
        difficulty,
        id: '',
        order: rest.at,
        onTime: rest.daily !== undefined,
      };
    }),
  );
  const modes = new Map(
    games.map(({ name, modes }) => [name, new Map(modes.map((mode) => [mode.name, mode]))]),
  );
  const toResult = (stored: v.InferOutput<typeof version2>): Result | undefined => {
    const mode = modes.get(stored.game)?.get(stored.deal);
    if (!mode) return undefined;
    const filed = stored.difficulty;
    // Spelt out, since results of one shape are several times quicker to go through than spread ones.
    const result: Result & Record<keyof Result, unknown> & Record<string, unknown> = {
      id: stored.id,
      order: stored.order,
      game: stored.game,
      mode,
      difficulty: mode.filedBy === 'difficulty' ? filed : undefined,
      grade: mode.filedBy === 'grade' ? (filed as number) : undefined,
      level: mode.filedBy === 'level' ? (filed as number) : undefined,
      date: stored.daily,
      board: stored.board,
      won: stored.won,
      winner: stored.winner,
      stars: stored.stars,
      merit: stored.merit,
      highlight: stored.highlight,
      assisted: stored.assisted,
      assists: stored.assists,
      rating: stored.rating,
      counts: stored.counts,
      puzzle: stored.puzzle,
      onTime: stored.onTime,
      zone: stored.zone,
      at: stored.at,
    };
    for (const key in stored)
      if (!(key in version2.entries || key in result)) result[key] = stored[key];
    return result;
  };
  const foreign = v.pipe(
    v.object({ game: v.string() }),
    v.transform(() => undefined),
  );
  const isKnown = (input: unknown): boolean =>
    modes.has((input as Partial<Result> | null)?.game ?? '');
  return [
    v.pipe(
      version1,
      v.transform((stored) => toResult({ ...stored })),
    ),
    v.pipe(version2, v.transform(toResult)),
  ].map((own) => v.lazy((input) => (isKnown(input) ? own : foreign)));
}

/** The form in which every release has stored them. */
export function storedAssists({ speed, largePaddle }: Assists): string {
  return [speed && `${speed}% speed`, largePaddle && 'large paddle'].filter(Boolean).join(', ');
}
