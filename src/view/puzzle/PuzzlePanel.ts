import type { CommandOf, RefusalOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Advice, Par, PuzzleGame } from '../../model/puzzle/PuzzleRules.ts';
import type { Judgement, Review } from '../../model/puzzle/Review.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { Mark } from './Mark.ts';
import type { PuzzleText } from './PuzzleText.ts';
import { SidePanel, type Message } from './SidePanel.ts';

/** What the screen has to say about the position, until the position changes. */
export interface Remarks<G extends PuzzleGame> {
  readonly refusal?: RefusalOf<G>;
  readonly hint?: Advice<CommandOf<G>>;
  /** When the hint found no win: the latest position that had one. */
  readonly lastWinnable?: number | undefined;
  readonly hasJustLeftAGame?: boolean;
}

/** Fills the cards and the status line around a board, in play and in a review. */
export class PuzzlePanel<G extends PuzzleGame> extends SidePanel {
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
    return judgement === 'lost-prize' || judgement === 'lost-win' ? Mark.MISTAKE : Mark.PLAYED;
  }

  drawPlay(par: Par, stars: number, remarks: Remarks<G>): void {
    const { text } = this;
    const { game, setup, isOver, isAssisted } = this.playthrough;
    const { refusal, hint, hasJustLeftAGame } = remarks;
    this.facts([['Par', text.par(par)], ...text.facts(setup, isAssisted)]);

    if (isOver) this.message(this.result(par, stars));
    else if (hint && hint.verdict !== 'win') this.message(this.noHint(hint.verdict, remarks));
    else this.legend(text.legend);

    if (refusal) this.status(text.refusal(refusal), COLOUR.text);
    else if (hint?.verdict === 'win') this.status(text.hint(hint), Mark.BEST.colour);
    else if (isOver) this.status('OK deals a new board. Retry plays this one again.');
    else if (hasJustLeftAGame) this.status('A fresh start. Undo brings back the game you left.');
    else this.status(text.prompt(game));
  }

  drawReview({ moves, mistakes }: Review<CommandOf<G>>): void {
    const { game, position, length } = this.playthrough;
    const move = moves[position];
    this.facts([
      ['Move', move ? `${position + 1} of ${length}` : 'The end'],
      ['From here', move ? this.text.par(move.advice) : '–'],
      ['Mistakes found', String(mistakes.length)],
    ]);
    this.status(
      mistakes.length > 0
        ? 'A cross on the line below is a move that cost you something.'
        : 'The solver proves no mistake in this game.',
    );
    const [title, detail] = move
      ? this.verdict(move.judgement)
      : [`You ${game.outcome}`, moves[0] ? this.text.result(game, moves[0].advice) : ''];
    this.message({
      title,
      detail,
      colour: move ? PuzzlePanel.markFor(move.judgement).colour : COLOUR.text,
    });
  }

  private result(par: Par, stars: number): Message {
    const { game, isAssisted } = this.playthrough;
    const detail = this.text.result(game, par) + (isAssisted ? ' Assisted.' : '');
    if (game.outcome === 'lost') return { title: 'You lost', detail, colour: COLOUR.bad };
    return { title: 'You won!', detail, colour: this.text.accent, stars };
  }

  private noHint(verdict: 'loss' | 'unknown', { lastWinnable }: Remarks<G>): Message {
    const { game, position } = this.playthrough;
    let detail = this.text.hopeless(verdict, game);
    if (lastWinnable !== undefined)
      detail += ` Go back ${counted(position - lastWinnable, 'move')}, to the last position with a proved win?`;
    else if (position > 0) detail += ' No earlier position has a proved win.';
    return {
      title: verdict === 'loss' ? 'No sure win' : 'No known win',
      detail,
      colour: Mark.BEST.colour,
    };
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
        'Not proved',
        `${dot} After it, neither a win nor a loss is proved. The ticked one wins for sure.`,
      ],
      lost: ['No sure win', `${dot} There was no sure win left to lose.`],
      unknown: [
        'Not proved',
        'Here the solver proves neither a win nor a loss, so it does not judge your move.',
      ],
    };
    return verdicts[judgement];
  }
}
