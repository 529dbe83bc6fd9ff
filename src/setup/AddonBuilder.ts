import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure } from '../model/Failure.ts';
import { renamePatiently } from '../storage/node/renamePatiently.ts';
import { causeOfFailure, loadFailure } from './loadFailure.ts';
import { SystemPackages } from './SystemPackages.ts';

/**
 * Makes a working copy of the SDL package: with upstream's prebuilt addon where that can be
 * downloaded, and otherwise compiled against the system's SDL2. It works in a staging folder and
 * renames it into place, so a copy is either whole or absent.
 */
export class AddonBuilder {
  private static readonly DOWNLOAD_TIMEOUT_MS = 45_000;
  /** Names that the addon's source uses and that SDL before 2.30 lacks. */
  private static readonly COMPATIBILITY_HEADER = `
#if __has_include(<SDL_version.h>)
#include <SDL_version.h>
#if !SDL_VERSION_ATLEAST(2, 28, 0)
#define SDL_DISPLAYEVENT_MOVED 4
#endif
#if !SDL_VERSION_ATLEAST(2, 30, 0)
#define SDL_CONTROLLERSTEAMHANDLEUPDATED 0x65B
#define SDL_GameControllerGetSteamHandle(controller) ((Uint64)0)
#endif
#endif
`;

  private readonly staging: string;
  private readonly source: string;

  constructor(
    private readonly version: string,
    private readonly destination: string,
  ) {
    this.staging = `${destination}.staging-${process.pid}`;
    this.source = join(this.staging, 'node_modules', '@kmamal', 'sdl');
  }

