import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** The licences of the packages that these files belong to, as one text. They go wherever the code does. */
export function licencesIn(files) {
  const folders = files.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)]
    .flatMap((folder) =>
      readdirSync(join(root, folder))
        .filter((name) => /^licen[cs]e/i.test(name))
        .map(
          (name) =>
            `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(root, folder, name), 'utf8')}`,
        ),
    )
    .join('\n\n');
}
