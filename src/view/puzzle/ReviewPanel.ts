import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { type Judgement, Review } from '../../model/puzzle/solve/Review.ts';
import type { Painter } from '../Painter.ts';
import { capitalised, counted } from '../text/english.ts';
import type { PuzzleText } from '../text/puzzle/PuzzleText.ts';
import { COLOUR } from '../theme.ts';
import { Mark } from './Mark.ts';
import { type CardText, SidePanel } from './SidePanel.ts';

/** How much of the better play is on show. */
interface Revelation {
  readonly isRevealed: boolean;
  /** How far it has been played out, while it is. */
  readonly lesson: { readonly made: number; readonly of: number } | undefined;
}

/** Fills the cards and the status line around a board that is being reviewed. */
export class ReviewPanel<G extends PuzzleGame> extends SidePanel {
  constructor(
    painter: Painter,
    private readonly text: PuzzleText<G>,
    private readonly playthrough: Playthrough<G>,
  ) {
    super(painter);
  }

  /** The mark on a move that was played. */
  static markFor(judgement: Judgement): Mark {
    if (judgement === 'best') return Mark.BEST;
    return Review.isMistake(judgement) ? Mark.MISTAKE : Mark.PLAYED;
  }

  draw(title: string, review: Review<G> | undefined, shown: Revelation): void {
    const { text } = this;
    const { game, position, length } = this.playthrough;
    const where = position < length ? `Move ${position + 1} of ${length}` : 'The end';
    if (!review) {
      this.about(title, where);
      this.message({ title: 'Replay', detail: [], colour: COLOUR.muted });
      this.status(game.outcome === 'unfinished' ? text.blurb : `This game was ${game.outcome}.`);
      return;
    }
    const isWhole = review.moves.every((one) => one && one.judgement !== 'too-large');
    const count = `${counted(review.mistakes.length, 'mistake')} ${isWhole ? 'in all' : 'found'}`;
    const advice = review.moves[position]?.advice;
    this.about(
      title,
      `${where}, ${count}`,
      shown.isRevealed && advice ? ['The best from here', text.par(advice)] : undefined,
    );
    this.message(this.cardOf(review, shown));
    this.status(shown.isRevealed && text.lines ? text.lines : this.summaryOf(review, isWhole));
  }

  private summaryOf({ moves: [first], unjudged, mistakes }: Review<G>, isWhole: boolean): string {
    if (unjudged > 0) return `Looking at your moves: ${unjudged} to go…`;
    if (!isWhole) return 'Some moves could not be judged, because the search gave up.';
    if (mistakes.length > 0) return 'Each cross on the line is a move that cost you something.';
    if (first?.advice.verdict === 'win') return 'You gave nothing away in this game.';
    return `This board had no sure win ${first?.advice.verdict === 'loss' ? 'from' : 'in sight at'} the start.`;
  }

  private cardOf({ moves, goal }: Review<G>, { isRevealed, lesson }: Revelation): CardText {
    const { text } = this;
    const { game, position, length } = this.playthrough;
    const move = moves[position];
    if (lesson) {
      const detail = `${lesson.made} of ${counted(lesson.of, text.move)} made, in place of your move ${position + 1}.`;
      return { title: 'Better play', detail: [detail], colour: Mark.BEST.colour };
    }
    if (!move && position < length)
      return {
        title: 'Looking…',
        detail: ['This move is yet to be judged.'],
        colour: COLOUR.muted,
      };
    if (!move) {
      const isOver = game.outcome !== 'unfinished';
      return {
        title: isOver ? 'The end' : 'You gave up',
        detail: [isOver ? text.result(game, moves[0]?.advice) : undefined],
        colour: COLOUR.text,
      };
    }
    const [title, detail] = this.verdict(move.judgement, goal);
    const { name, colour } = ReviewPanel.markFor(move.judgement);
    const key = `The ${name} marks your move${isRevealed ? ', and the tick the best' : ''}.`;
    return {
      title,
      detail:
        isRevealed && move.reason ? [this.text.words.reason(move.reason), key] : [detail, key],
      colour,
    };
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
