import { range } from '../../model/numbers.ts';
import { packText } from '../../model/puzzle/packs/Pack.ts';
import { MAX_IDEA, MAX_TITLE } from '../../model/text.ts';
import type { MyBoard } from '../../storage/boards/MyBoards.ts';
import { type FieldUse, packControls } from '../../view/editor/packControls.ts';
import { PackView } from '../../view/editor/PackView.ts';
import type { Painter } from '../../view/Painter.ts';
import {
  exportedText,
  FOLDER_PACK,
  packRefusalText,
} from '../../view/text/puzzle/packEditorWords.ts';
import { Button, type ButtonUse } from '../../view/widgets/Button.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import type { SceneContext } from '../Scene.ts';
import type { OpenBoard } from './OpenBoard.ts';
import { PackEditor } from './PackEditor.ts';
import { type ListedBoard, PackList } from './PackList.ts';

/** What the Pack tab needs of the editor around it. */
export interface PackTabHost {
  isHidden(): boolean;
  /** Puts another board on the screen. */
  open(work: MyBoard): void;
  /** Starts an empty board, which is meant for the pack with this region. */
  begin(title: string, region: string | undefined): void;
}

/** The editor's Pack tab: what each of its controls does, and what is said of it. */
export class PackTab {
  private readonly view: PackView;
  private readonly editor: PackEditor;
  private readonly list: PackList;

  constructor(
    private readonly context: SceneContext,
    accent: string,
    private readonly board: OpenBoard,
    private readonly host: PackTabHost,
  ) {
    this.view = new PackView(accent);
    this.editor = new PackEditor(context.storage.packs, board);
    this.list = new PackList(context.boards, this.editor, board);
  }

  /** Whether the author is working on a pack that can take the open board. */
  get isInUse(): boolean {
    return this.editor.stored?.isFolder === false;
  }

  /** The button that puts the open board in the pack. */
  get put(): ButtonUse {
    const { editor, board } = this;
    return {
      face: () =>
        !editor.level ? 'Add to pack' : board.isAsInPack ? 'Saved in pack' : 'Save in pack',
      onPress: () => {
        const { feedback } = this.context;
        const refusal = editor.put();
        feedback.play(refusal ? 'refusal' : 'hint');
        feedback.notify(
          refusal
            ? packRefusalText(refusal)
            : `It is level ${editor.level?.place} of "${editor.pack.title}".`,
        );
        this.list.follow();
      },
    };
  }

  /** For the line under the board, with what the solver says of it. */
  statusWith(findings: string): string {
    const { editor, board } = this;
    if (!editor.isWritable) return FOLDER_PACK;
    if (!editor.level) return `Not in the pack yet. ${findings}`;
    const unsaved = board.isAsInPack ? '' : ', not saved';
    return `Level ${editor.level.place} of ${editor.levels.length}${unsaved}. ${findings}`;
  }

  createWidgets(): Widget[] {
    const { view, editor, list, board, host } = this;
    const isHidden = (): boolean => host.isHidden();
    const isEnabled = (): boolean => editor.isWritable;
    const ofPack = (name: 'title' | 'author'): FieldUse => ({
      maxLength: MAX_TITLE,
      isEnabled,
      value: {
        get: () => editor.pack[name],
        set: (text: string) => editor.describe({ [name]: text }),
      },
    });
    const rows = range(PackView.ROWS).map(
      (index) =>
        new PictureButton(view.row(index), {
          isBare: true,
          isHidden: () => isHidden() || !list.page[index],
          draw: (painter, row) => view.drawRow(painter, row, list.page[index] as ListedBoard),
          onPress: () => this.open(list.page[index]),
        }),
    );
    const steppers = ([-1, 1] as const).map(
      (step) =>
        new Button(view.row(0), {
          face: '',
          shortcut: step < 0 ? 'pageUp' : 'pageDown',
          isHidden: () => true,
          // The wheel does this too, and must not take away a board that is being painted.
          isEnabled: () => !isHidden() || board.isAsInPack,
          onPress: () => this.open(list.neighbour(step)),
        }),
    );
    const controls = packControls(view, this.context.clipboard, isHidden, rows, {
      idea: {
        maxLength: MAX_IDEA,
        tip: () =>
          board.idea || 'What the board is about, in a sentence. In a pack it is the first hint.',
        value: { get: () => board.idea, set: (idea) => board.setIdea(idea) },
      },
      title: ofPack('title'),
      author: ofPack('author'),
      turnPack: (step) => ({
        isEnabled: () => editor.all.length > 0,
        onPress: () => {
          editor.turn(step);
          this.list.follow();
        },
      }),
      turnPage: (step) => ({
        isEnabled: () => list.canTurn(step),
        onPress: () => list.turn(step),
      }),
      move: (step) => ({
        isEnabled: () => isEnabled() && !!editor.level && !!list.neighbour(step)?.place,
        onPress: () => {
          editor.move(step);
          this.list.follow();
        },
      }),
      takeOut: { isEnabled: () => isEnabled() && !!editor.level, onPress: () => this.takeOut() },
      add: {
        isEnabled,
        onPress: () =>
          this.leaveFor(() => host.begin(`Board ${list.rows.length + 1}`, editor.stored?.region)),
      },
      put: this.put,
      export: { isEnabled: () => !!editor.stored, onPress: () => this.export() },
    });
    return [...controls, ...steppers];
  }

  draw(painter: Painter): void {
    const { all, stored } = this.editor;
    const number = all.findIndex((pack) => pack === stored) + 1;
    this.view.draw(painter, [number, all.length], this.list.first, this.list.rows.length);
  }

  private open(row: ListedBoard | undefined): void {
    if (row && !row.isOpen) this.leaveFor(() => this.host.open(row.work()));
  }

  private leaveFor(openAnother: () => void): void {
    const { work, pack } = this.board;
    const where = pack ? 'has changes that are not saved in the pack yet' : 'is still in My boards';
    if (work.draftStamp) this.context.feedback.notify(`"${work.title}" ${where}.`);
    openAnother();
    this.list.follow();
  }

  private takeOut(): void {
    const hasGone = this.editor.takeOut();
    const ofPack = hasGone ? ' The pack had no other level, and is back when you add one.' : '';
    this.context.feedback.notify(`The board is now a draft in My boards.${ofPack}`);
    this.list.follow();
  }

  private export(): void {
    const { editor, context } = this;
    const path = editor.export();
    const unsaved = this.list.rows.flatMap(({ place, hasDraft }) =>
      hasDraft && place ? [place] : [],
    );
    if (path) context.clipboard.set(packText(editor.pack), exportedText(path, unsaved));
    else context.feedback.notify(packRefusalText({ reason: 'gone' }));
    this.list.follow();
  }
}
