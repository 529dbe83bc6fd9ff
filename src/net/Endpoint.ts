import { IPV4_REGEX, IPV6_REGEX } from 'valibot';
import { range } from '../model/numbers.ts';

/** Where packets go: an address and a UDP port. */
export class Endpoint {
  constructor(
    readonly address: string,
    readonly port: number,
  ) {}

  /** Reads "HOST:PORT", with an IPv6 address in brackets. The host may be a name. */
  static parse(text: string): Endpoint | undefined {
    const [, ipv6, host, digits] = /^(?:\[([\da-f:]+)\]|([\w.-]+)):(\d{1,5})$/i.exec(text) ?? [];
    const [address, port] = [ipv6 ?? host, Number(digits)];
    if (!address || port < 1 || port > 65_535) return undefined;
    const isName = ipv6 === undefined && /[a-z]/i.test(address);
    return isName || Endpoint.isOneMachine(address) ? new Endpoint(address, port) : undefined;
  }

  /** Whether it is an IP address, and not one that stands for many machines or for any. */
  static isOneMachine(address: string): boolean {
    if (!(IPV4_REGEX.test(address) || IPV6_REGEX.test(address)) || address.includes('%'))
      return false;
    const bytes = Endpoint.bytesOf(address);
    const first = bytes[0] ?? 0;
    return bytes.length === 4 ? first > 0 && first < 224 : first < 255 && bytes.some(Boolean);
  }

  static bytesOf(address: string): Buffer {
    if (IPV4_REGEX.test(address)) return Buffer.from(address.split('.').map(Number));
    // A URL spells every IPv6 address in groups of hex digits, with at most one gap.
    const [head = [], tail = []] = new URL(`udp://[${address}]`).hostname
      .slice(1, -1)
      .split('::')
      .map((half) => half.split(':').filter(Boolean));
    const groups = [...head, ...range(8 - head.length - tail.length).map(() => '0'), ...tail];
    return Buffer.from(groups.map((group) => group.padStart(4, '0')).join(''), 'hex');
  }

  static addressOf(bytes: Buffer): string {
    if (bytes.length === 4) return bytes.join('.');
    const groups = range(8).map((group) => bytes.readUInt16BE(2 * group).toString(16));
    return new URL(`udp://[${groups.join(':')}]`).hostname.slice(1, -1);
  }

  toString(): string {
    return `${this.address.includes(':') ? `[${this.address}]` : this.address}:${this.port}`;
  }
}
