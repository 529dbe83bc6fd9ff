import type { PongGame } from '../../model/pong/PongGame.ts';
import type { Network } from '../../net/Network.ts';
import type { Connection } from '../../net/pong/Connection.ts';
import { Session } from '../../net/pong/Session.ts';
import type { Painter } from '../../view/Painter.ts';
import { type LobbyStatus, LobbyView } from '../../view/pong/network/LobbyView.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { GameFrontend } from '../GameFrontend.ts';
import { type Background, Scene, type SceneContext } from '../Scene.ts';
import { NetworkScene } from './NetworkScene.ts';

/** A screen that waits for the other player, and becomes the match when they have met. */
export abstract class LobbyScene<C extends Connection> extends Scene {
  override readonly background: Background = {
    isUrgent: false,
    tick: () => this.listen(),
    close: () => this.use(undefined),
  };
  protected readonly view = new LobbyView();
  /** Whether the address and the port are on show. */
  protected isAdvanced = false;
  protected connection: C | undefined;
  private shown = '';

  constructor(
    context: SceneContext,
    protected readonly frontend: GameFrontend<PongGame>,
    subtitle: string,
    /** Whether the match starts without asking, as it does from the command line. */
    private readonly isEager: boolean,
  ) {
    super(context, frontend.text, subtitle);
  }

  /** Without one, no menu leads here. */
  protected get network(): Network {
    return this.context.network as Network;
  }

  protected abstract get status(): LobbyStatus;

  protected abstract get captions(): readonly string[];

  protected override get keyHints(): readonly KeyHint[] {
    const isTyping = this.handling.field && this.context.devices.keys.device === 'keyboard';
    return isTyping ? KeyCaps.TYPING : KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    this.view.draw(painter, this.status, this.captions);
  }

  protected advancedButton(arrange: () => void): Button {
    const onPress = (): void => {
      this.isAdvanced = !this.isAdvanced;
      arrange();
    };
    return new Button(this.view.advanced, {
      face: this.isAdvanced ? 'Simple' : 'Advanced',
      onPress,
    });
  }

  /** Closes the connection before it. */
  protected use(connection: C | undefined): void {
    this.connection?.transport.close();
    this.connection = connection;
  }

  /** Called after each look at the line. */
  protected abstract follow(connection: C): void;

  private listen(): void {
    const { context, frontend, connection } = this;
    if (!connection) return;
    const now = context.clock.now();
    connection.poll(now);
    this.follow(connection);
    const { title, detail } = this.status;
    if (this.shown !== title + detail) this.invalidate();
    this.shown = title + detail;
    if (!connection.setup) return;

    this.connection = undefined;
    while (context.scenes.front !== this) context.scenes.back();
    context.scenes.replace(
      new NetworkScene(
        context,
        frontend,
        new Session(connection, frontend.rules, connection.setup, now, this.isEager),
      ),
    );
  }
}
