import type { CommandOf, RefusalOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Aftermath, PuzzleMode } from '../../model/puzzle/modes/PuzzleMode.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Reason } from '../../model/puzzle/solve/Reason.ts';
import type { Par, Win } from '../../model/puzzle/solve/Solver.ts';
import type { Painter } from '../Painter.ts';
import { counted } from '../text/english.ts';
import type { PuzzleText } from '../text/puzzle/PuzzleText.ts';
import { COLOUR, FONT, RADIUS, SPACE } from '../theme.ts';
import type { KeyCaps } from '../widgets/KeyCaps.ts';
import { drawStars } from '../widgets/parts.ts';
import { PLAY } from './layout.ts';
import { Mark } from './Mark.ts';
import type { Moment } from './PuzzleButtons.ts';
import { type CardText, SidePanel } from './SidePanel.ts';
import { StarReveal } from './StarReveal.ts';

/** One step of a hint. */
export type Hint<G extends PuzzleGame> =
  | { readonly kind: 'idea'; readonly text: string }
  | { readonly kind: 'reason'; readonly reason: Reason; readonly isLast: boolean }
  | { readonly kind: 'move'; readonly win: Win<CommandOf<G>> }
  | {
      readonly kind: 'no-win';
      readonly verdict: Exclude<Par['verdict'], 'win'>;
      /** The latest position that had a sure win, or whether there surely was none. */
      readonly lastWinnable: number | 'never' | 'unknown';
    };

/** What the screen has to say about the position, until the position changes. */
export interface Messages<G extends PuzzleGame> {
  readonly refusal?: RefusalOf<G> | undefined;
  readonly hint?: Hint<G> | undefined;
  /** About the game that has just been left. */
  readonly farewell?: string | undefined;
  readonly isPaused?: boolean;
}

/** How a game stands beyond its board. */
export interface Standing {
  readonly moment: Moment;
  readonly mode: PuzzleMode;
  readonly title: string;
  readonly detail: string;
  /** The level's idea, if the player may know it. */
  readonly idea: string | undefined;
  /** What the result has changed, such as a rating or a streak. */
  readonly aftermath: Aftermath | undefined;
  /** Undefined in a game with no solver, and while it `isSearching`. */
  readonly par: Par | undefined;
  readonly isSearching: boolean;
  /** What any win earns if there is no par. */
  readonly starsWithoutPar: number;
  readonly toBeat: string | undefined;
  /** Whether the player has yet to win this game once. */
  readonly isNewcomer: boolean;
  /** Whether a new piece is being shown in the message card's place. */
  readonly hasDemo: boolean;
}

/** Fills the cards and the status line around a board in play. */
export class PuzzlePanel<G extends PuzzleGame> extends SidePanel {
  constructor(
    painter: Painter,
    private readonly caps: KeyCaps,
    private readonly text: PuzzleText<G>,
    private readonly playthrough: Playthrough<G>,
  ) {
    super(painter);
  }

  draw(messages: Messages<G>, standing: Standing): void {
    const { text } = this;
    const { moment, title, detail, par, isSearching } = standing;
    const parText = isSearching ? 'Working it out…' : par && text.par(par);
    if (moment === 'won' || moment === 'lost') this.drawResult(standing);
    else if (moment === 'paused')
      this.message({ title: 'Paused', detail: [], colour: text.accent }, PLAY.tall);
    else {
      this.about(title, detail, parText ? ['Par, with best play', parText] : undefined);
      if (!standing.hasDemo) this.drawMessage(messages, standing);
    }
    this.drawStatus(messages, standing);
  }

  private drawMessage({ hint }: Messages<G>, standing: Standing): void {
    if (hint) this.message({ ...this.wordsOf(hint, standing.mode), colour: Mark.BEST.colour });
    else if (standing.moment === 'stuck')
      this.message({
        title: 'No move left',
        detail: ['Going back costs nothing.'],
        colour: COLOUR.bad,
      });
    else if (standing.isNewcomer && !standing.toBeat) this.drawLegend();
    else this.drawGoal(standing);
  }

  private drawStatus(
    { refusal, farewell }: Messages<G>,
    { moment, mode, title, detail, idea, toBeat, hasDemo }: Standing,
  ): void {
    const said = refusal ? this.text.refusal(refusal) : (farewell ?? idea);
    if (moment === 'paused') this.status(`${title}. Your game waits for you, even if you leave.`);
    else if (said) this.status(said, COLOUR.text);
    else if (this.playthrough.isOver) this.status(mode.isByChance ? `${title}. ${detail}` : title);
    else if (hasDemo && toBeat) this.status(`To beat: ${toBeat}.`, this.text.accent);
    else if (moment !== 'stuck') this.status(this.text.prompt(this.playthrough.game, mode));
  }

