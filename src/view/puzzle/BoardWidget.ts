import type { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Painter } from '../Painter.ts';
import type { Form } from '../widgets/Form.ts';
import { type Look, Widget } from '../widgets/Widget.ts';
import { PLAY } from './layout.ts';
import type { PuzzleView } from './PuzzleView.ts';

/** The board among a screen's widgets, so that it can take the focus and clicks. Its parts are the cells. */
export class BoardWidget<G extends PuzzleGame> extends Widget {
  override readonly takesFocusOnClick = true;
  override readonly hasMovingHover = true;
  /** The cell that a first tap has chosen. */
  chosen: number | undefined;

  constructor(
    private readonly view: PuzzleView<G>,
    private readonly game: () => G,
    private readonly onPlay: (cell: number) => void,
    private readonly onChoose: () => void,
  ) {
    super(PLAY.board, { isEnabled: () => game().outcome === 'unfinished' });
  }

  override partAt(point: Point, hovered?: number): number | undefined {
    return this.view.cellAt(this.game(), point, hovered);
  }

  /** Where cells are smaller than a fingertip, a first tap chooses and a second plays. */
  press(cell: number, _point: Point, fingertip = 0): void {
    const isSure = cell === this.chosen || this.cellWidth >= fingertip;
    this.chosen = isSure ? undefined : cell;
    if (isSure) this.onPlay(cell);
    else this.onChoose();
  }

  /** The pieces move above the still layer, so the pointers wait for `drawPointers`. */
  draw(painter: Painter, look: Look): void {
    if (look.isFocused) this.view.drawFocus?.(painter);
  }

  drawPointers(painter: Painter, form: Form, game: G, cursor: number | undefined): void {
    if (!this.isEnabled) return;
    this.view.drawPointers(painter, game, {
      hovered: form.hoveredIn(this) ?? this.chosen,
      cursor: this.chosen ?? (form.focused === this ? cursor : undefined),
    });
  }

  private get cellWidth(): number {
    const [first, second] = [0, 1].map((cell) => this.view.centreOf?.(this.game(), cell));
    return first && second ? first.distanceTo(second) : Infinity;
  }
}
