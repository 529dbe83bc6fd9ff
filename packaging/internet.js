// Adds what play over the internet loads: `hyperdht` and its two addons.
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { packagesOf } from '../scripts/lib/licencesIn.js';
import { write } from './steps.js';

const ADDONS = ['sodium-native', 'udx-native'];

/**
 * `hyperdht`, and what the addons ask for by name. Each becomes one file, since the launcher looks
 * for every file at every start.
 */
const BUNDLES = ['hyperdht', 'b4a', 'require-addon', 'streamx', 'which-runtime'];

/** Which files of each addon's package the game loads on a system. */
export function addonFiles({ os }) {
  const wanted = new RegExp(`\\.js$|^prebuilds/${os}-x64/.*\\.node$`);
  return Object.fromEntries(ADDONS.map((name) => [name, wanted]));
}

/** Bundles from one node_modules into another. Gives the folder of every package that is then carried. */
export async function bundleInternet(modules, into) {
  const project = dirname(modules);
  const folders = ADDONS.map((name) => join(modules, name));
  for (const name of BUNDLES) {
    const { metafile } = await build({
      absWorkingDir: project,
      entryPoints: [name],
      outfile: join(into, name, 'index.js'),
      bundle: true,
      external: [...ADDONS, ...BUNDLES].filter((other) => other !== name),
      metafile: true,
      platform: 'node',
    });
    write(join(into, name, 'package.json'), JSON.stringify({ name, type: 'commonjs' }));
    folders.push(
      ...packagesOf(Object.keys(metafile.inputs)).map((folder) => join(project, folder)),
    );
  }
  return [...new Set(folders)].sort();
}
