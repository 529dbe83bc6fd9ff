import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';

export type Role = 'host' | 'guest';

export interface Letter {
  /** The sender's version of the protocol. It says how to read the body. */
  readonly version: number;
  /** The number that the guest drew for this visit. Packets in both directions carry it. */
  readonly guest: number;
  /** Counts the sender's packets, so that none is taken twice. */
  readonly sequence: number;
  readonly body: Buffer;
}

/**
 * Signs packets with the join code's secret, and opens only those that the other side has signed. Its
 * layout is the same in every version of the protocol, so that any two can tell each other apart.
 */
export class Envelope {
  static readonly MAX_BYTES = 640;
  private static readonly HEADER_BYTES = 11;
  private static readonly TAG_BYTES = 16;

  constructor(
    private readonly secret: Buffer,
    private readonly role: Role,
  ) {}

  seal({ version, guest, sequence, body }: Letter): Buffer {
    const header = Buffer.alloc(Envelope.HEADER_BYTES);
    header.writeUInt8(version, 0);
    header.writeUIntBE(guest, 1, 6);
    header.writeUInt32BE(sequence, 7);
    const content = Buffer.concat([header, body]);
    return Buffer.concat([content, this.tagOf(content, this.role)]);
  }

  open(packet: Buffer): Letter | undefined {
    const { HEADER_BYTES, TAG_BYTES, MAX_BYTES } = Envelope;
    if (packet.length < HEADER_BYTES + TAG_BYTES || packet.length > MAX_BYTES) return undefined;
    const content = packet.subarray(0, -TAG_BYTES);
    const expected = this.tagOf(content, this.role === 'host' ? 'guest' : 'host');
    // Every byte is compared, so that the time taken tells a forger nothing.
    const tag = packet.subarray(-TAG_BYTES);
    if (expected.reduce((wrong, byte, at) => wrong | (byte ^ (tag[at] as number)), 0))
      return undefined;
    return {
      version: content.readUInt8(0),
      guest: content.readUIntBE(1, 6),
      sequence: content.readUInt32BE(7),
      body: content.subarray(HEADER_BYTES),
    };
  }

  /** The sender's role is signed too, so that a packet cannot be bounced back at its sender. */
  private tagOf(content: Buffer, sender: Role): Uint8Array {
    const digest = hmac(sha256, this.secret, Buffer.concat([Buffer.from(sender), content]));
    return digest.subarray(0, Envelope.TAG_BYTES);
  }
}
