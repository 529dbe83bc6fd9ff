import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** The JavaScript heap, as much of it as the collector needs. */
export interface Heap {
  usedBytes(): number;
  collect(kind: 'young' | 'full'): void;
}

/** Keeps memory low by collecting garbage between frames, sooner than V8 would. */
export class GarbageCollector {
  /** Pixels read from a canvas lie outside the heap, and would pile up until a slow full collection. */
  private static readonly YOUNG_AFTER_PIXEL_BYTES = 2_000_000;
  /** Left to V8, the garbage of a long game on a large board adds some 20 MB. */
  private static readonly FULL_AFTER_HEAP_BYTES = 1_000_000;
  /** A sprite's canvas is small on the heap and large outside it, and only a full collection frees it. */
  private static readonly FULL_AFTER_SPRITE_BYTES = 500_000;

  private spriteBytes = 0;
  private pixelBytes = 0;
  /** The heap's size after the latest collection, and the least since the latest full one. */
  private used = 0;
  private leastUsed = Infinity;

  constructor(private readonly heap: Heap) {}

  /** Changes V8's flags for the whole process, so only the application calls it. */
  static forProcess(): GarbageCollector {
    setFlagsFromString('--expose-gc');
    // Nearly everything here dies within a frame, so a larger young generation only takes memory.
    setFlagsFromString('--semi-space-growth-factor=1');
    const gc = runInNewContext('gc') as (options?: { type: 'minor' }) => void;
    return new GarbageCollector({
      usedBytes: () => getHeapStatistics().used_heap_size,
      collect: (kind) => (kind === 'young' ? gc({ type: 'minor' }) : gc()),
    });
  }

  afterReading(pixelBytes: number): void {
    this.pixelBytes += pixelBytes;
    if (this.pixelBytes < GarbageCollector.YOUNG_AFTER_PIXEL_BYTES) return;
    this.pixelBytes = 0;
    this.heap.collect('young');
    this.used = this.heap.usedBytes();
    this.leastUsed = Math.min(this.leastUsed, this.used);
  }

  afterDropping(spriteBytes: number): void {
    this.spriteBytes += spriteBytes;
  }

  /** A full collection takes about a frame, so it waits until nothing on the screen moves. */
  atRest(): void {
    const { FULL_AFTER_HEAP_BYTES, FULL_AFTER_SPRITE_BYTES } = GarbageCollector;
    if (
      this.used - this.leastUsed < FULL_AFTER_HEAP_BYTES &&
      this.spriteBytes < FULL_AFTER_SPRITE_BYTES
    )
      return;
    this.spriteBytes = 0;
    this.heap.collect('full');
    this.used = this.leastUsed = this.heap.usedBytes();
  }
}