  async build(): Promise<void> {
    try {
      fs.mkdirSync(this.staging, { recursive: true });
    } catch (error) {
      throw Failure.because(
        `cannot write to ${dirname(this.destination)} (${String((error as NodeJS.ErrnoException).code)}).\n` +
          'SDL is set up there once; make the folder writable.',
      );
    }
    try {
      const fromSource = process.env.NODE_SDL_FROM_SOURCE === '1';
      if (fromSource) this.ensureCompiler();
      this.fetchPackage();
      if (fromSource || !this.usePrebuilt()) this.compile();
      await this.moveIntoPlace();
    } finally {
      fs.rmSync(this.staging, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  private fetchPackage(): void {
    console.error('arcade: fetching the SDL package (first run only)...');
    const manifest = {
      private: true,
      dependencies: { '@kmamal/sdl': this.version, 'node-addon-api': '8.5.0' },
      scripts: { addon: 'node-gyp rebuild --jobs max --directory node_modules/@kmamal/sdl' },
    };
    fs.writeFileSync(join(this.staging, 'package.json'), JSON.stringify(manifest));
    this.npm('fetch the SDL package', ['install', '--ignore-scripts', '--no-audit', '--no-fund']);
  }

  private usePrebuilt(): boolean {
    const name = `sdl.node-v${this.version}-${process.platform}-${process.arch}.tar.gz`;
    const archive = join(dirname(this.destination), name);
    const result = fs.existsSync(archive) ? this.unpack(archive) : this.download();
    const cause = causeOfFailure(result) ?? this.loadFailureIn(this.staging);
    if (cause === undefined) return true;
    console.error(
      `arcade: the prebuilt SDL addon is not available: ${cause}\n` +
        `It can be placed by hand as ${archive}; see docs/troubleshooting.md.`,
    );
    return false;
  }

  private download(): SpawnSyncReturns<string> {
    console.error('arcade: downloading the prebuilt SDL addon...');
    return this.run(process.execPath, ['download-release.mjs'], {
      cwd: join(this.source, 'scripts'),
      timeout: AddonBuilder.DOWNLOAD_TIMEOUT_MS,
    });
  }

  /** Uses the `tar` that the SDL package brings for its own download. */
  private unpack(archive: string): SpawnSyncReturns<string> {
    console.error(`arcade: unpacking ${archive}...`);
    fs.mkdirSync(join(this.source, 'dist'), { recursive: true });
    // These two are links to links, which a strict `tar` refuses. Nothing loads them.
    const script = `require('tar').extract({
      file: process.argv[1], cwd: 'dist', sync: true, strict: true,
      filter: (name) => !['libSDL2.so', 'libSDL2.dylib'].includes(require('path').basename(name)),
    })`;
    return this.run(process.execPath, ['-e', script, archive], { cwd: this.source });
  }

  private ensureCompiler(): void {
    if (process.platform === 'win32') {
      throw Failure.because(
        'Windows needs the prebuilt SDL addon.\nAllow the download or place the archive by hand, and unset NODE_SDL_FROM_SOURCE.',
      );
    }
    new SystemPackages().ensure('to compile the SDL addon', SystemPackages.TO_COMPILE);
  }

  private compile(): void {
    this.ensureCompiler();
    console.error("arcade: compiling the SDL addon against the system's SDL2 (about 20 s)...");
    const folder = (name: string): string =>
      this.run('pkg-config', [`--variable=${name}`, 'sdl2']).stdout.trim();
    // Without --nodedir, node-gyp tries to download headers that are already here.
    const prefix = resolve(process.execPath, '..', '..');
    const hasHeaders = fs.existsSync(join(prefix, 'include', 'node', 'node.h'));
    fs.writeFileSync(join(this.source, 'compatibility.h'), AddonBuilder.COMPATIBILITY_HEADER);
    this.npm(
      'compile the SDL addon',
      ['run', 'addon', '--', ...(hasHeaders ? [`--nodedir=${prefix}`] : [])],
      {
        SDL_INC: join(folder('includedir'), 'SDL2'),
        SDL_LIB: folder('libdir'),
        // The path is relative to build/, so a space in the cache folder's name does no harm.
        CXXFLAGS: `${process.env.CXXFLAGS ?? ''} -Wno-error -include ../compatibility.h`,
      },
    );
    fs.rmSync(join(this.source, 'dist'), { recursive: true, force: true });
    fs.mkdirSync(join(this.source, 'dist'));
    fs.copyFileSync(
      join(this.source, 'build', 'Release', 'sdl.node'),
      join(this.source, 'dist', 'sdl.node'),
    );
    fs.rmSync(join(this.source, 'build'), { recursive: true });
    const cause = this.loadFailureIn(this.staging);
    if (cause)
      throw Failure.because(
        `the compiled SDL addon does not load; see docs/troubleshooting.md.\n${cause}`,
      );
  }

  private async moveIntoPlace(): Promise<void> {
    // Another copy of the game may have finished the same job first.
    if (!this.loadFailureIn(this.destination)) return;
    fs.rmSync(this.destination, { recursive: true, force: true, maxRetries: 3 });
    try {
      await renamePatiently(this.staging, this.destination);
    } catch (error) {
      if (this.loadFailureIn(this.destination)) throw error;
    }
  }

  private loadFailureIn(folder: string): string | undefined {
    return loadFailure(join(folder, 'node_modules', '@kmamal', 'sdl', 'dist', 'sdl.node'));
  }

  private npm(purpose: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
    const { status, stderr } = this.run(
      process.execPath,
      [this.npmScript(), '--prefix', this.staging, '--global=false', '--loglevel=error', ...args],
      { env: { ...process.env, ...env } },
    );
    if (status === 0) return;
    const lines = stderr.trim().split('\n');
    const cause = lines.find((line) => /error/i.test(line)) ?? lines.at(-1);
    throw Failure.because(`could not ${purpose}; see docs/troubleshooting.md.\n${cause ?? ''}`);
  }

  /** npm is run through Node because on Windows `npm` itself needs a shell. */
  private npmScript(): string {
    const onPath = SystemPackages.find('npm');
    const script = [
      process.env.npm_execpath,
      onPath && fs.realpathSync(onPath),
      resolve(process.execPath, '../node_modules/npm/bin/npm-cli.js'),
      resolve(process.execPath, '../../lib/node_modules/npm/bin/npm-cli.js'),
    ].find((path) => path?.endsWith('npm-cli.js') && fs.existsSync(path));
    if (!script) throw Failure.because('npm is needed once, to set up SDL. Put it on the PATH.');
    return script;
  }

  private run(
    command: string,
    args: readonly string[],
    options: SpawnSyncOptions = {},
  ): SpawnSyncReturns<string> {
    return spawnSync(command, args, { cwd: this.staging, ...options, encoding: 'utf8' });
  }
}
