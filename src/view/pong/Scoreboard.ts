import { Court, SIDES, type Side } from '../../model/pong/Court.ts';
import { Player, POWERS } from '../../model/pong/Player.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { Rect } from '../../model/Rect.ts';
import { capitalised } from '../../model/text.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, REGION } from '../theme.ts';
import { CourtView } from './CourtView.ts';
import { drawPickup, PICKUPS } from './pickups.ts';

/** Draws what a match tells its players: the score, the countdown and who holds which power-up. */
export class Scoreboard {
  /** Dimmer than the ball, which passes over it. */
  private static readonly NUMERAL_COLOUR = '#8391b0';

  static nameOf(side: Side, { humans }: PongGame): string {
    if (humans.length === 2) return `${capitalised(side)} player`;
    return humans.includes(side) ? 'You' : 'Computer';
  }

  drawStill(painter: Painter, game: PongGame): void {
    const court = CourtView.AREA;
    for (const side of SIDES) {
      const at = court.at(court.width / 2 + Court.toward(side) * 76, 60);
      painter.text(String(game.match.players[side].points), at, {
        font: FONT.giant,
        colour: Scoreboard.NUMERAL_COLOUR,
        align: 'center',
      });
      const name = Scoreboard.nameOf(side, game).toUpperCase();
      painter.text(name, at.shifted(0, 54), {
        font: FONT.label,
        colour: CourtView.SIDE_COLOUR[side],
        align: 'center',
      });
    }
    painter.label(
      game.setup.difficulty,
      court.at(court.width / 2 - 20, court.height - 18),
      'right',
    );
    painter.label(`Seed ${game.setup.seed}`, court.at(court.width / 2 + 20, court.height - 18));
  }

  /** Before a serve, an arrow shows which way it will go. */
  drawCountdown(painter: Painter, { match }: PongGame, count = match.countdown): void {
    if (count > 0)
      painter.text(String(count), CourtView.AREA.centre, { font: FONT.banner, align: 'center' });
    if (match.countdown === 0) return;
    const toward = CourtView.AREA.centre.shifted(Court.toward(match.receiver) * 46, 0);
    ICON[match.receiver].draw(painter, toward, 30, CourtView.SIDE_COLOUR[match.receiver]);
  }

  /** A chip for each power, on its holder's side of the header, with a bar that runs down. */
  drawPowers(painter: Painter, { match }: PongGame): void {
    for (const side of SIDES) {
      const player = match.players[side];
      POWERS.filter((power) => player.ticksLeft(power) > 0).forEach((power, index) => {
        const centre = REGION.header.centre.shifted(Court.toward(side) * (56 + index * 86), 0);
        const chip = Rect.around(centre, 82, 40);
        const { name, colour } = PICKUPS[power];
        painter.sprite(`chip ${power} ${side}`, '', chip, (sprite) => {
          sprite.box(chip, { fill: COLOUR.panel, stroke: CourtView.SIDE_COLOUR[side] });
          drawPickup(sprite, power, chip.at(20, 20), 26);
          sprite.text(name, chip.at(39, 15), { font: FONT.label });
          sprite.fill(chip.part(39, 26, 35, 5), COLOUR.line);
        });
        painter.fill(
          chip.part(39, 26, (35 * player.ticksLeft(power)) / Player.POWER_TICKS[power], 5),
          colour,
        );
      });
    }
  }
}
