import type { Input } from '../../input/Input.ts';
import { type Job, ready } from '../../model/Job.ts';
import type { Point } from '../../model/Point.ts';
import { BoardEditor } from '../../model/puzzle/editor/BoardEditor.ts';
import { PaintStroke } from '../../model/puzzle/editor/PaintStroke.ts';
import { RoomDrag } from '../../model/puzzle/editor/RoomDrag.ts';
import {
  type Blueprint,
  type Brush,
  type PaintRefusal,
  Sketch,
} from '../../model/puzzle/editor/Sketch.ts';
import type { PuzzleGame, PuzzleSetup } from '../../model/puzzle/PuzzleGame.ts';
import { BoardCode } from '../../model/puzzle/sharing/BoardCode.ts';
import { MAX_TITLE } from '../../model/text.ts';
import type { MyBoard } from '../../storage/boards/MyBoards.ts';
import { editorButtons } from '../../view/editor/editorButtons.ts';
import { EditorView } from '../../view/editor/EditorView.ts';
import { FindingsCard } from '../../view/editor/FindingsCard.ts';
import { PaintArea, type Stroke } from '../../view/editor/PaintArea.ts';
import { RoomHandle } from '../../view/editor/RoomHandle.ts';
import type { Painter } from '../../view/Painter.ts';
import type { PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { writeChallenge } from '../../view/text/puzzle/challenges.ts';
import type { Button, ButtonUse } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { NumberField } from '../../view/widgets/NumberField.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import { TextField } from '../../view/widgets/TextField.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { go } from '../navigation.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { BoardStudy } from './BoardStudy.ts';
import { SolutionShow } from './SolutionShow.ts';
import { SpareDraft } from './SpareDraft.ts';

/** Paints a board of any board game, and says after each change what it is like. Each change is saved as a draft. */
export class EditorScene extends Scene {
  private readonly view: PuzzleView<PuzzleGame>;
  private readonly panel: EditorView;
  private readonly card: FindingsCard;
  private readonly area: PaintArea;
  private readonly corner: RoomHandle | undefined;
  private readonly editor: BoardEditor;
  private readonly brushes: readonly Brush[];
  private readonly spare = new SpareDraft(this.context.boards);
  private brush: Brush;
  private stroke: PaintStroke | undefined;
  private drag: RoomDrag | undefined;
  private refusal: PaintRefusal | undefined;
  private study: BoardStudy;
  private solution: SolutionShow | undefined;

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
    private work: MyBoard,
  ) {
    super(context, frontend.text, 'Editor');
    const blueprint = frontend.rules.blueprint as Blueprint;
    this.view = frontend.createView(context.feedback);
    this.view.keepWhole?.();
    this.panel = new EditorView(frontend.text);
    this.corner = blueprint.filler
      ? new RoomHandle(this.view, () => this.study.game, {
          begin: () => (this.drag = undefined),
          get: () => (this.drag?.isOn(this.editor) ? this.drag : this.editor.sketch).room,
          set: (room) => this.dragRoom(room),
        })
      : undefined;
    this.card = new FindingsCard(this.panel.verdict, frontend.text);
    this.area = new PaintArea(
      this.view,
      () => this.study.game,
      (cells, stroke) => this.paint(cells, stroke),
      this.corner,
    );
    this.editor = new BoardEditor(Sketch.from(blueprint, work.board));
    this.brushes = [...blueprint.brushes, Sketch.ERASER];
    this.brush = this.brushes[0] as Brush;
    this.study = this.startStudy();
    this.show(
      [
        ...(this.corner ? [this.corner] : []),
        this.area,
        ...this.createFields(blueprint),
        ...this.createButtons(),
      ],
      this.area,
    );
  }

  /** The board that is being made, as it now stands. */
  get draft(): MyBoard {
    return this.work;
  }

  override get isMoving(): boolean {
    return this.solution?.isMoving === true;
  }

  override handle(input: Input): void {
    const isOnBoard = this.form.focused === this.area;
    const brush =
      input.type === 'text' && isOnBoard && this.brushes[EditorView.BRUSH_KEYS.indexOf(input.text)];
    if (brush) {
      this.brush = brush;
      this.invalidate();
    } else if (input.type !== 'action' || !input.isDigit) super.handle(input);
  }

  override tick(): void {
    this.view.tick();
    if (this.solution?.tick()) this.invalidate();
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.view.drawMoving(painter, this.shown, blend);
    if (this.solution) this.solution.drawMarks(painter);
    else this.card.drawBadges(painter, this.view, this.shown, this.study.findings);
    this.area.drawPointers(painter, this.form, this.info.accent);
    this.corner?.drawGrip(painter, this.form, this.info.accent);
  }

  protected override get keyHints(): readonly KeyHint[] {
    if (this.handling.field === 'text' && this.context.devices.keys.device === 'keyboard')
      return KeyCaps.TYPING;
    if (this.corner && this.form.focused === this.corner)
      return [
        [KeyCaps.ARROWS, 'Size the room'],
        [['next'], 'Back to painting'],
      ];
    const toCorner: KeyHint[] =
      this.corner && this.form.focused === this.area ? [[['previous'], 'Room size']] : [];
    return [
      [KeyCaps.ARROWS, 'Move'],
      [['confirm'], 'Paint'],
      [['erase'], 'Erase'],
      [[{ cap: this.brushes.length > 9 ? '0-9' : `1-${this.brushes.length}` }], 'Pick a brush'],
      ...toCorner,
      [['next'], 'Next control'],
    ];
  }

  protected drawContent(painter: Painter): void {
    this.view.drawBoard?.(painter, this.shown);
    this.card.draw(painter, this.editor.sketch, this.study.findings, this.solution?.index);
    this.panel.drawStatus(painter, this.refusal, this.brush, this.form.tip);
  }

  private get shown(): PuzzleGame {
    return (this.solution ?? this.study).game;
  }

  private get nextWay(): number {
    return (this.solution?.index ?? -1) + 1;
  }

  private createFields({ sizes }: Blueprint): Widget[] {
    const { panel, editor, brushes } = this;
    const name = { get: () => this.work.title, set: (title: string) => this.save({ title }) };
    const size = {
      get: () => editor.sketch.size,
      set: (side: number) => this.change(editor.sketch.resized(side)),
    };
    return [
      new TextField(panel.name, {
        maxLength: MAX_TITLE,
        placeholder: 'Name',
        value: name,
        clipboard: this.context.clipboard,
      }),
      ...brushes.map(
        (brush, index) =>
          new PictureButton(panel.brush(index, brushes.length, sizes.length > 1), {
            draw: (painter, row) =>
              panel.drawBrush(painter, row, brush, index, editor.sketch, brush === this.brush),
            onPress: () => (this.brush = brush),
          }),
      ),
      ...(sizes.length > 1
        ? [
            new NumberField(panel.size, {
              caption: 'Board size',
              min: Math.min(...sizes),
              max: Math.max(...sizes),
              value: size,
            }),
          ]
        : []),
    ];
  }

  private createButtons(): Button[] {
    const { context, frontend, panel, editor } = this;
    const isEnabled = (): boolean => !editor.sketch.flaw;
    const stepper = (step: -1 | 1): ButtonUse => ({
      isEnabled: () => editor.canStep(step),
      onPress: () => {
        editor.step(step);
        this.changed();
      },
    });
    const tryOut = (): void => {
      const { setup } = this.study.game;
      const below = context.scenes.below?.playthrough?.setup as PuzzleSetup | undefined;
      // A game that is open under the editor must not be opened twice.
      if (below?.board.join() === setup.board.join() && frontend.rules.isSameGame(below, setup))
        context.scenes.back();
      else go(context, frontend, { deal: () => ready(setup) });
    };
    return editorButtons(panel, {
      keep: {
        face: () => (this.work.isDraft ? 'Keep in My boards' : 'Kept in My boards'),
        isEnabled,
        onPress: () => this.keep(),
      },
      tryOut: { isEnabled, onPress: tryOut },
      undo: stepper(-1),
      redo: stepper(1),
      solution: {
        face: () => (this.solution && this.nextWay < this.study.wayCount ? 'Next way' : 'Solution'),
        isEnabled: () => this.study.wayCount > 0,
        onPress: () => this.showNextWay(),
      },
      clear: { onPress: () => this.change(editor.sketch.cleared) },
      copy: {
        isEnabled,
        onPress: () => {
          const code = new BoardCode(frontend.rules).write(this.study.game.setup);
          const message = writeChallenge(frontend.text.title, `"${this.work.title}"`, '', code);
          context.clipboard.set(this.work.title ? message : code, `Copied ${code}`);
        },
      },
    });
  }

  private paint(cells: readonly number[], kind: Stroke): void {
    const brush = kind === 'erase' ? Sketch.ERASER : this.brush;
    if (kind !== 'drag') this.stroke = new PaintStroke(this.editor, brush, cells[0] as number);
    const answers = cells.map((cell) => this.stroke?.paint(cell));
    const refusal = answers.find((answer) => typeof answer === 'string');
    if (answers.includes(true)) {
      this.changed();
      this.context.feedback.play('step');
    } else if (refusal && kind !== 'drag') this.context.feedback.play('refusal');
    this.refusal = refusal ?? this.refusal;
  }

  private dragRoom(room: Point): void {
    if (!this.drag?.isOn(this.editor)) this.drag = new RoomDrag(this.editor);
    if (!this.drag.to(room)) return;
    this.spare.note(this.drag.origin, this.editor.sketch);
    this.changed();
    this.context.feedback.play('step');
  }

  private change(sketch: Sketch): void {
    if (sketch.rows.join() === this.editor.sketch.rows.join()) return;
    this.spare.note(this.editor.sketch, sketch);
    this.editor.change(sketch);
    this.changed();
  }

  private changed(): void {
    this.refusal = this.solution = undefined;
    this.view.reset();
    this.stopWaiting();
    this.study = this.startStudy();
    if (this.spare.cover(this.editor.sketch, this.work))
      this.context.feedback.notify('The earlier board is still in My boards.');
    this.save({ board: this.editor.sketch.rows });
    this.spare.release(this.editor.sketch);
  }

  private startStudy(): BoardStudy {
    const study = new BoardStudy(this.frontend.rules, this.editor.sketch);
    this.jobs.start(
      'study',
      study.run(() => this.invalidate()),
    );
    return study;
  }

  private save(changes: Partial<MyBoard>): void {
    this.work = this.context.boards.saveDraft({ ...this.work, ...changes });
  }

  private keep(): void {
    const { id } = this.work;
    this.work = this.context.boards.keep(this.work);
    if (this.work.id !== id)
      this.context.feedback.notify('This board was changed elsewhere too, so both are kept.');
    this.context.feedback.play('hint');
  }

  /** After the last it shows none. Seeing a board's solution is a hint on that board, wherever it is played. */
  private showNextWay(): void {
    const { context, view, study, nextWay } = this;
    const { rules } = this.frontend;
    const { setup } = study.game;
    view.reset();
    this.solution = undefined;
    if (nextWay >= study.wayCount) return;
    context.request(
      (function* (): Job<SolutionShow> {
        const trial = yield* context.starter.open(rules, setup);
        const way = yield* study.way(nextWay);
        trial.takeHint();
        return new SolutionShow(rules.start(setup), view, way, nextWay);
      })(),
      (solution) => {
        this.solution = solution;
        this.invalidate();
      },
    );
  }
}
