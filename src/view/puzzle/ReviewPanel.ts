import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { type Judgement, Review } from '../../model/puzzle/Review.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { Mark } from './Mark.ts';
import type { PuzzleText } from './PuzzleText.ts';
import { SidePanel } from './SidePanel.ts';

/** Fills the cards and the status line around a board that is being reviewed. */
export class ReviewPanel<G extends PuzzleGame> extends SidePanel {
  constructor(
    painter: Painter,
    private readonly text: PuzzleText<G>,
  ) {
    super(painter);
  }

  /** The mark on a move that was played. */
  static markFor(judgement: Judgement): Mark {
    if (judgement === 'best') return Mark.BEST;
    return Review.isMistake(judgement) ? Mark.MISTAKE : Mark.PLAYED;
  }

  /** `playing` is what is being played out on the board, if anything is. No move is marked meanwhile. */
  draw(
    title: string,
    { game, position, length }: Playthrough<G>,
    review: Review<G> | undefined,
    playing?: 'game' | 'loss' | 'win',
  ): void {
    const { text } = this;
    const move = review?.moves[position];
    const where = position < length ? `Move ${position + 1} of ${length}` : 'The end';
    const isWhole = review?.moves.every((one) => one && one.judgement !== 'too-large');
    const outlook = move?.advice.verdict === 'loss' ? 'No win' : move && text.par(move.advice);
    this.about(
      title,
      review
        ? `${where}, ${counted(review.mistakes.length, 'mistake')} ${isWhole ? 'in all' : 'found'}`
        : where,
      outlook === undefined ? undefined : ['The best from here', outlook],
    );
    if (!review) {
      this.legend(text.about(game.setup.board).legend);
      this.status(game.outcome === 'unfinished' ? text.blurb : `This game was ${game.outcome}.`);
      return;
    }

    const [first] = review.moves;
    if (playing === 'loss' || playing === 'win')
      this.status(text.lessons[playing], (playing === 'win' ? Mark.BEST : Mark.MISTAKE).colour);
    else if (
      !playing &&
      move?.advice.verdict === 'win' &&
      move.advice.line &&
      move.judgement !== 'best'
    )
      this.status(text.lines);
    else if (review.unjudged > 0) this.status(`Looking at your moves: ${review.unjudged} to go…`);
    else if (review.mistakes.length > 0)
      this.status('A cross on the line below is a move that cost you something.');
    else if (!isWhole) this.status('Some moves could not be judged, because the search gave up.');
    else if (first?.advice.verdict === 'win') this.status('You gave nothing away in this game.');
    else
      this.status(
        `This board had no sure win ${first?.advice.verdict === 'loss' ? 'from' : 'in sight at'} the start.`,
      );

    const ending = game.outcome === 'unfinished' ? 'You gave up' : `You ${game.outcome}`;
    const [heading, detail] = move
      ? this.verdict(move.judgement, review.goal)
      : position < length
        ? ['Looking…', 'This move is yet to be judged.']
        : [ending, game.outcome === 'unfinished' ? '' : text.result(game, first?.advice)];
    const mark = move && ReviewPanel.markFor(move.judgement);
    const key =
      mark && !playing
        ? ` The ${mark.name} marks your move${mark !== Mark.BEST && move.advice.verdict === 'win' ? ', and the tick the best' : ''}.`
        : '';
    const blame = {
      impossible: ' This move made that impossible.',
      broken: ' Your game did not keep to that.',
      answered: '',
    };
    const { reason } = move ?? {};
    const more = reason ? ` ${reason.text}${reason.fate ? blame[reason.fate] : ''}` : key;
    this.message({ title: heading, detail: detail + more, colour: mark?.colour ?? COLOUR.text });
  }

  private verdict(judgement: Judgement, goal: number): readonly [title: string, detail: string] {
    const { prize } = this.text;
    const verdicts: Record<Judgement, [string, string]> = {
      best: ['A best move', 'Nothing did better than this move.'],
      slower: ['A longer way', 'This move gave nothing away, but another was quicker.'],
      'lost-prize': [
        `${capitalised(prize)} lost here`,
        `This move left less ${prize} within reach.`,
      ],
      'lost-win': [
        'The win slipped',
        goal > 0
          ? `This move put the ${goal} ${prize} that you need out of reach.`
          : 'This move threw away a sure win.',
      ],
      unclear: [
        'The win slipped',
        'You had a sure win, and after this move there was none in sight.',
      ],
      lost: ['Too late', 'By now there was no sure win left.'],
      'too-large': ['Not judged', 'The search gave up here, so this move may be good or bad.'],
      unknown: ['A long shot', 'No sure win was in sight here, whatever you played.'],
    };
    return verdicts[judgement];
  }
}
