import { CheckedText } from '../model/CheckedText.ts';
import { Failure } from '../model/Failure.ts';
import { Endpoint } from './Endpoint.ts';

/** All that a guest needs: where the host listens, and the secret that signs their packets. */
export class JoinCode {
  static readonly SECRET_BYTES = 12;

  constructor(
    private readonly game: string,
    readonly host: Endpoint,
    readonly secret: Buffer,
  ) {}

  /** Whether the text holds something that was meant as one. */
  static isIn(text: string, game: string): boolean {
    return JoinCode.candidatesIn(text, game).some(({ length }) => length > 25);
  }

  /** Finds a code in any letter case: among other words, or typed in groups. */
  static find(text: string, game: string): JoinCode | undefined {
    return JoinCode.candidatesIn(text, game).flatMap((one) => JoinCode.decode(one, game) ?? [])[0];
  }

  /** Like `find`, but it fails with the reason. */
  static read(text: string, game: string): JoinCode {
    const code = JoinCode.find(text, game);
    if (code) return code;
    throw Failure.badInput(
      JoinCode.candidatesIn(text, game).length > 0
        ? 'this join code has a typo, or a part of it is missing'
        : `this is not a join code, which begins with ${JoinCode.prefixOf(game)}`,
    );
  }

  toString(): string {
    const { host, secret } = this;
    const port = Buffer.from([host.port >> 8, host.port & 0xff]);
    // The 1 in front keeps any zero bytes after it from being dropped.
    const hex = Buffer.concat([Endpoint.bytesOf(host.address), port, secret]).toString('hex');
    return new CheckedText(JoinCode.prefixOf(this.game)).write(BigInt(`0x1${hex}`));
  }

  private static prefixOf(game: string): string {
    return `${game.toUpperCase()}-1`;
  }

  private static candidatesIn(text: string, game: string): string[] {
    const pattern = new RegExp(`${game.toUpperCase().replace(/O/g, '[O0]')}-[0-9A-Z]{1,80}`, 'g');
    const capitals = text.slice(0, 10_000).toUpperCase();
    return [capitals, capitals.replace(/\s/g, '')].flatMap((one) => one.match(pattern) ?? []);
  }

  private static decode(text: string, game: string): JoinCode | undefined {
    const bytes = Buffer.from(
      new CheckedText(JoinCode.prefixOf(game)).read(text)?.toString(16).slice(1) ?? '',
      'hex',
    );
    const length = bytes.length - 2 - JoinCode.SECRET_BYTES;
    if (length !== 4 && length !== 16) return undefined;
    const host = new Endpoint(
      Endpoint.addressOf(bytes.subarray(0, length)),
      bytes.readUInt16BE(length),
    );
    const isSound = Endpoint.isOneMachine(host.address) && host.port > 0;
    return isSound ? new JoinCode(game, host, bytes.subarray(length + 2)) : undefined;
  }
}
