import { CheckedText } from '../model/codes/CheckedText.ts';
import { Failure } from '../model/Failure.ts';
import { Endpoint } from './Endpoint.ts';

/** All that a guest needs: where the host listens, and the secret that signs their packets. */
export class JoinCode {
  static readonly SECRET_BYTES = 12;
  static readonly USUAL_PORT = 47_011;
  /** A short code has only this much of a secret. The rest is zeros. */
  private static readonly SHORT_SECRET_BITS = 60n;
  private static readonly LEFT_OUT_BITS =
    BigInt(8 * JoinCode.SECRET_BYTES) - JoinCode.SHORT_SECRET_BITS;
  /** The private networks, as their first address and their size. A short code counts through them in this order. */
  private static readonly HOME_NETWORKS = [
    [0xc0a80000, 2 ** 16],
    [0xac100000, 2 ** 20],
    [0x0a000000, 2 ** 24],
  ] as const;

  /** With no `host`, it is for a match over the internet, where the secret alone finds the host. */
  constructor(
    private readonly game: string,
    readonly host: Endpoint | undefined,
    readonly secret: Buffer,
  ) {}

  /** A secret that a short code can hold, unless it is for an address that has no short code. */
  static fitted(secret: Buffer, address?: string): Buffer {
    const isLong = address !== undefined && JoinCode.homeNumberOf(address) === undefined;
    return isLong ? secret : JoinCode.secretOf(JoinCode.shortNumberOf(secret));
  }

  /** What every code of a game begins with. */
  static prefixOf(game: string): string {
    return `${game.toUpperCase()}-`;
  }

  /** Whether the text holds something that was meant as one. */
  static isIn(text: string, game: string): boolean {
    return JoinCode.candidatesIn(text, game).some(
      (one) => one.length > (one.includes('-1') ? 25 : 15),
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
    const candidates = JoinCode.candidatesIn(text, game);
    // Its host plays by older rules, so there could be no match.
    if (candidates.some((one) => JoinCode.textOf(game, 2).read(one)))
      throw Failure.badInput('this join code is from an older Arcade, which the host must update');
    throw Failure.badInput(
      candidates.length > 0
        ? 'this join code has a typo, or a part of it is missing'
        : `this is not a join code, which begins with ${JoinCode.prefixOf(game)}`,
    );
  }

  /** For the internet, or for the usual port on a home network, a form that is about half as long. */
  get shortest(): string {
    const { host, secret } = this;
    const number = host && JoinCode.homeNumberOf(host.address);
    const fits = host?.port === JoinCode.USUAL_PORT && JoinCode.fitted(secret).equals(secret);
    return fits && number !== undefined ? this.shortForm(number + 1) : this.toString();
  }

  toString(): string {
    const { host, secret } = this;
    if (!host) return this.shortForm(0);
    const port = Buffer.from([host.port >> 8, host.port & 0xff]);
    // The 1 in front keeps any zero bytes after it from being dropped.
    const hex = Buffer.concat([Endpoint.bytesOf(host.address), port, secret]).toString('hex');
    return JoinCode.textOf(this.game, 1).write(BigInt(`0x1${hex}`));
  }

  /** `place` counts through the home networks from 1, and is 0 for the internet. */
  private shortForm(place: number): string {
    const number =
      (BigInt(place) << JoinCode.SHORT_SECRET_BITS) + JoinCode.shortNumberOf(this.secret);
    return JoinCode.textOf(this.game, 3).write(number);
  }

  private static shortNumberOf(secret: Buffer): bigint {
    return BigInt(`0x${secret.toString('hex')}`) >> JoinCode.LEFT_OUT_BITS;
  }

  private static secretOf(shortNumber: bigint): Buffer {
    const digits = (shortNumber << JoinCode.LEFT_OUT_BITS).toString(16);
    return Buffer.from(digits.padStart(2 * JoinCode.SECRET_BYTES, '0'), 'hex');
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

  private static textOf(game: string, form: 1 | 2 | 3): CheckedText {
    return new CheckedText(`${JoinCode.prefixOf(game)}${form}`, form === 1 ? 6 : 3);
  }

  private static decodeShort(text: string, game: string): JoinCode | undefined {
    const value = JoinCode.textOf(game, 3).read(text);
    if (value === undefined) return undefined;
    const { SHORT_SECRET_BITS } = JoinCode;
    const secret = JoinCode.secretOf(BigInt.asUintN(Number(SHORT_SECRET_BITS), value));
    const address = Buffer.alloc(4);
    let place = Number(value >> SHORT_SECRET_BITS) - 1;
    if (place < 0) return new JoinCode(game, undefined, secret);
    for (const [first, size] of JoinCode.HOME_NETWORKS) {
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

  private static candidatesIn(text: string, game: string): string[] {
    const pattern = new RegExp(`${game.toUpperCase().replace(/O/g, '[O0]')}-[0-9A-Z]{1,80}`, 'g');
    const capitals = text.slice(0, 10_000).toUpperCase();
    return [capitals, capitals.replace(/\s/g, '')].flatMap((one) => one.match(pattern) ?? []);
  }

  private static decode(text: string, game: string): JoinCode | undefined {
    const bytes = Buffer.from(
      JoinCode.textOf(game, 1).read(text)?.toString(16).slice(1) ?? '',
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
