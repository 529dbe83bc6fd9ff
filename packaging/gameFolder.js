// The part of a download that is the same on both systems: the game, its packages and their licences.
import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { root } from '../scripts/lib/project.js';
import { nodePackages, npmPackages } from './inputs.js';
import { addonFiles, bundleInternet } from './internet.js';
import { writeLicences } from './licences.js';
import { compiledSdl } from './sdl.js';
import { copy, write } from './steps.js';

export const PROJECT = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'));

/** The packages that the bundle leaves out, and which of their files the game loads. */
const PACKAGES = {
  '@fontsource/chakra-petch': /-latin-700-normal\.woff2$/,
  '@fontsource/inter': /-latin-500-normal\.woff2$/,
  '@kmamal/sdl': /^src\/javascript\//,
  '@napi-rs/canvas': /\.js$/,
  koffi: /\.cjs$/,
};

function filesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/** Fills `top` with all of a download but its launcher. */
export async function fillDownload(top, system) {
  const game = join(top, 'game');
  const { name, version, type, exports } = PROJECT;
  write(join(game, 'package.json'), JSON.stringify({ name, version, type, exports }));
  copy(join(root, 'assets'), join(game, 'assets'));
  for (const file of filesIn(join(root, 'dist')).filter((file) => file.endsWith('.js')))
    copy(join(root, 'dist', file), join(game, 'dist', file));

  const modules = await npmPackages(system.os);
  const packages = { ...PACKAGES, ...addonFiles(system), ...system.packages };
  for (const [name, wanted] of Object.entries(packages)) {
    for (const file of filesIn(join(modules, name))) {
      if (file === 'package.json' || wanted.test(file))
        copy(join(modules, name, file), join(game, 'node_modules', name, file));
    }
  }
  const internet = await bundleInternet(modules, join(game, 'node_modules'));
  copy(await compiledSdl(system), join(game, 'node_modules/@kmamal/sdl/dist'));

  const node = await nodePackages(system.condaPlatform);
  system.copyNode(node, game);
  // The launcher looks for each of these before it starts the game.
  write(join(game, 'files.txt'), `${filesIn(game).join('\n')}\n`);
  await writeLicences(join(top, 'licences'), system, { modules, node, internet });
}
