import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** The folders of the packages that these files belong to. */
export function packagesOf(files) {
  const folders = files.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)];
}

/** The text of each licence and NOTICE that a package comes with. */
export function noticesOf(folder) {
  return readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice)/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** The licences of the packages that these files belong to, as one text. They go wherever the code does. */
export function licencesIn(files) {
  return packagesOf(files)
    .flatMap((folder) =>
      noticesOf(join(root, folder)).map(
        (text) => `${folder.split('node_modules/').at(-1)}\n\n${text}`,
      ),
    )
    .join('\n\n');
}
