import { setFlagsFromString } from 'node:v8';

/**
 * Sets V8's flags for the window. It is called before the games load, since the heap never gives back what it has
 * grown by, and after Node's own modules have, since a changed flag makes Node compile those afresh.
 */
export function tuneV8(): void {
  // Nearly everything here dies within a frame, so a larger young generation only takes memory.
  setFlagsFromString('--semi-space-growth-factor=1');
  // V8 otherwise spends a fifth of a match's first minute on compiling, and the searches gain nothing by it.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}
