import type { Campaign } from '../../../model/puzzle/campaign/Campaign.ts';
import type { Level, Region } from '../../../model/puzzle/campaign/Level.ts';
import type { PuzzleGame } from '../../../model/puzzle/PuzzleGame.ts';
import { Rect } from '../../../model/Rect.ts';
import { ICON } from '../../icons.ts';
import type { Painter } from '../../Painter.ts';
import { counted } from '../../text/english.ts';
import type { PuzzleText } from '../../text/puzzle/PuzzleText.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../theme.ts';
import { drawStars } from '../../widgets/parts.ts';
import type { PuzzleView } from '../PuzzleView.ts';

/** A campaign's levels: those of one region in a row under the map, and the chapters' at the ending. */
export class CampaignView {
  /** The row of buttons for the other ways to play. */
  static readonly WAYS = REGION.page.part(0, 584, REGION.page.width, 56);
  static readonly TILES_A_PAGE = 12;
  /** Of a player's pack, in the place of a world's grades. */
  static readonly PACK_BUTTONS = {
    earlier: REGION.page.part(724, 540, CONTROL_HEIGHT, 36),
    later: REGION.page.part(776, 540, CONTROL_HEIGHT, 36),
    remove: REGION.page.part(828, 540, 148, 36),
  };
  /** An ending shows no more than this many levels, the last ones. */
  private static readonly MOST_AT_THE_END = 40;
  private static readonly ROW = REGION.page.part(0, 436, REGION.page.width, 96);
  private static readonly TILE_PITCH = 82;

  constructor(
    private readonly campaign: Campaign,
    private readonly boards: PuzzleView<PuzzleGame>,
    private readonly text: PuzzleText,
  ) {}

  static tile(index: number): Rect {
    return CampaignView.ROW.part(index * CampaignView.TILE_PITCH, 0, 74, 96);
  }

  static gradeButton(grade: number): Rect {
    return REGION.page.part(672 + 52 * grade, 540, CONTROL_HEIGHT, 36);
  }

  /** `caption` is about whatever is pointed at, and `note` stands before the buttons beside that. */
  drawRegion(
    painter: Painter,
    region: Region,
    outlook: string,
    caption: string,
    note: string,
  ): void {
    const { ROW } = CampaignView;
    const first = this.campaign.firstOf(region);
    const regionTitle = this.text.words.regionOf(first);
    const title = typeof region === 'number' ? `${region}. ${regionTitle}` : regionTitle;
    let width = painter.text(title, ROW.at(0, -21), {
      font: FONT.title,
      colour: this.text.accent,
      maxWidth: 340,
    });
    if (first.author)
      width +=
        SPACE.s +
        painter.text(`by ${first.author}`, ROW.at(width + SPACE.s, -19), { maxWidth: 200 });
    painter.text(outlook, ROW.at(ROW.width, -21), {
      colour: COLOUR.muted,
      align: 'right',
      maxWidth: ROW.width - width - SPACE.m,
    });
    painter.text(caption, ROW.at(0, 122), { font: FONT.title, maxWidth: 500 });
    painter.note(note, ROW.at(712, 122), 'right');
  }

  /** A level that was begun by its id can be finished, even in a region that is locked. */
  drawTile(painter: Painter, tile: Rect, level: Level, isBegun: boolean): void {
    const picture = tile.part(5, 5, tile.width - 10, tile.width - 10);
    const isOpen = this.campaign.isOpen(level) || isBegun;
    this.drawThumbnail(painter, picture, level, isOpen);
    painter.text(String(level.place), tile.at(6, 82), {
      font: FONT.label,
      colour: isOpen ? COLOUR.text : COLOUR.muted,
    });
    // A long number leaves the stars less room.
    const size = level.place < 100 ? 14 : 9;
    if (isOpen)
      drawStars(
        painter,
        tile.at(tile.width - 4, 82),
        { stars: this.campaign.stars(level), isHelped: this.campaign.isHelped(level) },
        size,
      );
    else ICON.lock.draw(painter, picture.centre, 28, COLOUR.muted);
    if (!isBegun) return;
    const corner = picture.at(11, 11);
    painter.disc(corner, 11, { fill: this.text.accent, stroke: COLOUR.ink, width: 2 });
    ICON.pause.draw(painter, corner, 13, COLOUR.ink);
  }

  drawEnding(painter: Painter, words: string): void {
    const { levels, solved, totalStars } = this.campaign;
    const shown = levels.slice(-CampaignView.MOST_AT_THE_END);
    const across = shown.length > 24 ? 10 : shown.length > 12 ? 8 : Math.min(shown.length, 6);
    const [pitch, rows] = [Math.min(940 / across, 156), Math.ceil(shown.length / across)];
    const top = REGION.page.at(REGION.page.width / 2, 0);
    const tally = `${solved} of ${counted(levels.length, 'level')} solved, with ${totalStars} of ${3 * levels.length} stars.`;
    painter.text('The end', top.shifted(0, 36), {
      font: FONT.banner,
      colour: this.text.accent,
      align: 'center',
    });
    painter.text(words, top.shifted(0, 92), {
      font: FONT.title,
      align: 'center',
      maxWidth: REGION.page.width,
    });
    shown.forEach((level, index) => {
      const centre = top.shifted(
        ((index % across) - (across - 1) / 2) * pitch,
        311 + (Math.floor(index / across) - (rows - 1) / 2) * pitch,
      );
      const picture = Rect.around(centre, Math.round(pitch - 12), Math.round(pitch - 12));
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
    painter.cached(`level ${id} ${area.width}`, area, (inner) =>
      this.boards.drawPreview(inner, area, number ? { board, level: number } : { board }),
    );
    if (!isLit) painter.box(area, { fill: `${COLOUR.ground}c0` });
  }
}
