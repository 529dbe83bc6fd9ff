import { type Brush, type PaintRefusal, Sketch } from '../../model/puzzle/editor/Sketch.ts';
import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { capitalised } from '../text/english.ts';
import type { PuzzleText } from '../text/puzzle/PuzzleText.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';

/** The editor's side of the screen: the name, the brushes, and where the rest goes. */
export class EditorView {
  static readonly BRUSH_KEYS = '1234567890';

  private readonly side = REGION.side;
  readonly verdict = this.side.part(0, 352, this.side.width, 176);
  readonly tabs = this.side.part(0, 0, this.side.width, 40);
  readonly name = this.side.part(0, 48, this.side.width, 40);
  readonly size = this.side.part(0, this.verdict.top - this.side.top - 48, this.side.width, 40);
  readonly keep = this.side.part(0, 540, this.side.width, CONTROL_HEIGHT);
  readonly tryOut = this.side.part(0, 592, this.side.width, CONTROL_HEIGHT);

  constructor(private readonly text: PuzzleText) {}

  tool(index: number): Rect {
    return REGION.main.part(0, 592, REGION.main.width, CONTROL_HEIGHT).column(index, 5, SPACE.s);
  }

  /** In two columns, which close up to end above the field with the size, or else above the verdict. */
  brush(index: number, count: number, hasSize: boolean): Rect {
    const [top, gap, rows] = [96, 6, Math.ceil(count / 2)];
    const room = (hasSize ? this.size : this.verdict).top - this.side.top - top;
    const pitch = Math.min(56, Math.floor(room / rows));
    return this.side
      .part(0, top + (index % rows) * pitch, this.side.width, pitch - gap)
      .column(Math.floor(index / rows), 2, gap);
  }

  drawBrush(
    painter: Painter,
    row: Rect,
    { letter, most }: Brush,
    index: number,
    sketch: Sketch,
    isChosen: boolean,
  ): void {
    const figure = this.text.figureOf(letter);
    const middle = row.height / 2;
    if (isChosen) painter.box(row, { fill: COLOUR.hover, stroke: this.text.accent, width: 3 });
    painter.text(EditorView.BRUSH_KEYS.charAt(index), row.at(11, middle), {
      font: FONT.small,
      colour: COLOUR.muted,
      align: 'center',
    });
    (figure ?? ICON.cross).draw(
      painter,
      row.at(39, middle),
      figure ? Math.min(38, row.height - 8) : 20,
      COLOUR.muted,
    );
    // One word is all that fits.
    const label =
      letter === Sketch.ERASER.letter
        ? 'Eraser'
        : capitalised(this.text.nameOf(letter).replace(/ .*/, ''));
    painter.text(label, row.at(63, middle - (figure ? 9 : 0)), { font: FONT.small });
    if (figure)
      painter.note(`${sketch.count(letter)}${most ? ` of ${most}` : ''}`, row.at(63, middle + 10));
  }

  drawStatus(
    painter: Painter,
    refusal: PaintRefusal | undefined,
    { letter, most = 0 }: Brush,
    tip = 'Pick a brush and paint. Drag a piece to move it. The eraser, or a right click, takes it away.',
  ): void {
    const refusals = {
      fixed: 'That piece always stays where it is.',
      'too-many': `A board holds ${most} of those at most.`,
      'on-edge': `The ${this.text.nameOf(letter)} cannot start on the edge.`,
    };
    painter.text(refusal ? refusals[refusal] : tip, REGION.main.at(REGION.main.width / 2, 572), {
      colour: refusal ? COLOUR.text : COLOUR.muted,
      align: 'center',
      maxWidth: REGION.main.width,
    });
  }
}
