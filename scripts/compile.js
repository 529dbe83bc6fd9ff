// Bundles the source and its pure JavaScript libraries into dist/. A few files start much faster than many.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licencesIn } from './lib/licencesIn.js';
import { root } from './lib/project.js';

rmSync(join(root, 'dist'), { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist',
  bundle: true,
  // Keeps the canvas and SDL out of the commands that open no window.
  splitting: true,
  external: ['@napi-rs/canvas'],
  // Less text is quicker to read, and V8 keeps all of it. Names stay, for crash reports.
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
});

writeFileSync(join(root, 'dist', 'LICENCES.txt'), licencesIn(Object.keys(metafile.inputs)));
