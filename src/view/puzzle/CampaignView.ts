import type { Point } from '../../model/Point.ts';
import { Campaign } from '../../model/puzzle/Campaign.ts';
import type { Level } from '../../model/puzzle/Level.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';
import type { PuzzleView } from './PuzzleView.ts';

/** A campaign as a map, with a row of levels for each chapter, and as the ending after its last level. */
export class CampaignView {
  static readonly ENDING_BUTTONS = REGION.page.part(228, 580, 520, CONTROL_HEIGHT + SPACE.s);
  private static readonly ROW_HEIGHT = 120;

  constructor(
    private readonly campaign: Campaign,
    private readonly boards: PuzzleView<PuzzleGame>,
    private readonly accent: string,
  ) {}

  tileOf({ number, chapter }: Level): Rect {
    const { LEVELS_A_CHAPTER: count } = Campaign;
    return this.rowOf(chapter)
      .part(176, 0, 800, 112)
      .column((number - 1) % count, count, 10);
  }

  /** `caption` is about the level that is pointed at. */
  drawMap(painter: Painter, caption: string): void {
    const { campaign } = this;
    for (const { chapter, chapterTitle, number } of campaign.levels) {
      if (number % Campaign.LEVELS_A_CHAPTER !== 1) continue;
      const row = this.rowOf(chapter);
      const lacking = campaign.lacking(chapter);
      painter.label(`Chapter ${chapter}`, row.at(0, 18));
      const style = { font: FONT.title, colour: lacking ? COLOUR.muted : this.accent };
      const height = painter.paragraph(chapterTitle, row.at(0, 44), 164, style, 25);
      if (lacking) painter.note(`Solve ${lacking} more above`, row.at(0, 44 + height));
    }
    painter.text(caption, REGION.page.at(176, 618), { font: FONT.title, maxWidth: 560 });
    this.drawTotal(painter, REGION.page.at(REGION.page.width, 618));
  }

  drawTile(painter: Painter, tile: Rect, level: Level): void {
    const picture = tile.part(5, 5, tile.width - 10, tile.width - 10);
    const isOpen = this.campaign.isOpen(level);
    this.drawThumbnail(painter, picture, level, isOpen);
    painter.text(String(level.number), tile.at(8, 99), {
      font: FONT.label,
      colour: isOpen ? COLOUR.text : COLOUR.muted,
    });
    if (isOpen)
      drawStars(
        painter,
        tile.at(tile.width - 7, 99),
        { stars: this.campaign.stars(level), earned: this.campaign.earned(level) },
        16,
      );
    else ICON.lock.draw(painter, picture.centre, 28, COLOUR.muted);
  }

  drawEnding(painter: Painter, words: string): void {
    const { levels, solved, totalStars } = this.campaign;
    const top = REGION.page.at(REGION.page.width / 2, 0);
    const tally = `${solved} of ${levels.length} levels solved, with ${totalStars} of ${3 * levels.length} stars.`;
    painter.text('The end', top.shifted(0, 36), {
      font: FONT.banner,
      colour: this.accent,
      align: 'center',
    });
    painter.text(words, top.shifted(0, 92), { font: FONT.title, align: 'center' });
    levels.forEach((level, index) => {
      const centre = top.shifted(((index % 10) - 4.5) * 94, 170 + Math.floor(index / 10) * 94);
      const picture = Rect.around(
        centre,
        this.tileOf(level).width - 10,
        this.tileOf(level).width - 10,
      );
      this.drawThumbnail(painter, picture, level, Boolean(this.campaign.stars(level)));
    });
    painter.text(tally, top.shifted(0, 534), { colour: COLOUR.muted, align: 'center' });
  }

  private drawThumbnail(
    painter: Painter,
    area: Rect,
    { id, number, board }: Level,
    isLit: boolean,
  ): void {
    painter.cached(`level ${id}`, area, (inner) =>
      this.boards.drawPreview(inner, area, { board, level: number }),
    );
    if (!isLit) painter.box(area, { fill: `${COLOUR.ground}c0` });
  }

  private drawTotal(painter: Painter, right: Point): void {
    const { levels, totalStars } = this.campaign;
    const width = painter.text(`${totalStars} of ${3 * levels.length}`, right, {
      font: FONT.title,
      align: 'right',
    });
    ICON.star.draw(painter, right.shifted(-width - 20, 0), 24, ACCENT.gold);
  }

  private rowOf(chapter: number): Rect {
    const { ROW_HEIGHT } = CampaignView;
    return REGION.page.part(0, (chapter - 1) * ROW_HEIGHT, REGION.page.width, ROW_HEIGHT);
  }
}
