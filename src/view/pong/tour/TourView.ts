import type { Point } from '../../../model/Point.ts';
import { RIVALS, RIVALS_A_HALF } from '../../../model/pong/tour/rivals.ts';
import type { Tour } from '../../../model/pong/tour/Tour.ts';
import type { Rect } from '../../../model/Rect.ts';
import { Figure } from '../../Figure.ts';
import { ICON } from '../../icons.ts';
import type { Painter } from '../../Painter.ts';
import { FEATS, rivalName } from '../../text/pong/tourWords.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, REGION } from '../../theme.ts';
import { drawMedal } from './drawMedal.ts';
import { drawRival } from './drawRival.ts';
import { RIVAL_LOOKS, type RivalLook } from './rivalLooks.ts';

/** The rivals of one half of the tour, a tile each. They are numbered from 1. */
export class TourView {
  private static readonly CUP = new Figure([
    ['M28 20H10Q10 46 32 48M72 20H90Q90 46 68 48', { stroke: '#d99a2b', width: 6 }],
    ['M26 8H74V34Q74 58 55 62V76H68V84H32V76H45V62Q26 58 26 34z', { fill: ACCENT.gold }],
    ['M24 84H76V96H24z', { fill: '#8a5a2b' }],
    ['M35 16V34Q35 44 40 50', { stroke: '#fff3cf', width: 4 }],
  ]);

  readonly halves = REGION.page.part(0, 0, 481, CONTROL_HEIGHT);
  readonly gauntlet = REGION.page.part(495, 0, 481, CONTROL_HEIGHT);

  constructor(private readonly tour: Tour) {}

  tileOf(rival: number): Rect {
    const index = (rival - 1) % RIVALS_A_HALF;
    return REGION.page
      .part(0, index < 4 ? 58 : 332, REGION.page.width, 260)
      .column(index % 4, 4, 14);
  }

  drawTile(painter: Painter, tile: Rect, rival: number): void {
    const { tour } = this;
    const [look, { choices: { points = 0 } = {} } = {}] = [
      RIVAL_LOOKS[rival - 1],
      RIVALS[rival - 1],
    ];
    if (!look) return;
    const [isOpen, lead] = [tour.isOpen(rival), tour.bestLead(rival)];
    const line = (y: number): Point => tile.at(tile.width / 2, y);
    const colour = isOpen ? look.colour : COLOUR.muted;
    const style = { font: FONT.small, align: 'center', maxWidth: tile.width - 12 } as const;
    painter.box(tile.part(8, 8, tile.width - 16, 140), {
      fill: isOpen ? `${colour}1f` : COLOUR.well,
    });
    painter.faded(isOpen ? 1 : 0.2, () =>
      drawRival(
        painter,
        { ...look, colour },
        line(82),
        110,
        lead === undefined ? undefined : 'losing',
      ),
    );
    painter.label(String(rival), tile.at(18, 24));
    painter.text(rivalName(rival), line(174), { font: FONT.heading, colour, align: 'center' });
    painter.text(look.habit, line(205), style);
    if (isOpen)
      tour
        .medals(rival)
        .forEach((isWon, medal) =>
          drawMedal(painter, tile.at(tile.width - 28, 30 + 32 * medal), medal, isWon),
        );
    else ICON.lock.draw(painter, line(82), 40, COLOUR.muted);
    if (lead !== undefined)
      painter.text(`Best win ${points} – ${points - lead}`, line(236), {
        ...style,
        font: FONT.button,
        colour: ACCENT.gold,
      });
    else painter.label(this.standingOf(rival), line(236), 'center');
  }

  drawKey(painter: Painter): void {
    FEATS.forEach((feat, medal) => {
      const at = REGION.page.at(180 + 230 * medal, 618);
      drawMedal(painter, at, medal, true);
      painter.text(feat, at.shifted(22, 0));
    });
  }

  /** All the rivals of a half line up to take their leave. */
  drawEnding(
    painter: Painter,
    rivals: readonly number[],
    [title, words]: readonly [string, string],
  ): void {
    const top = REGION.page.at(REGION.page.width / 2, 0);
    const medals = rivals.flatMap((rival) => this.tour.medals(rival)).filter(Boolean).length;
    painter.glow(top.shifted(0, 170), 170, `${ACCENT.gold}44`);
    painter.text(title, top.shifted(0, 36), {
      font: FONT.banner,
      colour: ACCENT.gold,
      align: 'center',
    });
    TourView.CUP.draw(painter, top.shifted(0, 170), 170);
    painter.text(words, top.shifted(0, 286), { font: FONT.title, align: 'center' });
    rivals.forEach((rival, index) => {
      const [look, at] = [
        RIVAL_LOOKS[rival - 1] as RivalLook,
        top.shifted(122 * (index - 3.5), 388),
      ];
      drawRival(painter, look, at, 92, this.tour.isBeaten(rival) ? 'scoring' : undefined);
      this.tour
        .medals(rival)
        .forEach((isWon, medal) =>
          drawMedal(painter, at.shifted(30 * (medal - 1), 72), medal, isWon),
        );
    });
    painter.text(`${medals} of ${3 * rivals.length} medals won.`, top.shifted(0, 520), {
      colour: COLOUR.muted,
      align: 'center',
    });
  }

  private standingOf(rival: number): string {
    if (!this.tour.isOpen(rival))
      return rival === RIVALS_A_HALF + 1
        ? 'Beat the rivals first'
        : `Beat rival ${rival - 1} first`;
    return this.tour.isPassed(rival) ? 'Can be skipped' : 'Not beaten yet';
  }
}
