import { range } from '../../../model/numbers.ts';
import { Point } from '../../../model/Point.ts';
import { Campaign } from '../../../model/puzzle/campaign/Campaign.ts';
import type { Level, Region } from '../../../model/puzzle/campaign/Level.ts';
import { Random } from '../../../model/Random.ts';
import type { Rect } from '../../../model/Rect.ts';
import { Figure } from '../../Figure.ts';
import { ICON } from '../../icons.ts';
import type { Painter } from '../../Painter.ts';
import { counted } from '../../text/english.ts';
import type { PuzzleText } from '../../text/puzzle/PuzzleText.ts';
import { ACCENT, COLOUR, FONT, RADIUS, REGION } from '../../theme.ts';
import type { Landmark } from './Landmark.ts';
import { BOAT, packLandmark } from './packLandmarks.ts';

/** The campaign as a map: an island for each chapter and each world, and the roads by which they open. */
export class JourneyView {
  static readonly AREA = REGION.page.part(0, 0, REGION.page.width, 396);
  /** The way to the next page of the map, if there are packs. */
  static readonly BOAT = JourneyView.slot(0, 0);
  /** A region with more levels gives their number, and no dot for each. */
  private static readonly MOST_DOTS = 14;
  private static readonly WAVE = Figure.icon('M10 50q13-14 26 0t26 0 26 0');

  constructor(
    private readonly campaign: Campaign,
    private readonly begun: ReadonlySet<Level>,
    private readonly landmarks: Readonly<Record<Region, Landmark>>,
    private readonly text: PuzzleText,
  ) {}

  /** The chapters run along the top from the first, and the worlds branch off below. Packs lie in rows. */
  boundsOf(region: Region): Rect {
    const { campaign } = this;
    if (campaign.firstOf(region).number === undefined) {
      // The first column has the boat at its top and the stars at its foot.
      const index = campaign.regions.indexOf(region);
      const slot = index + (index < 9 ? 1 : 2);
      return JourneyView.slot(slot % 5, Math.floor(slot / 5));
    }
    const depth = this.depthOf(region);
    const worlds = campaign.regions.filter((other) => typeof other === 'string');
    const alongside = worlds.filter((other) => this.depthOf(other) === depth);
    const isJunction = campaign.firstOf(region).opensAfter.length > 1;
    const lane =
      typeof region === 'number'
        ? Number(region === 1)
        : isJunction
          ? 1.5
          : 1 + alongside.indexOf(region);
    return JourneyView.slot(Math.min(4, typeof region === 'number' ? depth : 0.12 + depth), lane);
  }

  drawBoat(painter: Painter, label: string): void {
    const { BOAT: bounds } = JourneyView;
    BOAT.draw(painter, bounds.at(bounds.width / 2, 51), 130);
    painter.text(label, bounds.at(bounds.width / 2, 105), { font: FONT.button, align: 'center' });
  }

  drawSea(painter: Painter, hasBoat: boolean): void {
    const { campaign } = this;
    const { AREA, WAVE } = JourneyView;
    painter.box(AREA, { fill: '#0d1a2b', stroke: COLOUR.line }, RADIUS.card);
    const random = new Random(3, 'waves');
    const islands = campaign.regions.map((region) => this.boundsOf(region));
    if (hasBoat) islands.push(JourneyView.BOAT);
    for (const wave of range(60)) {
      const at = AREA.at(
        30 + 98 * (wave % 10) + random.whole(0, 36),
        20 + 64 * Math.floor(wave / 10) + random.whole(0, 30),
      );
      if (!islands.some((island) => island.contains(at))) WAVE.draw(painter, at, 26, '#1b3350');
    }
    for (const region of campaign.regions)
      for (const next of campaign.after(region)) this.drawRoad(painter, region, next);

    const total = `${campaign.totalStars} of ${3 * campaign.levels.length}`;
    ICON.star.draw(painter, AREA.at(30, AREA.height - 28), 24, ACCENT.gold);
    painter.text(total, AREA.at(50, AREA.height - 28), { font: FONT.title });
  }

