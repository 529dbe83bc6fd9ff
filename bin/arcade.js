#!/usr/bin/env node
import { existsSync } from 'node:fs';
import './checkNode.js';

const compiled = new URL('../dist/main.js', import.meta.url);

if (existsSync(compiled)) {
  await import(compiled.href);
} else {
  // An install from a git URL has no compiled code, so it runs the source.
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: false });
  await import('../src/cli/main.ts');
}
