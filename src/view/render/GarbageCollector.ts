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
  private static readonly YOUNG_AFTER_PIXEL_BYTES = 500_000;
  /** Left to V8, the garbage of a long game on a large board adds some 20 MB. */
  private static readonly FULL_AFTER_HEAP_BYTES = 1_000_000;

  private pixelBytes = 0;
  /** The heap's size after the latest collection, and the least since the latest full one. */
  private used = 0;
  private leastUsed = Infinity;

  constructor(private readonly heap: Heap) {}

  /** Changes V8's flags for the whole process, so only the application calls it. */
  static forProcess(): GarbageCollector {
    setFlagsFromString('--expose-gc');
    const gc = runInNewContext('gc') as (options?: { type: 'minor' }) => void;
    return new GarbageCollector({
      usedBytes: () => getHeapStatistics().used_heap_size,
      collect: (kind) => (kind === 'young' ? gc({ type: 'minor' }) : gc()),
    });
  }

  afterReading(pixelBytes: number): void {
    this.pixelBytes += pixelBytes;
  }

  /** A full collection takes about a frame, so it waits until nothing on the screen moves. */
  afterFrame(isMoving: boolean): void {
    if (this.pixelBytes >= GarbageCollector.YOUNG_AFTER_PIXEL_BYTES) this.collect('young');
    if (!isMoving && this.used - this.leastUsed >= GarbageCollector.FULL_AFTER_HEAP_BYTES)
      this.collect('full');
  }

  private collect(kind: 'young' | 'full'): void {
    this.heap.collect(kind);
    this.pixelBytes = 0;
    this.used = this.heap.usedBytes();
    this.leastUsed = kind === 'full' ? this.used : Math.min(this.leastUsed, this.used);
  }
}
