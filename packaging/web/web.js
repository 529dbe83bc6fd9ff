// The page: one HTML file that holds the games, their levels, their fonts and the licences of all that others wrote.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licencesIn } from '../../scripts/lib/licencesIn.js';
import { root } from '../../scripts/lib/project.js';
import { Failure } from '../../src/model/Failure.ts';
import { logoAt } from '../../src/view/logo.ts';
import { FONT_FILES } from '../../src/view/theme.ts';

const MAX_BYTES = 1_000_000;
const read = (path, encoding = 'utf8') => readFileSync(join(root, path), encoding);

export async function pageText() {
  const levels = readdirSync(join(root, 'assets/levels')).map((name) => [
    name.replace('.txt', ''),
    read(`assets/levels/${name}`),
  ]);
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/web/main.ts'],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    platform: 'browser',
    target: 'es2022',
    define: { LEVEL_TEXTS: JSON.stringify(Object.fromEntries(levels)) },
  });
  const script = outputFiles[0].text;
  const fonts = Object.entries(FONT_FILES).map(([family, file]) => {
    const [weight] = /\d00/.exec(file);
    const data = read(`node_modules/${file}`, 'base64');
    return `@font-face{font-family:${family};font-weight:${weight};src:url(data:font/woff2;base64,${data})}`;
  });
  const licences = licencesIn([
    ...Object.keys(metafile.inputs),
    ...Object.values(FONT_FILES).map((file) => `node_modules/${file}`),
  ]);
  const parts = {
    hash: `sha256-${createHash('sha256').update(script).digest('base64')}`,
    icon: logoAt(64).toDataURL('image/png'),
    fonts: fonts.join(''),
    script: `<script>${script}</script>\n<!--\n${licences.replace(/-{2,}/g, '-')}\n-->`,
  };
  const page = read('packaging/web/page.html').replace(
    /(?:\/\* |<!-- )?\{\{(\w+)\}\}(?: \*\/| -->)?/g,
    (_, name) => parts[name],
  );
  if (Buffer.byteLength(page) >= MAX_BYTES) throw Failure.because('the page is over 1 MB.');
  return page;
}
