export const GRADES = [1, 2, 3, 4, 5] as const;

/** How hard a board is, by the weakest reasoning that solves it. */
export type Grade = (typeof GRADES)[number];
