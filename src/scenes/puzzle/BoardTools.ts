import { BoardTrail } from '../../model/BoardTrail.ts';
import type { CommandOf } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import { BoardCode } from '../../model/puzzle/BoardCode.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { Review } from '../../model/puzzle/Review.ts';
import type { Solver } from '../../model/puzzle/Solver.ts';
import type { Messages } from '../../view/puzzle/PuzzlePanel.ts';
import { EditorScene } from '../editor/EditorScene.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import type { SceneContext } from '../Scene.ts';
import { ReviewScene } from './ReviewScene.ts';

/** What can be done with a game on a board besides playing it. */
export class BoardTools<G extends PuzzleGame> {
  constructor(
    private readonly context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    private readonly playthrough: Playthrough<G>,
  ) {}

  /** A hint comes in two steps: first a nudge, and then the move. `said` is what is on screen now. */
  *hint(said: Messages<G>): Job<Messages<G>> {
    const { playthrough } = this;
    const solver = this.frontend.rules.solver as Solver<G>;
    const goal = this.frontend.rules.prizeNeeded(playthrough.setup, playthrough.memo);
    playthrough.markAssisted();
    const hint = Review.toward(goal, yield* solver.advise(playthrough.game));
    if (hint.verdict !== 'win')
      return { hint, lastWinnable: yield* Review.lastWinnable(solver, playthrough, goal) };
    const isFirstStep = said.nudge === undefined && !said.hint;
    const nudge = isFirstStep && solver.nudge ? yield* solver.nudge(playthrough.game) : undefined;
    return nudge === undefined ? { hint } : { nudge };
  }

  share(): void {
    const { context, frontend, playthrough } = this;
    const code = new BoardCode(frontend.rules).write(playthrough.setup);
    if (!playthrough.isOver) context.clipboard.set(code, `Copied ${code}`);
    else
      context.clipboard.set(
        frontend.text.boast(
          playthrough,
          frontend.rules.judge(playthrough.game, playthrough.memo),
          code,
        ),
        'Your result is copied, with the code of the board.',
      );
  }

  edit(): void {
    const { context, frontend, playthrough } = this;
    if (playthrough.setup.deal === 'trial') context.scenes.back();
    else
      context.scenes.push(
        new EditorScene(
          context,
          frontend,
          context.storage.boards.create(frontend.rules, playthrough.setup.board),
        ),
      );
  }

  /** `playOn` is called if the player chooses to play on from a position. */
  review(playOn: (position: number) => void): void {
    const { context, frontend, playthrough } = this;
    context.jobs.add(this.study(), (review) =>
      context.scenes.push(new ReviewScene(context, frontend, playthrough.copy(), review, playOn)),
    );
  }

  /** Takes a past game up again on a screen of its own. */
  playFrom(position: number): void {
    const { context, frontend, playthrough } = this;
    playthrough.markAssisted();
    playthrough.seek(position);
    context.scenes.push(frontend.createScene(context, new BoardTrail([playthrough])));
  }

  /** A review changes nothing about this game. But it shows the answer, which helps the next try. */
  private *study(): Job<Review<CommandOf<G>>> {
    const { context, frontend, playthrough } = this;
    yield* frontend.rules.prepare(playthrough.setup, playthrough.memo);
    if (frontend.rules.judge(playthrough.game, playthrough.memo).stars < 3)
      context.storage.records.noteHelp(playthrough);
    return yield* Review.of(
      frontend.rules.solver as Solver<G>,
      playthrough,
      frontend.rules.prizeNeeded(playthrough.setup, playthrough.memo),
    );
  }
}