  drawPlace(painter: Painter, region: Region, isChosen: boolean): void {
    const { campaign } = this;
    const bounds = this.boundsOf(region);
    const first = campaign.firstOf(region);
    const isOpen = campaign.isOpen(first);
    const { levels, solved } = campaign.of(region);
    const landmark = this.landmarks[region] ?? packLandmark(String(region));
    const middle = (y: number): Point => bounds.at(bounds.width / 2, y);
    if (isChosen) painter.glow(middle(56), 84, `${this.text.accent}55`);
    (isOpen ? landmark.figure : landmark.inMist).draw(painter, middle(51), 146);
    if (!isOpen) {
      painter.disc(middle(74), 13, { fill: COLOUR.ground, stroke: COLOUR.outline, width: 1.5 });
      ICON.lock.draw(painter, middle(74), 17, COLOUR.text);
    }
    if (region === campaign.whereabouts)
      ICON.flag.draw(painter, middle(58).shifted(-54, 0), 26, COLOUR.text);
    painter.text(this.text.words.regionOf(first), middle(105), {
      font: FONT.button,
      colour: isChosen ? this.text.accent : isOpen ? COLOUR.text : COLOUR.muted,
      align: 'center',
      maxWidth: bounds.width + 20,
    });
    if (levels.length > JourneyView.MOST_DOTS) {
      painter.note(`${solved} of ${levels.length}`, middle(122), 'center');
      return;
    }
    levels.forEach((level, index) => {
      const ink =
        campaign.stars(level) > 0 ? { fill: ACCENT.gold } : { stroke: COLOUR.outline, width: 1.5 };
      const at = middle(121).shifted(11 * (index - (levels.length - 1) / 2), 0);
      if (this.begun.has(level) && campaign.stars(level) === 0)
        ICON.pause.draw(painter, at, 12, COLOUR.text);
      else painter.disc(at, 4, ink);
    });
  }

  /** What the player must do in a region, or before it, to open more. */
  outlook(region: Region): string {
    const { campaign } = this;
    const titles = (regions: readonly Region[]): string =>
      new Intl.ListFormat('en-GB').format(
        regions.map((one) => this.text.words.regionOf(campaign.firstOf(one))),
      );
    const before = campaign.firstOf(region).opensAfter.filter((one) => campaign.lacking(one) > 0);
    if (before.length > 0)
      return `It opens with ${Campaign.TO_OPEN_NEXT} levels solved in ${before.length > 1 ? 'each of ' : ''}${titles(before)}.`;
    const [lacking, after] = [campaign.lacking(region), campaign.after(region)];
    if (lacking > 0 && after.length > 0)
      return `Solve ${lacking} more for the way to ${titles(after)}.`;
    const { solved, levels } = campaign.of(region);
    return `${solved} of ${counted(levels.length, 'level')} solved.`;
  }

  private static slot(column: number, lane: number): Rect {
    return JourneyView.AREA.part(14 + 196 * column, 4 + 130 * lane, 164, 128);
  }

  /** A row of stepping stones, which light up as the levels before them are solved. */
  private drawRoad(painter: Painter, from: Region, to: Region): void {
    const [start, end] = [from, to].map((region) => this.boundsOf(region).at(82, 72)) as [
      Point,
      Point,
    ];
    const length = start.distanceTo(end);
    const stones = Math.round(length / 12);
    const lit = 1 - this.campaign.lacking(from) / Campaign.TO_OPEN_NEXT;
    for (const stone of range(stones - 5, 6)) {
      const along = stone / stones;
      const at = new Point(
        start.toward(end, along).x,
        start.toward(end, along * along * (3 - 2 * along)).y,
      );
      // A road that runs down the map passes under a name.
      if (start.x === end.x && at.y < start.y + 60) continue;
      painter.disc(at, 3, {
        fill: (stone - 5) / (stones - 11) <= lit ? this.text.accent : COLOUR.outline,
      });
    }
  }

  private depthOf(region: Region): number {
    return Math.max(
      0,
      ...this.campaign.firstOf(region).opensAfter.map((one) => 1 + this.depthOf(one)),
    );
  }
}
