import { sha256 } from '@noble/hashes/sha2.js';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Update } from './Protocol.ts';

type Checksum = Update['checksum'];

/** Compares the two sides' confirmed states: at the start, twice a second, and at the end. */
export class Checksums {
  private static readonly EVERY_TICKS = 60;
  /** The other side is never more than two seconds behind. */
  private static readonly KEPT = 8;

  private readonly ours: Checksum[] = [];
  /** One for a tick that this side has yet to reach. */
  private awaited: Checksum | undefined;
  #disagree = false;

  get latest(): Checksum {
    return this.ours.at(-1) as Checksum;
  }

  get disagree(): boolean {
    return this.#disagree;
  }

  /** Called at each confirmed tick. */
  follow({ position: tick, game, isOver }: Playthrough): void {
    if (tick % Checksums.EVERY_TICKS !== 0 && !isOver) return;
    const sum = Buffer.from(sha256(Buffer.from(JSON.stringify(game.save())))).readUInt32BE();
    if (this.ours.push({ tick, sum }) > Checksums.KEPT) this.ours.shift();
    if (this.awaited) this.compare(this.awaited);
  }

  compare(theirs: Checksum): void {
    const own = this.ours.find(({ tick }) => tick === theirs.tick);
    if (own && own.sum !== theirs.sum) this.#disagree = true;
    this.awaited = own ? undefined : theirs;
  }
}
