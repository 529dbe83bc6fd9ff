import type { Job } from '../../model/Job.ts';
import type { Sketch } from '../../model/puzzle/editor/Sketch.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Rect } from '../../model/Rect.ts';
import { FindingsCard } from '../../view/editor/FindingsCard.ts';
import type { Painter } from '../../view/Painter.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import type { ButtonUse } from '../../view/widgets/Button.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import type { JobRunner } from '../services/JobRunner.ts';
import type { Services } from '../services/Services.ts';
import { BoardStudy } from './BoardStudy.ts';
import { SolutionShow } from './SolutionShow.ts';

/** Shows a sketch as a game: at its start with what the solver has found, or while a solution is played on it. */
export class SketchPreview {
  readonly view: PuzzleView<PuzzleGame>;
  private readonly card: FindingsCard;
  private study: BoardStudy;
  private solution: SolutionShow | undefined;

  constructor(
    private readonly services: Services,
    private readonly frontend: PuzzleFrontend,
    private readonly scene: { jobs: JobRunner; sketch(): Sketch; redraw(): void },
    cardBounds: Rect,
  ) {
    this.view = frontend.createView(services.feedback);
    this.view.keepWhole?.();
    this.card = new FindingsCard(cardBounds, frontend.text);
    this.study = this.startStudy();
  }

  /** At the sketch's start. */
  get game(): PuzzleGame {
    return this.study.game;
  }

  get isMoving(): boolean {
    return this.solution?.isMoving === true;
  }

  get summary(): string {
    return this.card.summary(this.scene.sketch(), this.study.findings);
  }

  get solutionButton(): ButtonUse {
    return {
      face: () => (this.solution && this.nextWay < this.study.wayCount ? 'Next way' : 'Solution'),
      isEnabled: () => this.study.wayCount > 0,
      onPress: () => this.showNextWay(),
    };
  }

  /** The sketch has changed. */
  restart(): void {
    this.solution = undefined;
    this.view.reset();
    this.study = this.startStudy();
  }

  tick(): void {
    this.view.tick();
    if (this.solution?.tick()) this.scene.redraw();
  }

  drawBoard(painter: Painter): void {
    this.view.drawBoard?.(painter, this.shown);
  }

  drawFindings(painter: Painter): void {
    this.card.draw(painter, this.scene.sketch(), this.study.findings, this.solution?.index);
  }

  drawMoving(painter: Painter, blend: number): void {
    this.view.drawMoving(painter, this.shown, blend);
    if (this.solution) this.solution.drawMarks(painter);
    else this.card.drawBadges(painter, this.view, this.shown, this.study.findings);
  }

  private get shown(): PuzzleGame {
    return (this.solution ?? this.study).game;
  }

  private get nextWay(): number {
    return (this.solution?.index ?? -1) + 1;
  }

  private startStudy(): BoardStudy {
    const { scene } = this;
    const study = new BoardStudy(this.frontend.rules, scene.sketch());
    scene.jobs.start(
      'study',
      study.run(() => scene.redraw()),
    );
    return study;
  }

  /** After the last it shows none. Seeing a board's solution is a hint on that board, wherever it is played. */
  private showNextWay(): void {
    const { services, view, study, nextWay } = this;
    const { rules } = this.frontend;
    const { setup } = study.game;
    view.reset();
    this.solution = undefined;
    if (nextWay >= study.wayCount) return;
    services.request(
      (function* (): Job<SolutionShow> {
        const trial = yield* services.starter.open(rules, setup);
        const way = yield* study.way(nextWay);
        trial.takeHint();
        return new SolutionShow(rules.start(setup), view, way, nextWay);
      })(),
      (solution) => {
        this.solution = solution;
        this.scene.redraw();
      },
    );
  }
}
