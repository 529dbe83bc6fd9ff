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
import type { Stroke } from '../../view/editor/PaintArea.ts';
import type { RoomSize } from '../../view/editor/RoomHandle.ts';
import type { Services } from '../services/Services.ts';
import type { OpenBoard } from './OpenBoard.ts';
import { SpareDraft } from './SpareDraft.ts';

/** All the ways in which the open board is changed: by a brush, a new size, Clear, Undo and Redo. */
export class Painting {
  readonly brushes: readonly Brush[];
  readonly room: RoomSize = {
    begin: () => (this.drag = undefined),
    get: () => (this.drag?.isOn(this.editor) ? this.drag : this.sketch).room,
    set: (room) => this.dragRoom(room),
  };
  brush: Brush;
  private readonly spare: SpareDraft;
  private editor: BoardEditor;
  private stroke: PaintStroke | undefined;
  private drag: RoomDrag | undefined;
  #refusal: PaintRefusal | undefined;

  constructor(
    private readonly services: Pick<Services, 'boards' | 'feedback'>,
    readonly blueprint: Blueprint,
    private readonly board: OpenBoard,
    private readonly onChange: () => void,
  ) {
    this.spare = new SpareDraft(services.boards);
    this.brushes = [...blueprint.brushes, Sketch.ERASER];
    this.brush = this.brushes[0] as Brush;
    this.editor = new BoardEditor(Sketch.from(blueprint, board.work.board));
  }

  get sketch(): Sketch {
    return this.editor.sketch;
  }

  /** Why the latest stroke painted nothing. */
  get refusal(): PaintRefusal | undefined {
    return this.#refusal;
  }

  /** Another board has been opened, which has nothing to undo. */
  restart(): void {
    this.editor = new BoardEditor(Sketch.from(this.blueprint, this.board.work.board));
    this.stroke = this.#refusal = undefined;
    this.onChange();
  }

  paint(cells: readonly number[], kind: Stroke): void {
    const { feedback } = this.services;
    const brush = kind === 'erase' ? Sketch.ERASER : this.brush;
    if (kind !== 'drag') this.stroke = new PaintStroke(this.editor, brush, cells[0] as number);
    const answers = cells.map((cell) => this.stroke?.paint(cell));
    const refusal = answers.find((answer) => typeof answer === 'string');
    if (answers.includes(true)) {
      this.changed();
      feedback.play('step');
    } else if (refusal && kind !== 'drag') feedback.play('refusal');
    this.#refusal = refusal ?? this.#refusal;
  }

  /** For a change to the whole board. */
  change(sketch: Sketch): void {
    if (sketch.rows.join() === this.sketch.rows.join()) return;
    this.spare.note(this.sketch, sketch);
    this.editor.change(sketch);
    this.changed();
  }

  /** -1 is undo, and 1 is redo. */
  canStep(step: -1 | 1): boolean {
    return this.editor.canStep(step);
  }

  step(step: -1 | 1): void {
    this.editor.step(step);
    this.changed();
  }

  private dragRoom(room: Point): void {
    if (!this.drag?.isOn(this.editor)) this.drag = new RoomDrag(this.editor);
    if (!this.drag.to(room)) return;
    this.spare.note(this.drag.origin, this.sketch);
    this.changed();
    this.services.feedback.play('step');
  }

  private changed(): void {
    const { sketch, spare, board } = this;
    this.#refusal = undefined;
    this.onChange();
    if (spare.cover(sketch, board.work))
      this.services.feedback.notify('The earlier board is still in My boards.');
    board.setBoard(sketch.rows);
    spare.release(sketch);
  }
}
