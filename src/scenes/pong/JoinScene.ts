import type { Input } from '../../input/Input.ts';
import { Failure } from '../../model/Failure.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { Endpoint } from '../../net/Endpoint.ts';
import { JoinCode } from '../../net/JoinCode.ts';
import { GuestConnection } from '../../net/pong/GuestConnection.ts';
import { codeKeypad } from '../../view/pong/network/codeKeypad.ts';
import type { LobbyStatus } from '../../view/pong/network/LobbyView.ts';
import { ANYWHERE, ENDINGS, ONE_NETWORK, STAGES } from '../../view/pong/network/networkText.ts';
import { capitalised } from '../../view/text/english.ts';
import { Button } from '../../view/widgets/Button.ts';
import { TextField } from '../../view/widgets/TextField.ts';
import type { GameFrontend, Invitation } from '../GameFrontend.ts';
import type { SceneContext } from '../Scene.ts';
import { LobbyScene } from './LobbyScene.ts';

/** Takes a join code, and calls on its host. Nothing is sent until the code has passed its check. */
export class JoinScene extends LobbyScene<GuestConnection> {
  private static readonly READY: LobbyStatus = {
    title: 'Join a match',
    detail: "Paste or type the code from your friend's screen.",
  };

  #status = JoinScene.READY;
  private code: string;
  private via: string;
  private hasKeypad = false;

  constructor(
    context: SceneContext,
    frontend: GameFrontend<PongGame>,
    private readonly invitation: Invitation = { code: '' },
  ) {
    super(context, frontend, 'Join a match', invitation.isAccepted === true);
    this.isAdvanced = invitation.via !== undefined;
    ({ code: this.code, via: this.via = '' } = invitation);
    this.arrange();
    if (invitation.isAccepted) this.join();
  }

  protected get status(): LobbyStatus {
    const { stage, local } = this.connection?.transport ?? {};
    const code = JoinCode.find(this.code, this.frontend.rules.name);
    const footnote = code && (code.host ? ONE_NETWORK : ANYWHERE);
    if (!stage || local) return { ...this.#status, footnote };
    const [title, detail] = STAGES[stage];
    return { title, detail, footnote };
  }

  protected get captions(): readonly string[] {
    return [
      'Join code',
      ...(this.isAdvanced ? ['Only for a forwarded port: where to call instead'] : []),
    ];
  }

  /** A whole code is pasted without the message around it. Any other text goes into the field as it is. */
  override handle(input: Input): void {
    const isPaste = input.type === 'edit' && input.edit === 'paste';
    if (isPaste && JoinCode.find(this.context.clipboard.get(), this.frontend.rules.name))
      this.paste();
    else super.handle(input);
    if (this.hasKeypad !== this.wantsKeypad) this.arrange();
  }

  protected follow({ failure, transport: { problem } }: GuestConnection): void {
    if (problem) this.fail('Cannot join', problem);
    else if (failure) this.fail(...ENDINGS[failure]);
  }

  /** A pad cannot type. */
  private get wantsKeypad(): boolean {
    return this.context.devices.keys.device === 'pad' && !this.isAdvanced;
  }

  private join(): void {
    const { network } = this;
    try {
      const { host, secret } = JoinCode.read(this.code, this.frontend.rules.name);
      const to = host && (this.via.trim() ? Endpoint.parse(this.via.trim()) : host);
      if (host && !to)
        throw Failure.badInput(
          'where to call must be an address and a port, such as 192.0.2.7:47011',
        );
      if (!to && network.internetProblem) {
        this.fail('Cannot join', network.internetProblem);
        return;
      }
      const transport = to ? network.connect(to) : network.meet('guest', secret);
      const id = network.randomBytes(6).readUIntBE(0, 6);
      this.use(new GuestConnection(transport, secret, id, this.frontend.rules));
      this.#status = { title: 'Calling your friend…', detail: to ? `At ${String(to)}.` : '' };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.fail('Check what you typed', `${capitalised(error.message)}.`);
    }
  }

  private fail(title: string, detail: string): void {
    this.use(undefined);
    this.#status = { title, detail, isBad: true };
    this.context.feedback.play('refusal');
    this.invitation.report?.(`${title}. ${detail}`);
  }

  private paste(): void {
    const text = this.context.clipboard.get();
    this.use(undefined);
    this.#status = JoinScene.READY;
    try {
      this.code = JoinCode.read(text, this.frontend.rules.name).shortest;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.fail('Nothing to paste', `${capitalised(error.within('the clipboard').message)}.`);
    }
    this.arrange();
  }

  private arrange(): void {
    const { view } = this;
    const { clipboard } = this.context;
    const code = new TextField(view.code, {
      maxLength: 90,
      placeholder: 'PONG-…',
      clipboard,
      value: { get: () => this.code, set: (text) => (this.code = text.toUpperCase()) },
    });
    const paste = new Button(view.clipboard, {
      face: 'Paste',
      shortcut: 'paste',
      onPress: () => this.paste(),
    });
    const via = new TextField(view.row(0), {
      maxLength: 90,
      placeholder: 'Address:port',
      clipboard,
      value: { get: () => this.via, set: (text) => (this.via = text) },
    });
    this.hasKeypad = this.wantsKeypad;
    const value = { get: () => this.code, set: (text: string) => (this.code = text) };
    const keys = this.hasKeypad
      ? codeKeypad(view, JoinCode.prefixOf(this.frontend.rules.name), value)
      : [];
    const join = new Button(
      this.hasKeypad ? view.key(keys.length) : view.row(Number(this.isAdvanced)),
      {
        face: 'Join',
        isPrimary: true,
        showsEnter: true,
        onPress: () => this.join(),
      },
    );
    this.show(
      [
        code,
        paste,
        ...keys,
        ...(this.isAdvanced ? [via] : []),
        join,
        this.advancedButton(() => this.arrange()),
      ],
      this.code ? join : this.hasKeypad ? paste : code,
      join,
    );
  }
}
