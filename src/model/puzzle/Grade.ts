export const GRADES = [1, 2, 3, 4, 5] as const;

/** How hard a board is, by the weakest reasoning that solves it. */
export type Grade = (typeof GRADES)[number];

/** What a grade asks of a player. */
export function meaningOf(grade: Grade): string {
  const meanings = [
    'the obvious move works',
    'the obvious move needs a second look',
    'the obvious move fails',
    'plan several moves ahead',
    'one well-hidden line wins',
  ];
  return `Grade ${grade} of ${GRADES.length}: ${meanings[grade - 1] ?? ''}.`;
}
