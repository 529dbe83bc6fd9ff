import type { CommandOf, RefusalOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Level } from '../../model/puzzle/Campaign.ts';
import { Endless } from '../../model/puzzle/Endless.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Verdict } from '../../model/puzzle/PuzzleRules.ts';
import type { Advice, Par } from '../../model/puzzle/Solver.ts';
import { counted } from '../../model/text.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { Mark } from './Mark.ts';
import type { PuzzleText } from './PuzzleText.ts';
import { SidePanel, type Message } from './SidePanel.ts';

/** Where OK leads after a result. */
export type Sequel = 'deal' | 'retry' | 'level' | 'editor' | 'map' | 'calendar' | 'ending';

/** What the screen has to say about the position, until the position changes. */
export interface Messages<G extends PuzzleGame> {
  readonly refusal?: RefusalOf<G>;
  /** The first step of a hint: a cell to look at. */
  readonly nudge?: number;
  readonly hint?: Advice<CommandOf<G>>;
  /** When the hint found no win: the latest position that had one. */
  readonly lastWinnable?: number | undefined;
  readonly hasJustLeftAGame?: boolean;
  readonly isPaused?: boolean;
}

/** How a game stands beyond its board. */
export interface Standing extends Verdict {
  readonly par: Par;
  readonly level: Level | undefined;
  readonly endless: Endless | undefined;
}

/** Fills the cards and the status line around a board in play. */
export class PuzzlePanel<G extends PuzzleGame> extends SidePanel {
  constructor(
    painter: Painter,
    private readonly text: PuzzleText<G>,
    private readonly playthrough: Playthrough<G>,
  ) {
    super(painter);
  }

  draw(standing: Standing, messages: Messages<G>): void {
    const { text } = this;
    const { game, setup, isOver, isAssisted } = this.playthrough;
    const { refusal, nudge, hint, hasJustLeftAGame } = messages;
    const { par, level, endless, won } = standing;
    if (!won)
      this.facts([
        ['Par', text.par(par)],
        ...text.facts(setup),
        ...(level
          ? ([
              [`Level ${level.number}`, level.title],
              [`Chapter ${level.chapter}`, level.chapterTitle],
            ] as const)
          : []),
        ...(isAssisted ? [['Help', 'Assisted'] as const] : []),
      ]);

    if (won) this.triumph(this.result(standing), this.caption(level));
    else if (isOver) this.message(this.result(standing));
    else if (messages.isPaused)
      this.message({
        title: 'Paused',
        detail: 'Your game waits for you, even if you leave.',
        colour: text.accent,
      });
    else if (hint && hint.verdict !== 'win') this.message(this.noHint(hint.verdict, messages));
    else this.legend(text.legend);

    if (refusal) this.status(text.refusal(refusal), COLOUR.text);
    else if (hint?.verdict === 'win') this.status(text.hint(hint), Mark.BEST.colour);
    else if (nudge !== undefined)
      this.status(`${text.nudge(game, nudge)} Ask again for the move.`, Mark.BEST.colour);
    else if (level && (won || level.chapter === 1)) this.status(level.idea, COLOUR.text);
    else if (endless && isOver) this.status(this.progressIn(endless));
    else if (isOver)
      this.status('Retry plays this board again, and Review shows what could be better.');
    else if (hasJustLeftAGame) this.status('A fresh start. Undo brings back the game you left.');
    else this.status(text.prompt(game));
  }

  /** Which game it was, in a line. */
  private caption(level: Level | undefined): string {
    if (level) return `Level ${level.number}: ${level.title}`;
    const facts = new Map(this.text.facts(this.playthrough.setup));
    const seed = facts.get('Seed');
    return `${facts.get('Level') ?? ''}, ${seed ? `seed ${seed}` : (facts.get('Board') ?? '')}`;
  }

  private result({ par, won, stars }: Standing): Message {
    const { game, isAssisted } = this.playthrough;
    const detail = this.text.result(game, par) + (isAssisted ? ' Assisted.' : '');
    if (won) return { title: 'You won!', detail, colour: this.text.accent, stars };
    return {
      title: game.outcome === 'lost' ? 'You lost' : 'Not solved yet',
      detail,
      colour: COLOUR.bad,
    };
  }

  private progressIn({ grade, solves }: Endless): string {
    const before = this.playthrough.setup.grade ?? grade;
    if (grade !== before) return `${grade > before ? 'Up' : 'Down'} to grade ${grade}.`;
    if (grade === 5) return 'You are at the top grade.';
    return `Solve ${counted(Endless.SOLVES_TO_RISE - solves, 'more puzzle')} without help to reach grade ${grade + 1}.`;
  }

  private noHint(verdict: 'loss' | 'unknown', { lastWinnable }: Messages<G>): Message {
    const { game, position } = this.playthrough;
    let detail = this.text.hopeless(verdict, game);
    if (lastWinnable !== undefined)
      detail += ` Go back ${counted(position - lastWinnable, 'move')}, to where you last had a sure win?`;
    else if (position > 0) detail += ' This board never had a sure win.';
    return { title: 'No sure win', detail, colour: Mark.BEST.colour };
  }
}
