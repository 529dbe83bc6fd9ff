import type { CommandOf, RefusalOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleMode } from '../../model/puzzle/modes/PuzzleMode.ts';
import type { Plan } from '../../model/puzzle/Plan.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Verdict } from '../../model/puzzle/PuzzleRules.ts';
import type { Reason } from '../../model/puzzle/Reason.ts';
import type { Advice, Par } from '../../model/puzzle/Solver.ts';
import { counted } from '../../model/text.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, REGION, SPACE } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';
import { Mark } from './Mark.ts';
import type { PuzzleText } from './PuzzleText.ts';
import { type CardText, SidePanel } from './SidePanel.ts';

/** What the screen has to say about the position, until the position changes. */
export interface Messages<G extends PuzzleGame> {
  readonly refusal?: RefusalOf<G>;
  /** The first steps of a hint: the reason on show, and those still to come. */
  readonly reasons?: readonly Reason[];
  /** The moves that are being sketched. */
  readonly plan?: Plan<G>;
  readonly hint?: Advice<CommandOf<G>>;
  /** When the hint found no win: the latest position that had one, or whether there surely was none. */
  readonly lastWinnable?: number | 'never' | 'unknown';
  readonly hasJustLeftAGame?: boolean;
  readonly isPaused?: boolean;
}

/** How a game stands beyond its board. */
export interface Standing extends Verdict {
  readonly mode: PuzzleMode;
  readonly title: string;
  readonly detail: string;
  /** The mode's own line for under the board. */
  readonly status: string | undefined;
  /** Undefined in a game with no solver, and while it `isSearching`. */
  readonly par: Par | undefined;
  readonly isSearching: boolean;
  /** What any win earns if there is no par. */
  readonly starsWithoutPar: number;
  readonly tryNumber: number;
  readonly toBeat: string | undefined;
  /** Whether the player has yet to win this game once, or is at the start of a world. */
  readonly isNewcomer: boolean;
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

  draw(messages: Messages<G>, standing: Standing): void {
    const { text } = this;
    const { position, isOver } = this.playthrough;
    const { hint, isPaused, plan, reasons: [reason, another] = [] } = messages;
    const { mode, title, detail, par, won, toBeat, isNewcomer, isSearching } = standing;
    const parText = isSearching ? 'Working it out…' : par && text.par(par);
    // A seed is of use before a game and after it.
    const isSeedIdle = mode.isByChance && position > 0 && !isOver && !isPaused;
    if (!won || isSearching)
      this.about(
        title,
        isSeedIdle ? '' : detail,
        parText ? ['Par, with best play', parText] : undefined,
      );

    if (won && isSearching)
      this.message({
        title: 'You won!',
        detail: 'Your stars are being worked out…',
        colour: text.accent,
      });
    else if (won)
      this.triumph(this.result(standing), mode.isByChance ? `${title}. ${detail}` : title);
    else if (isOver) this.message(this.result(standing));
    else if (isPaused)
      this.message({
        title: 'Paused',
        detail: 'Your game waits for you, even if you leave.',
        colour: text.accent,
      });
    else if (hint && hint.verdict !== 'win')
      this.message(this.noHint(hint.verdict, messages, mode));
    else if (plan)
      this.message({ title: 'Your plan', detail: text.plan(plan.game), colour: text.accent });
    else if (reason)
      this.message({
        title: reason.fate ? 'Your last try' : 'A hint',
        detail: `${reason.text} Ask again for ${another ? 'another reason' : 'the move'}.`,
        colour: Mark.BEST.colour,
      });
    else if (isNewcomer && !toBeat) this.legend(text.about(this.playthrough.setup.board).legend);
    else this.drawGoal(standing);
    this.drawStatus(messages, standing);
  }

  private drawStatus(
    { refusal, plan, hint, hasJustLeftAGame }: Messages<G>,
    { mode, status }: Standing,
  ): void {
    const { text } = this;
    const { game, position, isOver } = this.playthrough;
    if (refusal) this.status(text.refusal(refusal), COLOUR.text);
    else if (hint?.verdict === 'win') this.status(text.hint(hint), Mark.BEST.colour);
    else if (plan) this.status('A plan costs nothing, and does not count as help.');
    else if (hasJustLeftAGame) this.status('A fresh start. Undo brings back the game you left.');
    else if (status) this.status(status, COLOUR.text);
    else if (isOver)
      this.status('Restart plays this board again, and Review goes through the game.');
    else this.status(mode.needsPar && position === 0 ? mode.rule : text.prompt(game, mode));
  }

  /** What the stars ask for, and what help costs. */
  private drawGoal({ mode, par, toBeat, tryNumber, isSearching, starsWithoutPar }: Standing): void {
    const { painter, text } = this;
    const { message: card } = REGION;
    const { isAssisted } = this.playthrough;
    const [width, font] = [card.width - 2 * SPACE.m, FONT.small];
    const goals = par?.verdict === 'win' ? text.goals(par, mode) : isSearching ? [] : ['Any win'];
    painter.card(card);
    painter.label(`Try ${tryNumber}, ${isAssisted ? 'with' : 'no'} help`, card.at(SPACE.m, 26));
    goals.forEach((goal, index) => {
      const stars = par?.verdict === 'win' ? 3 - index : starsWithoutPar;
      drawStars(painter, card.at(84, 60 + 32 * index), { stars }, 21);
      painter.text(goal, card.at(96, 60 + 32 * index), { font, maxWidth: card.width - 104 });
    });
    if (toBeat)
      painter.paragraph(
        `To beat: ${toBeat}.`,
        card.at(SPACE.m, 164),
        width,
        { font, colour: text.accent },
        20,
      );
    painter.paragraph(mode.rule, card.at(SPACE.m, 228), width, { font, colour: COLOUR.muted }, 20);
  }

  private result({ par, won, stars, toBeat }: Standing): CardText {
    const { game, isAssisted } = this.playthrough;
    const detail = [
      this.text.result(game, par),
      ...(isAssisted ? ['With help.'] : []),
      ...(won && toBeat ? [`To beat: ${toBeat}.`] : []),
    ].join(' ');
    if (won)
      return {
        title: 'You won!',
        detail,
        colour: this.text.accent,
        stars,
        isHelped: isAssisted,
      };
    return {
      title: game.outcome === 'lost' ? 'You lost' : 'Not solved yet',
      detail,
      colour: COLOUR.bad,
    };
  }

  private noHint(
    verdict: Exclude<Par['verdict'], 'win'>,
    { lastWinnable }: Messages<G>,
    mode: PuzzleMode,
  ): CardText {
    const { game, position } = this.playthrough;
    if (verdict === 'too-large')
      return {
        title: 'No hint',
        detail:
          'The search gave up: there are too many ways to go on from here. You may well still win, and asking has cost you nothing.',
        colour: Mark.BEST.colour,
      };
    let detail = this.text.hopeless(verdict, game, mode);
    if (typeof lastWinnable === 'number')
      detail += ` Go back ${counted(position - lastWinnable, 'move')}, to where you last had a sure win?`;
    else if (position > 0 && lastWinnable === 'never' && verdict === 'loss')
      detail += ' This board never had a sure win.';
    return { title: 'No sure win', detail, colour: Mark.BEST.colour };
  }
}
