import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/lib/project.js';
import { sdlSource } from './inputs.js';
import { cached, copy, progress, run } from './steps.js';

const SCRIPT = join(root, 'packaging', 'build-sdl.sh');
const HEADERS = ['node-api-headers', 'node-addon-api'];

const installed = (...path) => join(root, 'node_modules', ...path);

/** A folder with SDL's library and the addon, compiled for a system. */
export async function compiledSdl(system) {
  const source = await sdlSource();
  const inputs = [
    source,
    system.compilerInputs,
    ...[SCRIPT, ...['@kmamal/sdl', ...HEADERS].map((name) => installed(name, 'package.json'))].map(
      (file) => readFileSync(file, 'utf8'),
    ),
  ];
  return cached(`sdl-${system.name}`, inputs, (folder) =>
    system.withCompiler((work, compile) => {
      progress(`compiling SDL and its addon for ${system.name} (about 2 minutes, once)`);
      run(['cp', '-a', source, join(work, 'sdl')]);
      copy(installed('@kmamal/sdl/src/native'), join(work, 'addon'));
      for (const name of HEADERS) copy(installed(name), join(work, name));
      copy(SCRIPT, join(work, 'build-sdl.sh'));
      compile(['sh', 'build-sdl.sh', system.name]);
      copy(join(work, 'out'), folder);
    }),
  );
}
