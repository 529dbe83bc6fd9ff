import type { Point } from '../../model/Point.ts';
import { Court } from '../../model/pong/Court.ts';
import type { PongGame } from '../../model/pong/PongGame.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { capitalised, counted } from '../text/english.ts';
import { PongText } from '../text/pong/PongText.ts';
import { medalsWon, nextMedal } from '../text/pong/tourWords.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, SPACE } from '../theme.ts';
import { Seats } from './Seats.ts';
import { smashLookOf } from './smash/looks.ts';
import { drawMedal } from './tour/drawMedal.ts';
import { drawRival } from './tour/drawRival.ts';
import type { RivalLook } from './tour/rivalLooks.ts';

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
    if (!seats.rival || !seats.place) return;
    const { colour, habit, weakness, brings, isMaster } = seats.rival;
    const line = (y: number): Point => picture.at(picture.width / 2, y);
    this.frame(card, seats.nameOf(Court.opposite(game.setup.side)), colour);
    // A Master's weakness is told only after a loss.
    painter.paragraph(
      isMaster
        ? 'This time with the smash. Every Master has a habit: watch the paddle between shots.'
        : weakness,
      card.at(SPACE.l, 96),
      372,
    );
    painter.box(picture, { fill: COLOUR.well });
    drawRival(painter, seats.rival, line(96), 136);
    painter.text(habit, line(184), { font: FONT.title, colour, align: 'center' });
    painter.text(brings ? `New: ${brings[0]}` : seats.place.name, line(216), {
      font: FONT.button,
      align: 'center',
    });
    if (brings)
      painter.text(brings[1], line(238), {
        font: FONT.small,
        colour: COLOUR.muted,
        align: 'center',
        maxWidth: picture.width,
      });
  }

  /** Before a network match. */
  meeting(title: string, status: string, series: string | undefined): void {
    const { WIDE: card } = PongDialog;
    const { setup } = this.game;
    this.frame(card, title, ACCENT.cyan);
    this.painter.paragraph(
      `${series ? `The series stands at ${series}. ` : ''}You play on the ${setup.side}. ${status}`,
      card.at(SPACE.l, 96),
      372,
    );
    const rules = ['The rules', PongText.summaryOf(setup)] as const;
    const smash = smashLookOf(this.game.match);
    this.drawPanel(smash ? [rules, ['Smash', smash.words.brief]] : [rules]);
  }

  /** `why` is for a pause that the player did not ask for. */
  pause(title = 'Paused', why?: string): void {
    const { NARROW: card } = PongDialog;
    const isUnserved = this.game.match.highlights.fastestBall === 0;
    const words = why ?? (isUnserved ? 'The first serve is still to come.' : undefined);
    this.frame(card, title, COLOUR.text);
    if (words)
      this.painter.paragraph(words, card.at(card.width / 2, 112), 372, { align: 'center' });
    else this.drawFigures(card);
  }

  message(title: string, text: string): void {
    const { NARROW: card } = PongDialog;
    this.frame(card, title, COLOUR.bad);
    this.painter.paragraph(text, card.at(card.width / 2, 104), 372, { align: 'center' });
  }

  /** `tally` is of a series between two people, and `medals` are those held against a rival. */
  result(tally?: readonly [label: string, wins: string], medals: readonly boolean[] = []): void {
    const { WIDE: card } = PongDialog;
    const { rival } = this.seats;
    const [title, colour] = this.verdict;
    this.frame(card, title, colour, medals.length > 0 ? PongDialog.PICTURE : card);
    if (rival) this.drawReaction(rival, medals);
    else this.drawFigures(card, tally ? [tally] : []);
    if (medals.length > 0) this.drawMedals(card.at(SPACE.l, 308), medals);
  }

  private drawMedals(at: Point, medals: readonly boolean[]): void {
    const { painter } = this;
    medals.forEach((isWon, medal) =>
      drawMedal(painter, at.shifted(13 + 32 * medal, 0), medal, isWon),
    );
    painter.text(nextMedal(medals), at.shifted(104, 0), { font: FONT.small, colour: ACCENT.gold });
  }

  /** After a loss, it gives the rival's weakness away. */
  private drawReaction(rival: RivalLook, medals: readonly boolean[]): void {
    const { painter, game } = this;
    const { WIDE: card } = PongDialog;
    const mood = game.outcome === 'won' ? 'losing' : 'winning';
    const words = mood === 'winning' ? rival.weakness.replace('Master ', '') : medalsWon(medals);
    drawRival(painter, rival, card.at(60, 122), 72, mood);
    painter.text(`“${rival.lines[mood].join(' ')}”`, card.at(108, 90), {
      font: FONT.button,
      colour: rival.colour,
      maxWidth: 300,
    });
    painter.paragraph(
      game.setup.gauntlet ? this.run : words,
      card.at(108, 113),
      304,
      { font: FONT.small },
      18,
    );
  }

  private get run(): string {
    const { outcome, setup } = this.game;
    const beaten = counted((setup.rival ?? 0) - Number(outcome !== 'won'), 'rival');
    return outcome === 'won'
      ? `That is ${beaten} in this run.`
      : `The run is over, with ${beaten} beaten.`;
  }

  private drawPanel(sections: readonly (readonly [heading: string, text: string])[]): void {
    const { PICTURE: picture } = PongDialog;
    let y = 24;
    this.painter.box(picture, { fill: COLOUR.well });
    for (const [heading, text] of sections) {
      this.painter.text(heading, picture.at(SPACE.m, y), { font: FONT.title, colour: ACCENT.gold });
      y +=
        44 + this.painter.paragraph(text, picture.at(SPACE.m, y + 28), picture.width - 2 * SPACE.m);
    }
  }

  private get verdict(): [title: string, colour: string] {
    const { game, seats } = this;
    if (game.winner) return [`${seats.nameOf(game.winner)} wins`, seats.colourOf(game.winner)];
    if (game.outcome !== 'won') return ['You lost', COLOUR.bad];
    return ['You won!', ACCENT.cyan];
  }

  /** The match's facts go at the card's foot, under the middle of `above`. */
  private frame(card: Rect, title: string, colour: string, above = card): void {
    const { painter } = this;
    const { setup, match, assists } = this.game;
    const kind = setup.rival
      ? `${setup.gauntlet ? 'Gauntlet, match' : 'Rival'} ${setup.rival}`
      : capitalised(setup.difficulty);
    painter.card(card, colour === COLOUR.text ? COLOUR.outline : colour);
    painter.text(title, card.at(210, 50), { font: FONT.figure, colour, align: 'center' });
    const facts = [
      kind,
      `first to ${match.pointsToWin}`,
      assists ? PongText.assistsOf(assists) : [],
    ];
    painter.text(facts.flat().join(', '), card.at(above.centre.x - card.left, 308), {
      font: FONT.small,
      colour: COLOUR.muted,
      align: 'center',
      maxWidth: above === card ? card.width - SPACE.m : above.width + SPACE.l,
    });
  }

  private drawFigures(card: Rect, more: readonly (readonly [string, string])[] = []): void {
    const { longestRally, fastestBall } = this.game.match.highlights;
    const figures = [
      ...(longestRally > 1 ? [['Longest rally', counted(longestRally, 'hit')] as const] : []),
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
