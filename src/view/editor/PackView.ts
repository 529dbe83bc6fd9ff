import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, RADIUS, REGION, SPACE } from '../theme.ts';

/** A line of the list. A board that is not in the pack yet has no place. */
export interface PackRow {
  readonly place?: number;
  readonly title: string;
  readonly isOpen: boolean;
  /** Whether it has changes that are not in the pack yet. */
  readonly hasDraft: boolean;
}

/** The editor's Pack tab: the board's idea, the pack's title and author, and a page of its levels. */
export class PackView {
  static readonly ROWS = 6;
  private static readonly ROW_HEIGHT = 28;

  private readonly side = REGION.side;
  private readonly packHead = this.band(144, 30);
  private readonly levelsHead = this.band(272, 30);
  private readonly list = this.band(308, PackView.ROWS * PackView.ROW_HEIGHT + SPACE.s);
  private readonly tools = this.band(492, 40);
  readonly idea = this.band(94, 40);
  readonly title = this.band(180, 38);
  readonly author = this.band(224, 38);
  readonly earlier = this.tools.part(0, 0, 40, 40);
  readonly later = this.tools.part(46, 0, 40, 40);
  readonly takeOut = this.tools.part(92, 0, 100, 40);
  readonly add = this.tools.part(198, 0, 74, 40);
  readonly put = this.side.part(0, 540, 164, CONTROL_HEIGHT);
  readonly export = this.side.part(172, 540, 100, CONTROL_HEIGHT);

  constructor(private readonly accent: string) {}

  /** One of the two arrows beside a heading. */
  turner(of: 'packs' | 'levels', step: -1 | 1): Rect {
    const head = of === 'packs' ? this.packHead : this.levelsHead;
    return head.part(head.width - (step < 0 ? 86 : 40), 0, 40, head.height);
  }

  row(index: number): Rect {
    const { ROW_HEIGHT } = PackView;
    return this.list.part(4, 4 + index * ROW_HEIGHT, this.list.width - 8, ROW_HEIGHT);
  }

  /** `pack` counts from 1, and is 0 for a new one. `first` is how many levels lie before the page. */
  draw(
    painter: Painter,
    [pack, packs]: readonly [number, number],
    first: number,
    levels: number,
  ): void {
    const last = Math.min(levels, first + PackView.ROWS);
    painter.label(pack > 0 ? `Pack ${pack} of ${packs}` : 'A new pack', this.packHead.at(0, 15));
    painter.label(
      levels > PackView.ROWS ? `${first + 1} to ${last} of ${levels}` : 'Levels',
      this.levelsHead.at(0, 15),
    );
    painter.box(this.list, { fill: COLOUR.well, stroke: COLOUR.line });
    if (levels === 0) painter.note('None yet', this.list.centre, 'center');
  }

  drawRow(painter: Painter, row: Rect, { place, title, isOpen, hasDraft }: PackRow): void {
    const [middle, colour] = [row.height / 2, isOpen ? COLOUR.ink : COLOUR.text];
    if (isOpen) painter.box(row, { fill: this.accent }, RADIUS.control - 3);
    painter.text(String(place ?? '+'), row.at(20, middle), {
      font: FONT.label,
      colour,
      align: 'center',
    });
    painter.text(title || 'Untitled', row.at(42, middle), {
      font: FONT.small,
      colour,
      maxWidth: row.width - 72,
    });
    if (hasDraft) ICON.pencil.draw(painter, row.at(row.width - 16, middle), 16, colour);
  }

  private band(top: number, height: number): Rect {
    return this.side.part(0, top, this.side.width, height);
  }
}
