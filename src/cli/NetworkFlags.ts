import { Failure } from '../model/Failure.ts';
import type { Rules } from '../model/Rules.ts';
import { printable } from '../model/text.ts';
import { Endpoint } from '../net/Endpoint.ts';
import { JoinCode } from '../net/JoinCode.ts';
import { type NetworkOptions, UdpNetwork } from '../net/UdpNetwork.ts';
import type { Hosting } from '../scenes/GameFrontend.ts';
import type { StartRequest } from '../scenes/StartRequest.ts';
import { Flags } from './Flags.ts';
import type { OptionFlags } from './OptionFlags.ts';

/** The flags for hosting and joining a match. */
export class NetworkFlags {
  static readonly HOSTING = {
    port: Flags.text(`The UDP port for hosting (default ${UdpNetwork.USUAL_PORT}; 0 for any)`),
    bind: Flags.text('The IP address for hosting'),
  };
  static readonly ALL = {
    host: Flags.toggle('Print a join code, and wait for a guest'),
    internet: Flags.toggle('With --host, for a guest anywhere, by way of public helper nodes'),
    join: Flags.text('Join the host that has this code'),
    via: Flags.text("With --join, call HOST:PORT and not the code's address"),
    ...NetworkFlags.HOSTING,
  };

  constructor(private readonly flags: Flags) {}

  /** `ARCADE_BOOTSTRAP` takes the place of the `helperNodes`, even if it is empty. */
  options(helperNodes: readonly string[]): NetworkOptions {
    const { flags } = this;
    const address = flags.has('bind') ? flags.text('bind') : undefined;
    if (address !== undefined && !Endpoint.isOneMachine(address))
      throw Failure.badInput(
        `--bind must be one IP address of this machine, for the join code to name, not "${address}". Example: --bind 127.0.0.1`,
      );
    const chosen = process.env.ARCADE_BOOTSTRAP?.split(/[\s,]+/).filter(Boolean);
    const bad = chosen?.find((node) => node.startsWith('[') || !Endpoint.parse(node));
    if (bad)
      throw Failure.badInput(
        `ARCADE_BOOTSTRAP must list HOST:PORT, with IPv4 hosts, not "${bad}". Example: 192.0.2.7:49737,192.0.2.8:49737`,
      );
    return {
      firstNodes: chosen ?? helperNodes,
      address,
      port: flags.whole('port', 0, 65_535, `--port ${UdpNetwork.USUAL_PORT}`),
    };
  }

  /** Undefined if the command neither hosts nor joins. */
  request({ name: game, presets }: Rules, options: OptionFlags): StartRequest | undefined {
    const { flags } = this;
    const preset = presets ? [presets.flag] : [];
    const ruleFlags = options.options.map(({ flag }) => flag);
    flags.exclude('host', ['join', ...preset], 'the other player is the guest');
    flags.exclude('join', [...ruleFlags, ...preset], 'the host chooses the options');
    flags.exclude('speed', ['host', 'join'], 'a network match runs at full speed');
    if (flags.has('via') && !flags.has('join')) throw Failure.badInput('--via needs --join.');
    const isAnywhere = flags.isOn('internet');
    if (isAnywhere && !flags.isOn('host')) throw Failure.badInput('--internet needs --host.');
    if (isAnywhere) flags.exclude('internet', ['port', 'bind'], 'helper nodes find the way');
    const report = (message: string): void => console.error(`arcade: ${printable(message)}`);
    if (flags.isOn('host')) {
      const choices = options.read(flags, `arcade ${game}`);
      const announce = (code: string): void => console.log(code);
      return { screen: 'host', game, choices, hosting: { isAnywhere, announce, report } };
    }
    if (!flags.has('join')) return undefined;
    return {
      screen: 'join',
      game,
      invitation: { code: this.codeFor(game), via: this.via, isAccepted: true, report },
    };
  }

  /** Fails before the window opens if there is nowhere to listen, since no code could be printed. */
  static async checkHosting(options: NetworkOptions, { isAnywhere }: Hosting): Promise<void> {
    const network = new UdpNetwork(() => 0, options);
    if (isAnywhere && network.internetProblem) throw Failure.because(network.internetProblem);
    if (isAnywhere) return;
    const transport = network.listen(network.addresses[0] as string);
    await transport.opened;
    transport.close();
    if (transport.problem) throw Failure.because(transport.problem);
  }

  private codeFor(game: string): string {
    try {
      const code = JoinCode.read(this.flags.text('join'), game);
      if (!code.host && this.flags.has('via'))
        throw Failure.badInput('this code is for the internet, and needs no --via');
      return String(code);
    } catch (error) {
      throw error instanceof Failure ? error.within('--join') : error;
    }
  }

  private get via(): string | undefined {
    if (!this.flags.has('via')) return undefined;
    const text = this.flags.text('via');
    if (Endpoint.parse(text)) return text;
    throw Failure.badInput(
      `--via must be HOST:PORT, not "${text}". Example: --via 192.0.2.7:47011`,
    );
  }
}
