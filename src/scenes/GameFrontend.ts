import type { Action, ActionInput } from '../input/Input.ts';
import type { Failure } from '../model/Failure.ts';
import type { CommandOf, Game, RefusalOf } from '../model/Game.ts';
import type { Choices } from '../model/Options.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { Region } from '../model/puzzle/campaign/Level.ts';
import type { PuzzleGame } from '../model/puzzle/PuzzleGame.ts';
import type { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../model/Rules.ts';
import type { GameInPlay } from '../session/GameInPlay.ts';
import type { Preferences } from '../storage/settings/Settings.ts';
import type { Feedback, GameView } from '../view/GameView.ts';
import type { Landmark } from '../view/puzzle/campaign/Landmark.ts';
import type { PuzzleView } from '../view/puzzle/PuzzleView.ts';
import { capitalised } from '../view/text/english.ts';
import { failureText } from '../view/text/failureText.ts';
import type { GameText } from '../view/text/GameText.ts';
import type { PuzzleText } from '../view/text/puzzle/PuzzleText.ts';
import type { Scene, SceneContext } from './Scene.ts';

/** A join code that has come from elsewhere. */
export interface Invitation {
  readonly code: string;
  /** HOST:PORT to call in place of the code's own. */
  readonly via?: string | undefined;
  /** Whether to call at once. */
  readonly isAccepted?: boolean;
  /** Told why joining has failed. */
  readonly report?: (message: string) => void;
}

/** How a match is hosted. */
export interface Hosting {
  /** Whether it is over the internet, and not on one network. */
  readonly isAnywhere: boolean;
  /** Told each join code. With this, the match starts without asking. */
  readonly announce?: (code: string) => void;
  /** Told why hosting has failed. */
  readonly report?: (message: string) => void;
}

/** A kind of game, declared once for the window. The launcher and every shared screen work from this. */
export interface GameFrontend<G extends Game = Game> {
  readonly rules: Rules<G>;
  readonly text: GameText<G>;
  createView(feedback: Feedback): GameView<G>;
  /** Its first page, if that is not its options. `flags` hold for one run. */
  createTitle?(context: SceneContext, flags?: Choices): Scene;
  /** For a game with a campaign: the page that its card at home opens. */
  readonly createMap?: ((context: SceneContext) => Scene) | undefined;
  /** A new game's setup, with the settings that bear on it. */
  withSettings?(setup: G['setup'], settings: Preferences): G['setup'];
  /** The scene on which it is played. */
  createScene(context: SceneContext, game: GameInPlay<G>): Scene;
  /** Shows a finished game. It plays from the start. */
  createReplay(context: SceneContext, playthrough: Playthrough<G>): Scene;
  /** The pages that its modes lead to. One that gives nothing goes back. */
  readonly pages: Readonly<
    Record<string, (context: SceneContext, flags?: Choices) => Scene | undefined>
  >;
  /** For a game whose rules say `isNetworked`. */
  host?(context: SceneContext, choices: Choices, hosting: Hosting): Scene;
  join?(context: SceneContext, invitation?: Invitation): Scene;
}

/** Reads input as moves of a board game. Applying them is the scene's job. */
export interface BoardControls<G extends PuzzleGame> {
  /** Undefined for an action that means nothing on the board. */
  press(game: G, input: ActionInput): readonly CommandOf<G>[] | undefined;
  click(game: G, cell: number): readonly CommandOf<G>[] | RefusalOf<G>;
  swipe?(toward: Action): readonly CommandOf<G>[] | undefined;
  /** The cell that the keys point at, if one is to be shown. It is not game state. */
  cursor?(game: G): number | undefined;
  /** Makes ready to play a move that a hint has shown. */
  suggest?(move: CommandOf<G>): void;
  /** Another game has taken the place of the one in play. */
  reset?(): void;
}

/** What a board game adds, for `PuzzleScene`. */
export interface PuzzleFrontend<G extends PuzzleGame = PuzzleGame> extends GameFrontend<G> {
  readonly rules: PuzzleRules<G>;
  readonly text: PuzzleText<G>;
  /** For a game with a campaign: how the map shows each chapter and world. */
  readonly landmarks?: Readonly<Record<Region, Landmark>>;
  createView(feedback: Feedback): PuzzleView<G>;
  createControls(): BoardControls<G>;
}

export function isPuzzle(game: GameFrontend): game is PuzzleFrontend {
  return 'createControls' in game;
}

/** A failure as a sentence, in the words of these games. */
export function failureSentence(failure: Failure, games: readonly GameFrontend[]): string {
  const words = games.map((game) => {
    const pieces = isPuzzle(game) && { pieces: game.text.pieceWords };
    return [game.rules.name, { ...game.text.words, ...pieces }] as const;
  });
  return `${capitalised(failureText(failure, Object.fromEntries(words)))}.`;
}
