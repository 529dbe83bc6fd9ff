import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Why an addon does not load, if it does not. It is tried in another process, as it may segfault. */
export function loadFailure(addon: string): string | undefined {
  if (!existsSync(addon)) return 'there is no sdl.node';
  return causeOfFailure(
    spawnSync(process.execPath, ['-e', 'require(process.argv[1])', addon], { encoding: 'utf8' }),
  );
}

/** One line on why a Node process failed, if it did. */
export function causeOfFailure(result: SpawnSyncReturns<string>): string | undefined {
  const { status, signal, stderr } = result;
  const error: NodeJS.ErrnoException | undefined = result.error;
  if (error) return error.code === 'ETIMEDOUT' ? 'no answer came in time' : error.message;
  if (signal) return `it crashed with ${signal}`;
  if (status === 0) return undefined;
  return /^\w*Error\b.*/m.exec(stderr)?.[0] ?? `it ended with code ${String(status)}`;
}
