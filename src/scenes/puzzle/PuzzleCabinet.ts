import type { Job } from '../../model/Job.ts';
import { counted } from '../../model/text.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import { dailySeed, type Puzzle, type PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Progress } from '../../storage/Saves.ts';
import type { Feedback } from '../../view/GameView.ts';
import type { Identity } from '../../view/Identity.ts';
import type { Painter } from '../../view/Painter.ts';
import type { BoardControl, BoardOwner } from '../../view/puzzle/BoardControl.ts';
import type { PuzzleView, PuzzleText } from '../../view/puzzle/PuzzleView.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import type { Draft } from '../Draft.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import type { OptionsSource } from '../OptionsScene.ts';
import { DealScene } from './DealScene.ts';
import type { Choices, PuzzleKit } from './PuzzleKit.ts';
import { PuzzleScene } from './PuzzleScene.ts';
import { PuzzleSession } from './PuzzleSession.ts';

/** What the cabinets of the board games have in common. */
export abstract class PuzzleCabinet<G extends PuzzleGame, C extends Choices> implements PuzzleKit<
  G,
  C
> {
  readonly ticksPerCommand = 72;

  abstract readonly rules: Puzzle<G> & { readonly name: 'mouse' | 'maze' };
  abstract readonly identity: Identity;
  abstract readonly words: PuzzleText<G>;
  abstract readonly labels: PuzzleKit<G>['labels'];
  abstract readonly playKeys: PuzzleKit<G>['playKeys'];

  describe(setup: G['setup'], position: number): string {
    const daily = setup.deal === 'daily' ? `${SidePanel.dealName(setup)}: ` : '';
    return `${daily}${this.words.level(setup)}, ${counted(position, 'move')} played`;
  }

  drawReplayNotes(painter: Painter, { setup, outcome }: G): void {
    const panel = new SidePanel(painter);
    panel.facts([
      ['Level', this.words.level(setup)],
      ['Deal', SidePanel.dealName(setup)],
      ['Seed', String(setup.seed)],
    ]);
    panel.legend(this.identity.legend);
    if (outcome !== 'unfinished') panel.status(`This game was ${outcome}.`);
  }

  openOptions(context: SceneContext, flags?: C): Screen {
    const remembered = context.storage.settings.optionsOf(
      this.rules.name,
    ) as unknown as OptionsSource<C>;
    return new DealScene(context, this, flags ? { options: flags } : remembered);
  }

  *dealAndOpen(context: SceneContext, choices: C): Job<Screen> {
    const seed = choices.deal === 'daily' ? dailySeed(context.today()) : context.takeSeed();
    return yield* this.open(context, yield* this.rules.deal({ ...choices, seed }));
  }

  open(context: SceneContext, setup: G['setup']): Job<Screen> {
    const slot = context.storage.saves.newSlot(this.rules.name);
    return this.resume(context, {
      slot,
      rounds: [new Playthrough<G>(this.rules, setup)],
      current: 0,
    });
  }

  *resume(context: SceneContext, progress: Progress<Playthrough<G>>): Job<Screen> {
    return new PuzzleScene(
      context,
      this,
      yield* PuzzleSession.open(context.storage, this.rules, progress),
    );
  }

  abstract createView(feedback: Feedback): PuzzleView<G>;
  abstract createControl(owner: BoardOwner<G>, view: PuzzleView<G>): BoardControl<G>;
  abstract createFields(
    draft: Draft<C>,
    row: (index: number) => Rect,
  ): ReturnType<PuzzleKit<G>['createFields']>;
  abstract drawPreview(painter: Painter, area: Rect): void;
  abstract describeMerit(merit: number): string;
  abstract describeCategory(category: string): string;
}
