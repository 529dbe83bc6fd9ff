import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { range } from '../../../src/model/numbers.ts';
import { SystemPackages } from '../../../src/setup/SystemPackages.ts';

const HELPERS = fileURLToPath(new URL('helperNodes.js', import.meta.url));
const WIRE = fileURLToPath(new URL('poorWire.py', import.meta.url));
const TOOLS = [
  { name: 'ip', packages: { 'apt-get': 'iproute2' } },
  { name: 'nft', packages: { 'apt-get': 'nftables' } },
  { name: 'nsenter', packages: { 'apt-get': 'util-linux' } },
];
/** A punch sends packets that live for five hops, and they must die before the other router. */
const HOPS = 4;
const LAST = HOPS + 1;
const HELPER_HOSTS = range(9, 1).map((number) => `11.9.0.${number}`);

/**
 * Two homes behind routers, with helper nodes between them. Each machine is a network namespace that is held by
 * a process of its own, and none has a link or a route to the real network.
 */
export class Internet {
  env = { ARCADE_BOOTSTRAP: `${HELPER_HOSTS[0]}:49737` };
  holders = [];

  /** Why it cannot be built on this machine, if it cannot. */
  static get obstacle() {
    try {
      new SystemPackages().ensure('to test play over the internet', TOOLS);
      const trial = 'ip link add name one type veth peer name two && nft add table ip nat';
      execFileSync('unshare', ['--net', 'sh', '-c', trial], { stdio: 'pipe' });
      return undefined;
    } catch (error) {
      return `network namespaces cannot be made: ${error.message.split('\n').join(' ')}`;
    }
  }

  /** Each router either `keeps` its ports or picks them at `random`. A `line` has a `ping` in ms and a `loss` in percent. */
  static async start(routers = ['keeps', 'keeps'], line) {
    const internet = new Internet();
    const all = await Promise.all(range(LAST + 3).map(() => internet.hold()));
    [internet.homes, internet.chain] = [all.slice(0, 2), all.slice(2)];
    const wire = line && (await internet.hold());
    internet.layChain(wire);
    if (wire) await internet.serve(wire, 'python3', WIRE, line.ping, line.loss);
    routers.forEach((kind, home) => internet.layHome(home, kind));
    await internet.serve(internet.chain[2], process.execPath, HELPERS, ...HELPER_HOSTS);
    return internet;
  }

  /** What to put before a command, for it to run in home 0 or 1. */
  inHome(home) {
    return ['nsenter', '--target', String(this.homes[home]), '--net'];
  }

  /** A home's router is given another public address, and forgets every line that it had. */
  changeAddress(home) {
    const [link, wan, provider] = home === 0 ? [0, 'right', 2] : [HOPS, 'left', 1];
    this.run(
      this.routerOf(home),
      `ip addr flush dev ${wan}`,
      `ip addr add 11.0.${link}.77/24 dev ${wan}`,
      `ip route add default via 11.0.${link}.${provider}`,
    );
  }

  /** Cuts a home off, or with false connects it again. */
  unplug(home, isOut = true) {
    this.run(this.routerOf(home), `ip link set dev lan ${isOut ? 'down' : 'up'}`);
  }

  stop() {
    for (const holder of this.holders.splice(0)) holder.kill('SIGKILL');
  }

  routerOf(home) {
    return this.chain[home * LAST];
  }

  /** A process that has printed is in its namespace. It ends with this one, since its input does. */
  async hold() {
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'ip link set lo up; echo; exec cat']);
    this.holders.push(holder);
    await once(holder.stdout, 'data');
    return holder.pid;
  }

  run(pid, ...lines) {
    execFileSync('nsenter', ['--target', String(pid), '--net', 'sh', '-ec', lines.join('\n')], {
      stdio: 'pipe',
    });
  }

  /** Link N, which is 11.0.N.0/24, joins machine N to the next. The helper nodes are on machine 2. */
  layChain(wire) {
    const { chain } = this;
    const machines = wire ? chain.toSpliced(3, 0, wire) : chain;
    for (const at of range(machines.length - 1))
      this.run(
        machines[at],
        `ip link add name right type veth peer name left netns ${machines[at + 1]}`,
      );
    if (wire)
      this.run(wire, 'ip link set dev left up promisc on', 'ip link set dev right up promisc on');
    chain.forEach((pid, at) => {
      const [left, right] = [`11.0.${at - 1}.1`, `11.0.${at}.2`];
      const toward = (isLeft) => (at > 0 && (isLeft || at === LAST) ? left : right);
      const far = range(LAST).filter((link) => link < at - 1 || link > at);
      this.run(
        pid,
        'echo 1 > /proc/sys/net/ipv4/ip_forward',
        at > 0 ? `ip addr add 11.0.${at - 1}.2/24 dev left; ip link set dev left up` : '',
        at < LAST ? `ip addr add 11.0.${at}.1/24 dev right; ip link set dev right up` : '',
        ...(at === 0 || at === LAST
          ? [`ip route add default via ${toward()}`]
          : far.map((link) => `ip route add 11.0.${link}.0/24 via ${toward(link < at)}`)),
        at === 2 || at === 0 || at === LAST ? '' : `ip route add 11.9.0.0/24 via ${toward(at > 2)}`,
      );
    });
    this.run(chain[2], ...HELPER_HOSTS.map((host) => `ip addr add ${host}/32 dev lo`));
  }

  /** As in a real router, nothing gets in that was not asked for. */
  layHome(home, kind) {
    const wan = home === 0 ? 'right' : 'left';
    const rules = `table ip router {
      chain out { type nat hook postrouting priority 100; oifname "${wan}" masquerade ${kind === 'random' ? 'fully-random' : ''}; }
      chain unasked { type filter hook input priority 0; iifname "${wan}" drop; }
    }`;
    this.run(
      this.routerOf(home),
      `ip link add name lan type veth peer name eth0 netns ${this.homes[home]}`,
      `ip addr add 192.168.${home}.1/24 dev lan; ip link set dev lan up`,
      `echo '${rules}' | nft -f -`,
    );
    this.run(
      this.homes[home],
      `ip addr add 192.168.${home}.2/24 dev eth0; ip link set dev eth0 up`,
      `ip route add default via 192.168.${home}.1`,
    );
  }

  /** Starts a program on a machine, and waits for its first word. */
  async serve(pid, ...command) {
    const args = ['--target', pid, '--net', ...command].map(String);
    const program = spawn('nsenter', args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.holders.push(program);
    const [said] = await once(program.stdout, 'data');
    return said;
  }
}
