import { VERSION } from './version.ts';

/** A few lines on a bug: what went wrong, where, and what is needed to make it happen again. */
export function crashReport(error: unknown, seed?: number): string {
  const place = error instanceof Error ? /^\s*at (\S+)/m.exec(error.stack ?? '')?.[1] : undefined;
  const facts = [`Arcade ${VERSION}`, `Node ${process.version}`, process.platform];
  if (seed !== undefined) facts.unshift(`seed ${seed}`);
  return [
    `an unexpected error${place ? ` in ${place}` : ''}: ${String(error)}`,
    `${seed === undefined ? '' : 'Any unfinished game was saved. '}Please report this with: ${facts.join(', ')}.`,
  ].join('\n');
}
