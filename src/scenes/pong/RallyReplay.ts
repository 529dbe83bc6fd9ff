import type { Playthrough } from '../../model/Playthrough.ts';
import type { RallySpan } from '../../model/pong/Match.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import type { Painter } from '../../view/Painter.ts';
import { PongDialog } from '../../view/pong/PongDialog.ts';
import { RallyView } from '../../view/pong/RallyView.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';

/** Plays a finished match's best rally on the result card: once, and again when it is pressed. */
export class RallyReplay {
  readonly button: PictureButton;
  private readonly view = new RallyView(PongDialog.PICTURE);
  private readonly playthrough: Playthrough<PongGame>;
  private readonly span: RallySpan;
  #isPlaying: boolean;

  constructor(match: Playthrough<PongGame>, startsAtOnce: boolean) {
    this.span = match.game.match.bestRally ?? { from: 0, to: 0 };
    this.playthrough = match.copy();
    this.playthrough.seek(this.span.from);
    this.#isPlaying = startsAtOnce;
    const title = match.game.highlight > 1 ? 'Best rally' : 'Replay';
    this.button = new PictureButton(PongDialog.PICTURE, {
      draw: (painter) =>
        this.view.drawStill(painter, this.playthrough.game, title, this.#isPlaying),
      onPress: () => {
        this.playthrough.seek(this.span.from);
        this.#isPlaying = true;
      },
    });
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  /** True when the rally has just ended. */
  tick(): boolean {
    if (!this.#isPlaying) return false;
    this.#isPlaying = this.playthrough.position < this.span.to - 1;
    if (this.#isPlaying) this.playthrough.advance();
    return !this.#isPlaying;
  }

  draw(painter: Painter, blend: number): void {
    this.view.drawMoving(painter, this.playthrough.game, this.#isPlaying ? blend : 1);
  }
}
