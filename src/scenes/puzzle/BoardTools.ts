import type { Playthrough } from '../../model/Playthrough.ts';
import { CampaignLevel } from '../../model/puzzle/modes/CampaignLevel.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { BoardCode } from '../../model/puzzle/sharing/BoardCode.ts';
import { Analysis } from '../../model/puzzle/solve/Analysis.ts';
import { Review } from '../../model/puzzle/solve/Review.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import type { MyBoard } from '../../storage/boards/MyBoards.ts';
import { writeChallenge } from '../../view/text/puzzle/challenges.ts';
import { EditorScene } from '../editor/EditorScene.ts';
import { OpenBoard } from '../editor/OpenBoard.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import type { SceneContext } from '../Scene.ts';
import { ReviewScene } from './ReviewScene.ts';

/** What can be done with a game on a board besides playing it. */
export class BoardTools<G extends PuzzleGame> {
  private readonly playthrough: Playthrough<G>;
  /** The least prize that counts as a win. */
  private readonly goal: number;

  constructor(
    private readonly context: SceneContext,
    private readonly frontend: PuzzleFrontend<G>,
    private readonly inPlay: GameInPlay<G>,
  ) {
    this.playthrough = inPlay.playthrough;
    this.goal = frontend.rules.prizeNeeded(this.playthrough.setup, this.playthrough.memo);
  }

  /** A board with nothing to say of it is just its code. */
  share(): void {
    const { rules, text } = this.frontend;
    const { setup, isOver } = this.playthrough;
    const { title } = this.inPlay.challenge;
    const mode = rules.modeOf(setup);
    const code = new BoardCode(rules).write(setup);
    const name = title ? `"${title}"` : text.words.titleOf(mode.categoryOf(setup));
    const sent = this.context.window.linkOr(code);
    const message = writeChallenge(text.title, name, isOver ? this.result : '', sent);
    if (isOver)
      this.context.clipboard.set(message, 'Your result is copied, with the code of the board.');
    else this.context.clipboard.set(title || mode.needsPar ? message : sent, `Copied ${code}`);
  }

  keep(): void {
    const { boards, feedback } = this.context;
    const kept = boards.keep(this.asOwnBoard());
    this.inPlay.challenge = { ...this.inPlay.challenge, isKept: true };
    feedback.notify(`"${kept.title}" is kept in My boards.`);
  }

  edit(): void {
    const { context, frontend } = this;
    if (context.scenes.below instanceof EditorScene) context.scenes.back();
    else
      context.scenes.push(new EditorScene(context, frontend, this.asLevel() ?? this.asOwnBoard()));
  }

  /** `playOn` is called once the player has chosen a move to play on from. */
  review(playOn: () => void, analysis: Analysis<G> | undefined = this.newAnalysis()): void {
    const { context, frontend, playthrough, inPlay } = this;
    context.scenes.push(
      new ReviewScene(context, frontend, playthrough, {
        review: analysis && new Review(analysis, playthrough, this.goal),
        takeHint: () => inPlay.takeHint(),
        playOn(position) {
          inPlay.goBackTo(position);
          playOn();
        },
      }),
    );
  }

  private newAnalysis(): Analysis<G> | undefined {
    const { solver } = this.frontend.rules;
    return solver && new Analysis(solver, this.playthrough);
  }

  /** How it went, and nothing about how it was played. */
  private get result(): string {
    const { game, memo, isAssisted } = this.playthrough;
    const { won, stars } = this.frontend.rules.judge(game, memo);
    const how = isAssisted ? 'with a hint' : 'no hints';
    return `${won ? `${this.frontend.text.score(game)}, ${stars} of 3 stars` : 'it beat me'}, ${how}`;
  }

  /** A level of the arcade's own is copied, with its words. One of a player's pack is changed in place. */
  private asLevel(): MyBoard | undefined {
    const { boards, starter } = this.context;
    const { rules } = this.frontend;
    const { setup } = this.playthrough;
    const mode = rules.modeOf(setup);
    const level = mode instanceof CampaignLevel && mode.levelOf(setup, starter.progress(rules));
    if (!level) return undefined;
    return mode.isOfPacks
      ? OpenBoard.of(boards, rules, level)
      : { ...OpenBoard.fresh(boards, rules, level), level: undefined };
  }

  private asOwnBoard(): MyBoard {
    const { board } = this.playthrough.setup;
    return this.context.boards.create(this.frontend.rules, board, this.inPlay.challenge.title);
  }
}
