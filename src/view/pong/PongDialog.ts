import type { HeadToHead } from '../../model/HeadToHead.ts';
import type { Point } from '../../model/Point.ts';
import { Court, SIDES } from '../../model/pong/Court.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { RIVALS } from '../../model/pong/rivals.ts';
import { Rect } from '../../model/Rect.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, SPACE } from '../theme.ts';
import { Seats } from './Seats.ts';

/** The cards of a match. They sit below the score and between the paddles. */
export class PongDialog {
  static readonly NARROW = new Rect(302, 256, 420, 334);
  /** It has a picture on its right. */
  static readonly WIDE = new Rect(112, 256, 800, 334);
  static readonly PICTURE = PongDialog.WIDE.part(420, 24, 356, 258);
  /** Speeds are told as if the court were as long as a tennis court. */
  private static readonly KM_H_A_PIXEL_A_SECOND = (23.77 / Court.AREA.width) * 3.6;

  private readonly seats: Seats;

  constructor(
    private readonly painter: Painter,
    private readonly game: PongGame,
  ) {
    this.seats = new Seats(game.setup);
  }

  /** The place of a card's button. The first has a row to itself, and the rest share one. */
  static buttonAt(card: Rect, index: number, count: number): Rect {
    const row = card.part(SPACE.l, index === 0 ? 182 : 238, 372, CONTROL_HEIGHT);
    return index === 0 ? row : row.column(index - 1, count - 1, SPACE.s);
  }

  /** Before a match of the tour. */
  introduction(): void {
    const { painter, seats, game } = this;
    const { WIDE: card, PICTURE: picture } = PongDialog;
    if (!seats.rival) return;
    const { colour, portrait, habit, weakness, brings } = seats.rival;
    this.frame(card, seats.nameOf(Court.opposite(game.setup.side)), colour);
    painter.paragraph(weakness, card.at(SPACE.l, 102), 372);
    painter.box(picture, { fill: COLOUR.well });
    portrait.draw(painter, picture.at(picture.width / 2, 88), 140, colour);
    const line = (y: number): Point => picture.at(picture.width / 2, y);
    painter.text(habit, line(184), { font: FONT.title, colour, align: 'center' });
    painter.text(`New: ${brings[0]}`, line(216), { font: FONT.button, align: 'center' });
    painter.note(brings[1], line(238), 'center');
  }

  pause(title = 'Paused'): void {
    this.frame(PongDialog.NARROW, title, COLOUR.text);
    this.drawFigures(PongDialog.NARROW);
  }

  message(title: string, text: string): void {
    const { NARROW: card } = PongDialog;
    this.frame(card, title, COLOUR.bad);
    this.painter.paragraph(text, card.at(card.width / 2, 104), 372, { align: 'center' });
  }

  /** `headToHead` counts only in a match of two players. */
  result(headToHead: HeadToHead): void {
    const { WIDE: card } = PongDialog;
    const [title, colour] = this.verdict;
    const tally = SIDES.map((side) => headToHead.winsOf(side)).join(' – ');
    this.frame(card, title, colour);
    this.drawFigures(card, this.game.winner ? [['Tonight', tally]] : []);
  }

  private get verdict(): [title: string, colour: string] {
    const { game, seats } = this;
    if (game.winner) return [`${seats.nameOf(game.winner)} wins`, seats.colourOf(game.winner)];
    if (game.outcome !== 'won') return ['You lost', COLOUR.bad];
    return game.setup.rival === RIVALS.length
      ? ['Champion!', ACCENT.gold]
      : ['You won!', ACCENT.cyan];
  }

  private frame(card: Rect, title: string, colour: string): void {
    const { painter } = this;
    const { setup, match } = this.game;
    const kind = setup.rival
      ? `Rival ${setup.rival} of ${RIVALS.length}`
      : capitalised(setup.difficulty);
    painter.card(card, colour === COLOUR.text ? COLOUR.outline : colour);
    painter.text(title, card.at(210, 50), { font: FONT.figure, colour, align: 'center' });
    painter.note(
      `${kind}, first to ${match.pointsToWin}, seed ${setup.seed}`,
      card.at(card.width / 2, 308),
      'center',
    );
  }

  private drawFigures(card: Rect, more: readonly (readonly [string, string])[] = []): void {
    const { longestRally, fastestBall } = this.game.match.highlights;
    const figures = [
      ['Longest rally', counted(longestRally, 'hit')],
      ['Fastest ball', `${Math.round(fastestBall * PongDialog.KM_H_A_PIXEL_A_SECOND)} km/h`],
      ...more,
    ] as const;
    figures.forEach(([name, value], index) => {
      const { centre } = card.part(SPACE.l, 108, 372, 0).column(index, figures.length);
      this.painter.label(name, centre, 'center');
      this.painter.text(value, centre.shifted(0, 30), { font: FONT.heading, align: 'center' });
    });
  }
}
