import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Partial<Record<string, readonly NetworkInterfaceInfo[]>>;

/** The adapters of virtual machines and containers, by their usual names and by their makers' hardware prefixes. */
const VIRTUAL = {
  name: /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|bridge)|virtual|vmware|hyper-v|wsl/i,
  mac: /^(0a:00:27|00:50:56:c0|02:42)/i,
};
const VPN = /^(tun|tap|utun|wg|zt|ham|ppp)|vpn|tailscale|zerotier|wireguard/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

/** From 0 for the address at which a friend is likeliest to reach this machine. */
function rankOf(name: string, { address, family, mac }: NetworkInterfaceInfo): number {
  // This one is for two machines on a bare cable.
  if (address.startsWith('169.254.')) return 5;
  if (VIRTUAL.name.test(name) || VIRTUAL.mac.test(mac)) return 4;
  if (family === 'IPv6') return 3;
  if (VPN.test(name)) return 2;
  return PRIVATE.test(address) ? 0 : 1;
}

/** The likeliest first, and this machine alone last. A code cannot name a link-local IPv6 address. */
export function hostingAddresses(interfaces: Interfaces): string[] {
  const usable = Object.entries(interfaces)
    .flatMap(([name, list = []]) => list.map((one) => ({ ...one, rank: rankOf(name, one) })))
    .filter(({ internal, scopeid }) => !internal && !scopeid)
    .sort((a, b) => a.rank - b.rank);
  return [...new Set([...usable.map(({ address }) => address), '127.0.0.1'])];
}
