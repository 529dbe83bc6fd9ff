import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The text of one of the arcade's own packs. The page has `web/levelText.ts` in this file's place. */
export function levelText(name: string): string {
  // The package refers to itself by name, which works from dist/ and from src/ alike.
  const top = dirname(createRequire(import.meta.url).resolve('arcade/package.json'));
  return readFileSync(join(top, 'assets', 'levels', `${name}.txt`), 'utf8');
}
