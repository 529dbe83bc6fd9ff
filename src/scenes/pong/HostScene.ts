import type { Choices } from '../../model/Options.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { PongSetup } from '../../model/pong/PongSetup.ts';
import { JoinCode } from '../../net/JoinCode.ts';
import { HostConnection } from '../../net/pong/HostConnection.ts';
import type { Painter } from '../../view/Painter.ts';
import type { LobbyStatus } from '../../view/pong/network/LobbyView.ts';
import { ANYWHERE, ONE_NETWORK, STAGES, TURNED_AWAY } from '../../view/pong/network/networkText.ts';
import { SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { TextField } from '../../view/widgets/TextField.ts';
import type { GameFrontend, Hosting } from '../GameFrontend.ts';
import type { SceneContext } from '../Scene.ts';
import { LobbyScene } from './LobbyScene.ts';

/** Listens for a guest, and shows the code that lets one in. */
export class HostScene extends LobbyScene<HostConnection> {
  private readonly setup: PongSetup;
  private readonly addresses: readonly string[];
  private chosen = 0;
  /** What is in the port's field, and what was last asked for. */
  private readonly port: { typed: string; asked: number | undefined } = {
    typed: '',
    asked: undefined,
  };
  private secret: Buffer = Buffer.alloc(0);
  private joinCode: JoinCode | undefined;
  private hasFailed = false;

  constructor(
    context: SceneContext,
    frontend: GameFrontend<PongGame>,
    choices: Choices,
    private readonly hosting: Hosting,
  ) {
    super(context, frontend, 'Host a match', hosting.announce !== undefined);
    this.setup = {
      ...choices,
      players: 2,
      online: true,
      seed: context.starter.takeSeed(),
    } as PongSetup;
    this.addresses = this.network.addresses;
    this.arrange();
    this.host();
  }

  protected get status(): LobbyStatus {
    const { transport, turnedAway } = this.connection ?? {};
    const footnote = this.hosting.isAnywhere ? ANYWHERE : ONE_NETWORK;
    if (transport?.problem)
      return { title: 'Cannot host here', detail: transport.problem, isBad: true };
    if (transport?.stage === 'helpers') {
      const [title, detail] = STAGES.helpers;
      return { title, detail, footnote };
    }
    return {
      footnote,
      title: 'Waiting for your friend',
      detail: turnedAway
        ? TURNED_AWAY[turnedAway]
        : `Send them this code, for Join a match. A sound tells you when they arrive.`,
    };
  }

  protected get captions(): readonly string[] {
    return [
      'Join code',
      ...(this.isAdvanced ? ['The address at which your friend can reach you', 'UDP port'] : []),
    ];
  }

  protected override drawContent(painter: Painter): void {
    super.drawContent(painter);
    this.view.drawCode(painter, this.code);
  }

  protected follow({ transport: { local, problem } }: HostConnection): void {
    const { isAnywhere, announce, report } = this.hosting;
    if (problem && !this.hasFailed) {
      this.hasFailed = true;
      report?.(problem);
      if (isAnywhere) this.arrange();
    }
    if (this.code || !local) return;
    this.joinCode = new JoinCode(
      this.frontend.rules.name,
      isAnywhere ? undefined : local,
      this.secret,
    );
    this.port.typed = String(local.port);
    announce?.(this.code);
    this.invalidate();
  }

  private get code(): string {
    return this.joinCode?.shortest ?? '';
  }

  private get address(): string {
    return this.addresses[this.chosen] as string;
  }

  /** Each place gets a secret of its own. */
  private host(): void {
    const { network } = this;
    this.use(undefined);
    this.joinCode = undefined;
    this.hasFailed = false;
    const { isAnywhere, announce } = this.hosting;
    const secret = network.randomBytes(JoinCode.SECRET_BYTES);
    // A script that reads the code of one network from the command line has no need of a short one.
    this.secret = isAnywhere
      ? JoinCode.fitted(secret)
      : announce
        ? secret
        : JoinCode.fitted(secret, this.address);
    const transport = isAnywhere
      ? network.meet('host', this.secret)
      : network.listen(this.address, this.port.asked);
    this.use(new HostConnection(transport, this.secret, this.setup, this.frontend.rules));
  }

  private usePort(): void {
    const { typed } = this.port;
    if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= 65_535) {
      this.port.asked = Number(typed);
      this.host();
    } else {
      this.context.feedback.play('refusal');
      this.context.feedback.notify('The port must be a whole number from 1 to 65535.');
    }
  }

  private arrange(): void {
    const { view, context, addresses } = this;
    const copy = new Button(view.clipboard, {
      face: 'Copy',
      shortcut: 'copy',
      isPrimary: true,
      onPress: () => this.code && context.clipboard.set(this.code, 'The join code is copied.'),
    });
    const address = new Button(view.row(0), {
      face: () => this.address,
      note: addresses.length > 1 ? `Press for another of ${addresses.length}` : '',
      isEnabled: () => addresses.length > 1,
      onPress: () => {
        this.chosen = (this.chosen + 1) % addresses.length;
        this.host();
      },
    });
    const port = new TextField(view.row(1).column(0, 2, SPACE.m), {
      maxLength: 5,
      placeholder: 'Port',
      clipboard: context.clipboard,
      value: { get: () => this.port.typed, set: (typed) => (this.port.typed = typed) },
    });
    const apply = new Button(view.row(1).column(1, 2, SPACE.m), {
      face: 'Use this port',
      isEnabled: () => this.port.typed !== String(this.connection?.transport.local?.port),
      onPress: () => this.usePort(),
    });
    const advanced = this.advancedButton(() => this.arrange());
    const retry = new Button(view.clipboard, {
      face: 'Try again',
      isPrimary: true,
      onPress: () => {
        this.host();
        this.arrange();
      },
    });
    const only = this.hasFailed ? retry : copy;
    if (this.hosting.isAnywhere) this.show([only], only);
    else if (this.isAdvanced) this.show([copy, address, port, apply, advanced], copy, apply);
    else this.show([copy, advanced], copy);
  }
}
