import { counted } from '../../model/text.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, SPACE } from '../theme.ts';
import { CourtView } from './CourtView.ts';
import { Scoreboard } from './Scoreboard.ts';

/** The card for a pause or a result. It sits below the score and between the paddles. */
export class PongDialog {
  static readonly CARD = Rect.around(CourtView.AREA.centre.shifted(0, 24), 420, 300);

  constructor(private readonly painter: Painter) {}

  /** The place of a row of buttons, counted from the bottom. */
  static buttonRow(fromBottom: number): Rect {
    const { CARD } = PongDialog;
    const top = CARD.height - SPACE.l - CONTROL_HEIGHT - fromBottom * (CONTROL_HEIGHT + 12);
    return CARD.part(SPACE.l, top, CARD.width - 2 * SPACE.l, CONTROL_HEIGHT);
  }

  pause({ match }: PongGame): void {
    this.frame('Paused', COLOUR.text, match);
  }

  result(game: PongGame): void {
    const { winner = 'left' } = game.match;
    if (game.humans.length === 2)
      this.frame(
        `${Scoreboard.nameOf(winner, game)} wins`,
        CourtView.SIDE_COLOUR[winner],
        game.match,
      );
    else if (game.outcome === 'won') this.frame('You won!', ACCENT.cyan, game.match);
    else this.frame('You lost', COLOUR.bad, game.match);
  }

  private frame(title: string, colour: string, { highlights }: PongGame['match']): void {
    const { CARD } = PongDialog;
    const { longestRally, fastestBall } = highlights;
    const figures = [
      ['Longest rally', counted(longestRally, 'hit')],
      ['Fastest ball', `${Math.round(fastestBall)} px/s`],
    ] as const;
    this.painter.card(CARD, colour === COLOUR.text ? COLOUR.outline : colour);
    this.painter.text(title, CARD.at(CARD.width / 2, 52), {
      font: FONT.figure,
      colour,
      align: 'center',
    });
    figures.forEach(([name, value], index) => {
      const { centre } = CARD.part(SPACE.l, 106, CARD.width - 2 * SPACE.l, 0).column(index, 2, 12);
      this.painter.label(name, centre, 'center');
      this.painter.text(value, centre.shifted(0, 28), { font: FONT.heading, align: 'center' });
    });
  }
}