  /** With the keys that play, since no strip lists them. */
  private drawLegend(): void {
    const { message: card } = PLAY;
    const { legend } = this.text.about(this.playthrough.setup.board);
    this.legend(legend, card, Math.max(6, legend.length) + 0.8);
    const [[keys, meaning] = [[], '']] = this.caps.usable(this.text.playKeys);
    const shown = keys.filter((key) => this.caps.width([key]) > 0).slice(0, 4);
    const at = card.at(SPACE.m, card.height - 26);
    this.caps.draw(shown, at, COLOUR.text);
    this.painter.text(meaning.replace(/ .*/, ''), at.shifted(this.caps.width(shown) + SPACE.s, 0), {
      font: FONT.small,
    });
  }

  /** What the stars ask for. */
  private drawGoal({ mode, par, toBeat, isSearching, starsWithoutPar }: Standing): void {
    const { painter, text } = this;
    const { message: card } = PLAY;
    const width = card.width - 2 * SPACE.m;
    const goals = par?.verdict === 'win' ? text.goals(par, mode) : isSearching ? [] : ['Any win'];
    painter.card(card);
    goals.forEach((goal, index) => {
      const stars = par?.verdict === 'win' ? 3 - index : starsWithoutPar;
      drawStars(painter, card.at(SPACE.m + 76, 32 + 68 * index), { stars }, 24);
      painter.text(goal, card.at(SPACE.m, 60 + 68 * index), { maxWidth: width });
    });
    if (toBeat)
      painter.paragraph(
        `To beat: ${toBeat}.`,
        card.at(SPACE.m, 240),
        width,
        { font: FONT.small, colour: text.accent },
        20,
      );
    // The owner's games have Reset and Quit in the place of the Hint button.
    if (!mode.isByChance || !par || this.caps.width(['hint']) <= 0) return;
    const at = card.at(SPACE.m, card.height - 26);
    this.caps.draw(['hint'], at);
    painter.note(
      this.playthrough.isAssisted ? 'Another hint' : 'Ask for a hint',
      at.shifted(this.caps.width(['hint']) + SPACE.s, 0),
    );
  }

  private drawResult({ moment, par, toBeat, aftermath, isSearching }: Standing): void {
    const { painter, text } = this;
    const { game, isAssisted } = this.playthrough;
    const result = text.result(game, par);
    if (moment === 'lost') {
      const title = game.outcome === 'lost' ? 'You lost' : 'Not solved yet';
      this.message({ title, detail: [result], colour: COLOUR.bad }, PLAY.tall);
      return;
    }
    painter.box(PLAY.board.grown(3), { stroke: text.accent, width: 3 }, RADIUS.control);
    const detail = isSearching
      ? ['Your stars are being worked out…']
      : [
          isAssisted ? `${result} With help.` : result,
          aftermath ? this.text.words.aftermath(aftermath) : toBeat && `To beat: ${toBeat}.`,
        ];
    this.message({ title: 'You won!', detail, colour: text.accent }, PLAY.tall, StarReveal.HEIGHT);
  }

  private wordsOf(hint: Hint<G>, mode: PuzzleMode): Omit<CardText, 'colour'> {
    const { game, position } = this.playthrough;
    if (hint.kind === 'idea')
      return { title: 'The idea', detail: [hint.text, 'Ask again for more.'] };
    if (hint.kind === 'move') return { title: 'The move', detail: [this.text.hint(hint.win)] };
    if (hint.kind === 'reason') {
      const more = `Ask again for ${hint.isLast ? 'the move' : 'another reason'}.`;
      return {
        title: hint.reason.fate ? 'Your last try' : 'A hint',
        detail: [this.text.words.reason(hint.reason), more],
      };
    }
    const { verdict, lastWinnable } = hint;
    if (verdict === 'too-large')
      return {
        title: 'No hint',
        detail: [
          'The search gave up: there are too many ways to go on from here.',
          'You may well still win.',
        ],
      };
    const isAlways = position > 0 && lastWinnable === 'never' && verdict === 'loss';
    const earlier =
      typeof lastWinnable === 'number'
        ? `Go back ${counted(position - lastWinnable, 'move')}, to where you last had a sure win?`
        : isAlways
          ? 'This board never had a sure win.'
          : undefined;
    return { title: 'No sure win', detail: [this.text.hopeless(verdict, game, mode), earlier] };
  }
}
