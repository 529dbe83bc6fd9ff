import type { CommandOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { Review, type Judgement } from '../../model/puzzle/Review.ts';
import type { Rect } from '../../model/Rect.ts';
import { capitalised } from '../../model/text.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, REGION, SPACE } from '../theme.ts';
import { Mark } from './Mark.ts';
import type { PuzzleText } from './PuzzleText.ts';
import { SidePanel } from './SidePanel.ts';

/** Fills the cards and the status line around a board that is being reviewed. */
export class ReviewPanel<G extends PuzzleGame> extends SidePanel {
  static readonly TIMELINE = REGION.toolbar.part(
    64 + SPACE.s,
    0,
    REGION.toolbar.width - 128 - SPACE.m,
    CONTROL_HEIGHT,
  );

  constructor(
    painter: Painter,
    private readonly text: PuzzleText<G>,
  ) {
    super(painter);
  }

  static stepper(step: -1 | 1): Rect {
    return REGION.toolbar.part(step < 0 ? 0 : REGION.toolbar.width - 64, 0, 64, CONTROL_HEIGHT);
  }

  /** The mark on a move that was played. */
  static markFor(judgement: Judgement): Mark {
    if (judgement === 'best') return Mark.BEST;
    return Review.isMistake(judgement) ? Mark.MISTAKE : Mark.PLAYED;
  }

  /** `lesson` is what is being played out on the board, if anything is. */
  draw(
    { game, position, length }: Playthrough<G>,
    review: Review<CommandOf<G>>,
    lesson?: 'loss' | 'win',
  ): void {
    const { text } = this;
    const { moves, mistakes } = review;
    const move = moves[position];
    this.facts([
      ['Move', move ? `${position + 1} of ${length}` : 'The end'],
      ['From here', move ? text.par(move.advice) : '–'],
      ['Mistakes', String(mistakes.length)],
    ]);

    if (lesson)
      this.status(text.lessons[lesson], (lesson === 'win' ? Mark.BEST : Mark.MISTAKE).colour);
    else if (move?.advice.verdict === 'win' && move.advice.line && move.judgement !== 'best')
      this.status(text.lines);
    else if (mistakes.length > 0)
      this.status('A cross on the line below is a move that cost you something.');
    else if (moves[0]?.advice.verdict === 'win') this.status('You gave nothing away in this game.');
    else this.status('This board had no sure win from the start.');

    const [title, detail] = move
      ? this.verdict(move.judgement)
      : [`You ${game.outcome}`, moves[0] ? text.result(game, moves[0].advice) : ''];
    this.message({
      title,
      detail,
      colour: move ? ReviewPanel.markFor(move.judgement).colour : COLOUR.text,
    });
  }

  private verdict(judgement: Judgement): readonly [title: string, detail: string] {
    const { prize } = this.text;
    const [dot, cross] = ['The dot marks your move.', 'The cross marks your move.'];
    const verdicts: Record<Judgement, [string, string]> = {
      best: ['A best move', 'Nothing did better than the ticked move that you played.'],
      slower: ['A longer way', `${dot} It gave nothing away, but the ticked one was quicker.`],
      'lost-prize': [
        `${capitalised(prize)} lost here`,
        `${cross} It left less ${prize} within reach than the ticked one.`,
      ],
      'lost-win': [
        'The win slipped',
        `${cross} It threw away a sure win, which the ticked one kept.`,
      ],
      unclear: [
        'The win slipped',
        `${cross} You had a sure win with the ticked one, and after yours there was none in sight.`,
      ],
      lost: ['Too late', `${dot} By now there was no sure win left.`],
      unknown: ['A long shot', `${dot} No sure win was in sight here, whatever you played.`],
    };
    return verdicts[judgement];
  }
}
