// Bundles the source and its pure JavaScript libraries into dist/. A few files start much faster than many.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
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
  metafile: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
});

// The libraries' licences go wherever their code does.
const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/[^/]+/.exec(path) ?? [],
);
const licences = [...new Set(bundled)].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => /^licen[cs]e/i.test(name))
    .map(
      (name) => `${folder.split('/').at(-1)}\n\n${readFileSync(join(root, folder, name), 'utf8')}`,
    ),
);
writeFileSync(join(root, 'dist', 'LICENCES.txt'), licences.join('\n\n'));
