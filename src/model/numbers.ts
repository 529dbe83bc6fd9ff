export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The whole numbers from `first` up to, and not including, `end`. */
export function range(end: number, first = 0): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** The first of those that come most often. */
export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const count = (wanted: Item): number => items.filter((item) => item === wanted).length;
  return [...new Set(items)].sort((a, b) => count(b) - count(a))[0];
}
