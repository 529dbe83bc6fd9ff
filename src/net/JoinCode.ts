import { CheckedText } from '../model/CheckedText.ts';
import { Failure } from '../model/Failure.ts';
import { Endpoint } from './Endpoint.ts';

/** All that a guest needs: where the host listens, and the secret that signs their packets. */
export class JoinCode {
  static readonly SECRET_BYTES = 12;
  private static readonly PREFIX = 'PONG-1';
  private static readonly TEXT = new CheckedText(JoinCode.PREFIX);
  private static readonly PATTERN = /PONG-[0-9A-Z]{1,80}/g;

  constructor(
    readonly host: Endpoint,
    readonly secret: Buffer,
  ) {}

  static isIn(text: string): boolean {
    return JoinCode.candidatesIn(text).some((one) => /^PONG-1\w{20}/.test(one));
  }

  /** Finds a code in any letter case: among other words, or typed in groups. */
  static read(text: string): JoinCode {
    const candidates = JoinCode.candidatesIn(text);
    const [code] = candidates.flatMap((one) => JoinCode.decode(one) ?? []);
    if (code) return code;
    throw Failure.badInput(
      candidates.length > 0
        ? 'this join code has a typo, or a part of it is missing'
        : `this is not a join code, which begins with ${JoinCode.PREFIX}`,
    );
  }

  toString(): string {
    const { host, secret } = this;
    const port = Buffer.from([host.port >> 8, host.port & 0xff]);
    // The 1 in front keeps any zero bytes after it from being dropped.
    const hex = Buffer.concat([Endpoint.bytesOf(host.address), port, secret]).toString('hex');
    return JoinCode.TEXT.write(BigInt(`0x1${hex}`));
  }

  private static candidatesIn(text: string): string[] {
    const capitals = text.slice(0, 10_000).toUpperCase();
    return [capitals, capitals.replace(/\s/g, '')].flatMap(
      (one) => one.match(JoinCode.PATTERN) ?? [],
    );
  }

  private static decode(text: string): JoinCode | undefined {
    const bytes = Buffer.from(JoinCode.TEXT.read(text)?.toString(16).slice(1) ?? '', 'hex');
    const length = bytes.length - 2 - JoinCode.SECRET_BYTES;
    if (length !== 4 && length !== 16) return undefined;
    const host = new Endpoint(
      Endpoint.addressOf(bytes.subarray(0, length)),
      bytes.readUInt16BE(length),
    );
    const isSound = Endpoint.isOneMachine(host.address) && host.port > 0;
    return isSound ? new JoinCode(host, bytes.subarray(length + 2)) : undefined;
  }
}
