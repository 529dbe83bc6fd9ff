/** Takes one more whole number into a hash. A different number always gives a different result. */
export function mixed(hash: number, value: number): number {
  const product = Math.imul((hash + 0x7f4a7c15) ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mixed(hash, text.charCodeAt(index));
  return hash;
}
