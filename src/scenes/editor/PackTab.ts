import { range } from '../../model/numbers.ts';
import type { Level } from '../../model/puzzle/campaign/Level.ts';
import { packText } from '../../model/puzzle/packs/Pack.ts';
import type { Rect } from '../../model/Rect.ts';
import { MAX_IDEA, MAX_TITLE } from '../../model/text.ts';
import type { MyBoard } from '../../storage/boards/MyBoards.ts';
import { MyPacks } from '../../storage/boards/MyPacks.ts';
import { packControls } from '../../view/editor/packControls.ts';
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
import { OpenBoard } from './OpenBoard.ts';
import { PackEditor } from './PackEditor.ts';

/** What the Pack tab needs of the editor around it. */
export interface PackTabHost {
  isHidden(): boolean;
  /** Puts another board on the screen. */
  open(work: MyBoard): void;
  /** Starts an empty board. */
  begin(title: string): void;
}

/** The editor's Pack tab: what each of its controls does, and what is said of it. */
export class PackTab {
  private readonly view: PackView;
  private readonly editor: PackEditor;
  /** How many levels lie before the page that is shown. */
  private first = 0;
  /** The keys of the levels that had drafts when the open board was opened. */
  private drafted: ReadonlySet<string | undefined> = new Set();

  constructor(
    private readonly context: SceneContext,
    accent: string,
    private readonly board: OpenBoard,
    private readonly host: PackTabHost,
  ) {
    this.view = new PackView(accent);
    this.editor = new PackEditor(context.storage.packs, board);
    this.follow();
  }

  /** Whether the author is working on a pack that can take the open board. */
  get isInUse(): boolean {
    return this.editor.stored?.isFolder === false;
  }

  /** For the line under the board. */
  get status(): string {
    const { editor, board } = this;
    if (!editor.isWritable) return FOLDER_PACK;
    if (!editor.level) return 'This board is not in the pack yet.';
    const unsaved = board.isAsInPack ? '' : ', with changes that are not saved in the pack yet';
    return `Level ${editor.level.place} of ${editor.levels.length}${unsaved}.`;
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
        this.follow();
      },
    };
  }

  createWidgets(): Widget[] {
    const { view, editor, board, host } = this;
    const { ROWS } = PackView;
    const isHidden = (): boolean => host.isHidden();
    const isEnabled = (): boolean => editor.isWritable;
    const ofPack = (name: 'title' | 'author') => ({
      maxLength: MAX_TITLE,
      isEnabled,
      value: {
        get: () => editor.pack[name],
        set: (text: string) => editor.describe({ [name]: text }),
      },
    });
    const rows = range(ROWS).map((index) => {
      const level = (): Level | undefined => editor.levels[this.first + index];
      return new PictureButton(view.row(index), {
        isBare: true,
        isHidden: () => isHidden() || !level(),
        draw: (painter, row) => this.drawLevel(painter, row, level() as Level),
        onPress: () => this.open(level()),
      });
    });
    const steppers = ([-1, 1] as const).map(
      (step) =>
        new Button(view.row(0), {
          face: '',
          shortcut: step < 0 ? 'pageUp' : 'pageDown',
          isHidden: () => true,
          onPress: () => this.open(this.neighbour(step)),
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
          this.follow();
        },
      }),
      turnPage: (step) => ({
        isEnabled: () => this.first + step * ROWS in editor.levels,
        onPress: () => (this.first += step * ROWS),
      }),
      move: (step) => ({
        isEnabled: () => isEnabled() && !!editor.level && !!this.neighbour(step),
        onPress: () => {
          editor.move(step);
          this.follow();
        },
      }),
      takeOut: { isEnabled: () => isEnabled() && !!editor.level, onPress: () => this.takeOut() },
      add: {
        isEnabled,
        onPress: () => this.leaveFor(() => host.begin(`Level ${editor.levels.length + 1}`)),
      },
      put: this.put,
      export: { isEnabled: () => !!editor.stored, onPress: () => this.export() },
    });
    return [...controls, ...steppers];
  }

  draw(painter: Painter): void {
    const { all, stored, levels } = this.editor;
    const number = all.findIndex((pack) => pack === stored) + 1;
    this.view.draw(painter, [number, all.length], this.first, levels.length);
  }

  private drawLevel(painter: Painter, row: Rect, level: Level): void {
    const isOpen = MyPacks.keyOf(level) === this.board.work.level;
    this.view.drawLevel(painter, row, level, { isOpen, hasDraft: this.hasDraft(level) });
  }

  private hasDraft(level: Level): boolean {
    const key = MyPacks.keyOf(level);
    return key === this.board.work.level ? !this.board.isAsInPack : this.drafted.has(key);
  }

  /** A board that is not in the pack counts as coming after its last level. */
  private neighbour(step: -1 | 1): Level | undefined {
    const { level, levels } = this.editor;
    return levels[(level ? level.place - 1 : levels.length) + step];
  }

  /** Turns to the open level's page, or else to the last. */
  private follow(): void {
    const { level, levels } = this.editor;
    const index = Math.max(0, (level?.place ?? levels.length) - 1);
    this.first = index - (index % PackView.ROWS);
    this.drafted = new Set(this.context.boards.drafts().map((draft) => draft.level));
  }

  private open(level: Level | undefined): void {
    const { work } = this.board;
    if (!level || MyPacks.keyOf(level) === work.level) return;
    this.leaveFor(() => this.host.open(OpenBoard.of(this.context.boards, work.rules, level)));
  }

  private leaveFor(openAnother: () => void): void {
    const { work, level } = this.board;
    const where = level
      ? 'has changes that are not saved in the pack yet'
      : 'is still in My boards';
    if (work.draftStamp) this.context.feedback.notify(`"${work.title}" ${where}.`);
    openAnother();
    this.follow();
  }

  private takeOut(): void {
    const hasGone = this.editor.takeOut();
    const ofPack = hasGone ? ' The pack had no other level, and is back when you add one.' : '';
    this.context.feedback.notify(`The board is now a draft in My boards.${ofPack}`);
    this.follow();
  }

  private export(): void {
    const { editor, context } = this;
    const path = editor.export();
    const unsaved = editor.levels.filter((level) => this.hasDraft(level)).map(({ place }) => place);
    if (path) context.clipboard.set(packText(editor.pack), exportedText(path, unsaved));
    else context.feedback.notify(packRefusalText({ reason: 'gone' }));
    this.follow();
  }
}
