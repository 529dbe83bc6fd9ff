import { build } from 'esbuild';
import { root } from '../../../scripts/lib/project.js';

/** A module as a script for a browser, which leaves its exports in the global `bundled`. */
export async function scriptOf(path) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    platform: 'browser',
    target: 'es2022',
    globalName: 'bundled',
    footer: { js: 'globalThis.bundled = bundled; undefined;' },
  });
  return outputFiles[0].text;
}
