import { CheckedText } from '../model/codes/CheckedText.ts';
import { Failure } from '../model/Failure.ts';
import { Endpoint } from './Endpoint.ts';

/** All that a guest needs: where the host listens, and the secret that signs their packets. */
export class JoinCode {
  static readonly SECRET_BYTES = 12;
  static readonly USUAL_PORT = 47_011;
  /** A short code has only this much of a secret. The rest is zeros. */
  private static readonly SHORT_SECRET_BYTES = 4;
  /** The private networks, as their first address and their size. A short code counts through them in this order. */
  private static readonly HOME_NETWORKS = [
    [0xc0a80000, 2 ** 16],
    [0xac100000, 2 ** 20],
    [0x0a000000, 2 ** 24],
  ] as const;

  constructor(
    private readonly game: string,
    readonly host: Endpoint,
    readonly secret: Buffer,
  ) {}

  /** A secret that a short code can hold, if this address can have one. */
  static fitted(secret: Buffer, address: string): Buffer {
    return JoinCode.homeNumberOf(address) === undefined
      ? secret
      : Buffer.from(secret).fill(0, JoinCode.SHORT_SECRET_BYTES);
  }

  /** Whether the text holds something that was meant as one. */
  static isIn(text: string, game: string): boolean {
    return JoinCode.candidatesIn(text, game).some(
      (one) => one.length > (one.includes('-2') ? 15 : 25),
    );
  }

  /** Finds a code in any letter case: among other words, or typed in groups. */
  static find(text: string, game: string): JoinCode | undefined {
    return JoinCode.candidatesIn(text, game).flatMap(
      (one) => JoinCode.decode(one, game) ?? JoinCode.decodeShort(one, game) ?? [],
    )[0];
  }

  /** Like `find`, but it fails with the reason. */
  static read(text: string, game: string): JoinCode {
    const code = JoinCode.find(text, game);
    if (code) return code;
    throw Failure.badInput(
      JoinCode.candidatesIn(text, game).length > 0
        ? 'this join code has a typo, or a part of it is missing'
        : `this is not a join code, which begins with ${game.toUpperCase()}-`,
    );
  }

  /** For the usual port on a home network, a form that is half as long. */
  get shortest(): string {
    const { host, secret } = this;
    const number = JoinCode.homeNumberOf(host.address);
    if (
      number === undefined ||
      host.port !== JoinCode.USUAL_PORT ||
      !JoinCode.fitted(secret, host.address).equals(secret)
    )
      return this.toString();
    return JoinCode.shortTextOf(this.game).write(
      (BigInt(number + 1) << 32n) + BigInt(secret.readUInt32BE()),
    );
  }

  toString(): string {
    const { host, secret } = this;
    const port = Buffer.from([host.port >> 8, host.port & 0xff]);
    // The 1 in front keeps any zero bytes after it from being dropped.
    const hex = Buffer.concat([Endpoint.bytesOf(host.address), port, secret]).toString('hex');
    return new CheckedText(JoinCode.prefixOf(this.game)).write(BigInt(`0x1${hex}`));
  }

  private static homeNumberOf(address: string): number | undefined {
    const bytes = Endpoint.bytesOf(address);
    let before = 0;
    for (const [first, size] of bytes.length === 4 ? JoinCode.HOME_NETWORKS : []) {
      const place = bytes.readUInt32BE() - first;
      if (place >= 0 && place < size) return before + place;
      before += size;
    }
    return undefined;
  }

  private static shortTextOf(game: string): CheckedText {
    return new CheckedText(`${game.toUpperCase()}-2`, 3);
  }

  private static decodeShort(text: string, game: string): JoinCode | undefined {
    const value = JoinCode.shortTextOf(game).read(text) ?? 0n;
    const [address, secret] = [Buffer.alloc(4), Buffer.alloc(JoinCode.SECRET_BYTES)];
    let place = Number(value >> 32n) - 1;
    secret.writeUInt32BE(Number(BigInt.asUintN(32, value)));
    for (const [first, size] of place >= 0 ? JoinCode.HOME_NETWORKS : []) {
      if (place < size) {
        address.writeUInt32BE(first + place);
        return new JoinCode(
          game,
          new Endpoint(Endpoint.addressOf(address), JoinCode.USUAL_PORT),
          secret,
        );
      }
      place -= size;
    }
    return undefined;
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
