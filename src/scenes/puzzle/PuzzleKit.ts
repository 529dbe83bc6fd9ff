import type { Job } from '../../model/Job.ts';
import type { DealOptions, Puzzle, PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Feedback } from '../../view/GameView.ts';
import type { BoardControl, BoardOwner } from '../../view/puzzle/BoardControl.ts';
import type { PuzzleView, PuzzleText } from '../../view/puzzle/PuzzleView.ts';
import type { NumberField } from '../../view/widgets/NumberField.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import type { Cabinet } from '../Cabinet.ts';
import type { Draft } from '../Draft.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';

/** What the player picks before a deal; the seed is added when it is made. */
export type Choices = Omit<DealOptions, 'seed'>;

/** What the screens that both board games share need from each of them. */
export interface PuzzleKit<G extends PuzzleGame, C extends Choices = Choices> extends Cabinet<G> {
  readonly rules: Puzzle<G>;
  readonly words: PuzzleText<G>;
  readonly labels: { readonly start: string; readonly reset: string };
  readonly playKeys: readonly KeyHint[];
  createView(feedback: Feedback): PuzzleView<G>;
  createControl(owner: BoardOwner<G>, view: PuzzleView<G>): BoardControl<G>;
  /** The fields for its own options, in the rows given. The first is a number. */
  createFields(draft: Draft<C>, row: (index: number) => Rect): readonly [NumberField, ...Widget[]];
  /** Deals a board, and gives the screen on which to play it. */
  dealAndOpen(context: SceneContext, choices: C): Job<Screen>;
}
