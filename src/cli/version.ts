import { createRequire } from 'node:module';

// The package refers to itself by name, which works from dist/ and from src/ alike.
export const { version: VERSION } = createRequire(import.meta.url)('arcade/package.json') as {
  version: string;
};
