import type { Point } from '../../model/Point.ts';
import { Court, type Side, SIDES } from '../../model/pong/Court.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { type Power, POWERS, Powers } from '../../model/pong/powerups/Powers.ts';
import { PowerUps } from '../../model/pong/powerups/PowerUps.ts';
import { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { shortNameOf } from '../text/pong/tourWords.ts';
import { ACCENT, COLOUR, FONT, REGION } from '../theme.ts';
import { CourtView } from './CourtView.ts';
import { drawPickup, PICKUPS } from './pickups.ts';
import { Seats } from './Seats.ts';
import { drawRival } from './tour/drawRival.ts';

interface Chip {
  readonly side: Side;
  readonly power: Power;
  readonly chip: Rect;
  /** Of its time, what is left. */
  readonly share: number;
}

/** Draws what a match tells its players: the score, the rally, the countdown and who holds which power-up. */
export class Scoreboard {
  /** Dimmer than the ball, which passes over it. */
  private static readonly NUMERAL_COLOUR = '#8391b0';

  /** Where a side's score is. */
  placeOf(side: Side): Point {
    return CourtView.AREA.at(Court.CENTRE.x + Court.toward(side) * 76, 60);
  }

  drawStill(painter: Painter, game: PongGame): void {
    const seats = new Seats(game.setup);
    for (const side of SIDES) {
      const at = this.placeOf(side);
      const name = seats.nameOf(side, shortNameOf).toUpperCase();
      painter.text(name, at.shifted(0, 54), {
        font: FONT.label,
        colour: seats.colourOf(side),
        align: 'center',
      });
      if (game.match.atMatchPoint.includes(side)) this.drawMatchPoint(painter, at.shifted(0, 82));
    }
  }

  /** The numerals move, so that a point repaints nothing else. The scorer's stands out for a moment. */
  drawScore(
    painter: Painter,
    { match, setup }: PongGame,
    scorer: Side | undefined,
    jolt: Point,
  ): void {
    for (const side of SIDES)
      painter.text(String(match.players[side].points), this.placeOf(side).plus(jolt), {
        font: FONT.giant,
        colour: side === scorer ? new Seats(setup).colourOf(side) : Scoreboard.NUMERAL_COLOUR,
        align: 'center',
      });
  }

  /** Between points a rival shows how it took the last one, and says so. */
  drawRival(painter: Painter, { match, setup, score }: PongGame): void {
    const { rival } = new Seats(setup);
    if (!rival) return;
    const away = -Court.toward(setup.side);
    const at = CourtView.AREA.at(Court.CENTRE.x + away * 160, 60);
    const played = score.reduce((sum, points) => sum + points);
    const mood =
      played > 0 && match.countdown > 0
        ? match.receiver === setup.side
          ? 'scoring'
          : 'conceding'
        : undefined;
    painter.faded(mood ? 1 : 0.6, () => drawRival(painter, rival, at, 60, mood));
    const line = mood && rival.lines[mood][played % rival.lines[mood].length];
    if (line)
      painter.text(line, at.shifted(away * 44, 0), {
        font: FONT.button,
        colour: rival.colour,
        align: away > 0 ? 'left' : 'right',
      });
  }

  /** It appears at the third hit, and turns gold at the tenth. */
  drawRally(painter: Painter, { match: { rally, winner } }: PongGame): void {
    if (rally < 3 || winner) return;
    const court = CourtView.AREA;
    const area = Rect.around(court.at(court.width / 2, court.height - 24), 128, 28);
    painter.cached(`rally ${rally}`, area, (inner) => {
      const colour = rally < 10 ? Scoreboard.NUMERAL_COLOUR : ACCENT.gold;
      inner.label('Rally', area.centre.shifted(-12, 0), 'right');
      inner.text(String(rally), area.centre.shifted(12, 0), { font: FONT.heading, colour });
    });
  }

  /** Before a serve, an arrow shows which way it will go. */
  drawCountdown(painter: Painter, { match, setup }: PongGame, count = match.countdown): void {
    if (count > 0)
      painter.text(String(count), CourtView.AREA.centre, { font: FONT.banner, align: 'center' });
    if (match.countdown === 0) return;
    const toward = CourtView.AREA.centre.shifted(Court.toward(match.receiver) * 46, 0);
    ICON[match.receiver].draw(painter, toward, 30, new Seats(setup).colourOf(match.receiver));
  }

  /** A chip for each power, on its holder's side of the header. */
  drawPowers(painter: Painter, chips: readonly Chip[], { setup }: PongGame): void {
    for (const { side, power, chip } of chips) {
      const stroke = new Seats(setup).colourOf(side);
      painter.cached(`chip ${power} ${stroke}`, chip, (inner) => {
        inner.box(chip, { fill: COLOUR.panel, stroke });
        drawPickup(inner, power, chip.at(20, 20), 26);
        inner.text(PICKUPS[power].name, chip.at(39, 15), { font: FONT.label });
        inner.fill(chip.part(39, 26, 35, 5), COLOUR.line);
      });
    }
  }

  /** A bar that runs down on each chip. */
  drawTimeLeft(painter: Painter, chips: readonly Chip[]): void {
    for (const { power, chip, share } of chips)
      painter.fill(chip.part(39, 26, 35 * share, 5), PICKUPS[power].colour);
  }

  /** It is asked each frame, and `flatMap` is slow. */
  chipsOf({ match }: PongGame): Chip[] {
    const { powers } = match.extra(PowerUps) as PowerUps;
    const chips: Chip[] = [];
    for (const side of SIDES) {
      let x = 56;
      for (const power of POWERS) {
        const share = powers[side].ticksLeft(power) / Powers.TICKS[power];
        if (share <= 0) continue;
        const centre = REGION.header.centre.shifted(Court.toward(side) * x, 0);
        chips.push({ side, power, share, chip: Rect.around(centre, 82, 40) });
        x += 86;
      }
    }
    return chips;
  }

  private drawMatchPoint(painter: Painter, centre: Point): void {
    painter.box(Rect.around(centre, 132, 24), { fill: ACCENT.gold }, 12);
    painter.text('MATCH POINT', centre, { font: FONT.label, colour: COLOUR.ink, align: 'center' });
  }
}
