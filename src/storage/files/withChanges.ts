type Fields = Readonly<Record<string, unknown>>;

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Makes in `other` the changes that lead from `before` to `after`, field by field and at any depth. */
export function withChanges(other: unknown, before: unknown, after: unknown): unknown {
  if (!hasFields(other) || !hasFields(before) || !hasFields(after)) return after;
  const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  const fields = changed.map((key) => [key, withChanges(other[key], before[key], after[key])]);
  return { ...other, ...Object.fromEntries(fields) };
}
