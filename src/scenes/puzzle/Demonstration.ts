import type { CommandOf, EventOf } from '../../model/Game.ts';
import type { Progress } from '../../model/Mode.ts';
import type { Lesson } from '../../model/puzzle/solve/Lesson.ts';
import { placeOf } from '../../model/puzzle/campaign/Level.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Painter } from '../../view/Painter.ts';
import { DemoCard } from '../../view/puzzle/DemoCard.ts';
import type { PieceLook } from '../../view/puzzle/PieceLook.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { LessonPlayer } from './LessonPlayer.ts';

/** Shows new pieces in motion beside a board, each on a tiny board of its own. It is silent, and takes no input. */
export class Demonstration<G extends PuzzleGame> {
  /** How often each piece is played. After that it rests on the first picture. */
  private static readonly ROUNDS = 3;

  private readonly view: PuzzleView<G>;
  private readonly card: DemoCard<G>;
  private player: LessonPlayer<G>;
  private plays = 0;

  private constructor(
    private readonly frontend: PuzzleFrontend<G>,
    private readonly looks: readonly PieceLook[],
    private readonly settings: { readonly isMotionReduced: boolean },
  ) {
    this.view = frontend.createView({ isMotionReduced: false, play: () => undefined });
    this.card = new DemoCard(this.view, frontend.text.accent);
    this.player = this.start();
  }

  /** Of the pieces that the player has won no level with. A world's first level always shows its own. */
  static for<G extends PuzzleGame>(
    frontend: PuzzleFrontend<G>,
    { board, level = 0 }: G['setup'],
    { levels, results }: Progress<G['setup']>,
    settings: { readonly isMotionReduced: boolean },
  ): Demonstration<G> | undefined {
    const { rules, text } = frontend;
    const won = new Set(results.filter((one) => one.won).map((one) => one.level));
    const known = levels
      .filter(({ number }) => won.has(number))
      .flatMap((one) => text.looksOn(one.board));
    const looks = text
      .looksOn(board)
      .filter(
        (look) =>
          !known.includes(look) ||
          (placeOf(level) === 1 && rules.worlds.some(({ letter }) => letter === look.piece.letter)),
      );
    return looks.length > 0 ? new Demonstration(frontend, looks, settings) : undefined;
  }

  get isMoving(): boolean {
    return !this.settings.isMotionReduced && this.plays < Demonstration.ROUNDS * this.looks.length;
  }

  /** True if the still layer has changed. */
  tick(): boolean {
    if (!this.isMoving) return false;
    this.view.tick();
    if (!this.player.tick()) return false;
    if (this.player.isPlaying) return true;
    this.plays++;
    this.player = this.start();
    return true;
  }

  drawStill(painter: Painter): void {
    this.card.drawStill(painter, this.player.game, this.look, this.looks);
  }

  drawMoving(painter: Painter, blend: number): void {
    this.card.drawMoving(painter, this.player.game, this.player.move, blend);
  }

  private get look(): PieceLook {
    return this.looks[this.plays % this.looks.length] as PieceLook;
  }

  private start(): LessonPlayer<G> {
    const { rules } = this.frontend;
    const { demo } = this.look;
    const game = rules.start(rules.fileSetup(demo, demo.seed ?? 0));
    const lesson = demo.moves.split(' ').map((text) => {
      const [before, move] = [game.save(), rules.decode(text) as CommandOf<G>];
      const events = game.apply(move) as readonly EventOf<G>[];
      return { before, move, events, after: game.save() };
    });
    return new LessonPlayer(game, this.view, lesson as Lesson<G>);
  }
}
