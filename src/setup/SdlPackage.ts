import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { Download } from './Download.ts';
import { loadFailure } from './loadFailure.ts';

/**
 * Finds a copy of the SDL package that works: npm's if that has an addon, and otherwise one in the user's
 * cache folder, made on first use. An addon inside node_modules would not survive `npm ci`, and the install
 * folder may be read-only.
 */
export class SdlPackage {
  /** Pinned, because SdlWindow and EventGuard lean on how this version polls. */
  static readonly VERSION = '0.11.13';
  private static readonly PACKAGE = '@kmamal/sdl';

  /** An addon compiled for a later Node-API than the running one is a segfault to load. */
  private readonly cache = join(
    envPaths('arcade', { suffix: '' }).cache,
    `sdl-${SdlPackage.VERSION}-${process.platform}-${process.arch}-napi${String(process.versions.napi)}`,
  );

  static addonOf(entry: string): string {
    return join(dirname(entry), '..', '..', 'dist', 'sdl.node');
  }

  /** The path of a copy of the package whose addon loads, set up now if there is none. */
  async locate(): Promise<string> {
    // A download brings an addon that was built for its own Node.
    if (Download.current) return createRequire(import.meta.url).resolve(SdlPackage.PACKAGE);
    const cached = join(
      this.cache,
      'node_modules',
      SdlPackage.PACKAGE,
      'src',
      'javascript',
      'index.js',
    );
    const installed = this.installedCopy();
    if (installed) return installed;
    try {
      createRequire(cached)(SdlPackage.addonOf(cached));
    } catch {
      const { AddonBuilder } = await import('./AddonBuilder.ts');
      await new AddonBuilder(SdlPackage.VERSION, this.cache).build();
    }
    return cached;
  }

  /** Nothing says which Node built npm's copy, so that is first tried in a process of its own. */
  private installedCopy(): string | undefined {
    try {
      const entry = createRequire(import.meta.url).resolve(SdlPackage.PACKAGE);
      return loadFailure(SdlPackage.addonOf(entry)) ? undefined : entry;
    } catch {
      return undefined;
    }
  }
}
