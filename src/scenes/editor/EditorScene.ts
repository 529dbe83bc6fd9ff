import type { Input } from '../../input/Input.ts';
import { ready } from '../../model/Job.ts';
import type { Blueprint } from '../../model/puzzle/editor/Sketch.ts';
import type { PuzzleGame, PuzzleSetup } from '../../model/puzzle/PuzzleGame.ts';
import { BoardCode } from '../../model/puzzle/sharing/BoardCode.ts';
import { MAX_TITLE, shortened } from '../../model/text.ts';
import type { MyBoard } from '../../storage/boards/MyBoards.ts';
import { editorButtons } from '../../view/editor/editorButtons.ts';
import { EditorView } from '../../view/editor/EditorView.ts';
import { PaintArea } from '../../view/editor/PaintArea.ts';
import { RoomHandle } from '../../view/editor/RoomHandle.ts';
import { Tabs } from '../../view/editor/Tabs.ts';
import type { Painter } from '../../view/Painter.ts';
import { writeChallenge } from '../../view/text/puzzle/challenges.ts';
import type { Button, ButtonUse } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { TextField } from '../../view/widgets/TextField.ts';
import type { Widget } from '../../view/widgets/Widget.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { go } from '../navigation.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { brushControls } from './brushControls.ts';
import { OpenBoard } from './OpenBoard.ts';
import { PackTab } from './PackTab.ts';
import { Painting } from './Painting.ts';
import { SketchPreview } from './SketchPreview.ts';

/** Paints a board of any board game, says after each change what it is like, and makes packs of such boards. */
export class EditorScene extends Scene {
  private readonly panel: EditorView;
  private readonly preview: SketchPreview;
  private readonly area: PaintArea;
  private readonly corner: RoomHandle | undefined;
  private readonly board: OpenBoard;
  private readonly painting: Painting;
  private readonly pack: PackTab;
  private readonly widgets: readonly Widget[];
  private tab: 'board' | 'pack';

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
    work: MyBoard,
  ) {
    super(context, frontend.text, 'Editor');
    const blueprint = frontend.rules.blueprint as Blueprint;
    this.panel = new EditorView(frontend.text);
    this.board = new OpenBoard(context.storage, work);
    const painting = (this.painting = new Painting(context, blueprint, this.board, () =>
      this.changed(),
    ));
    const scene = {
      jobs: this.jobs,
      sketch: () => painting.sketch,
      redraw: () => this.invalidate(),
    };
    const { view } = (this.preview = new SketchPreview(
      context,
      frontend,
      scene,
      this.panel.verdict,
    ));
    const game = (): PuzzleGame => this.preview.game;
    this.corner = blueprint.filler ? new RoomHandle(view, game, painting.room) : undefined;
    this.area = new PaintArea(
      view,
      game,
      (cells, stroke) => painting.paint(cells, stroke),
      this.corner,
    );
    this.pack = new PackTab(context, frontend.text.accent, this.board, {
      isHidden: () => this.tab !== 'pack',
      open: (other) => this.open(other),
      begin: (title, level) => {
        const blank = painting.sketch.cleared.rows;
        this.open({ ...context.boards.create(frontend.rules, blank, title), level });
        this.tab = 'board';
        this.show(this.widgets, this.area);
      },
    });
    this.tab = this.board.level ? 'pack' : 'board';
    this.widgets = this.createWidgets();
    this.show(this.widgets, this.area);
  }

  /** The board that is being made, as it now stands. */
  get draft(): MyBoard {
    return this.board.work;
  }

  override get isMoving(): boolean {
    return this.preview.isMoving;
  }

  override handle(input: Input): void {
    const isOnBoard = this.form.focused === this.area;
    const brush =
      input.type === 'text' &&
      isOnBoard &&
      this.painting.brushes[EditorView.BRUSH_KEYS.indexOf(input.text)];
    if (brush) {
      this.painting.brush = brush;
      this.tab = 'board';
      this.invalidate();
    } else if (input.type !== 'action' || !input.isDigit) super.handle(input);
    // Keys must not go on into a control of the other tab.
    if (this.form.focused?.isHidden) this.show(this.widgets, this.area);
  }

  override tick(): void {
    this.preview.tick();
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.preview.drawMoving(painter, blend);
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
    const { length: brushes } = this.painting.brushes;
    const toCorner: KeyHint[] =
      this.corner && this.form.focused === this.area ? [[['previous'], 'Room size']] : [];
    return [
      [KeyCaps.ARROWS, 'Move'],
      [['confirm'], 'Paint'],
      [['erase'], 'Erase'],
      [[{ cap: brushes > 9 ? '0-9' : `1-${brushes}` }], 'Pick a brush'],
      ...toCorner,
      [['next'], 'Next control'],
    ];
  }

  protected drawContent(painter: Painter): void {
    this.preview.drawBoard(painter);
    const { refusal, brush } = this.painting;
    if (this.tab === 'pack') this.pack.draw(painter);
    else this.preview.drawFindings(painter);
    const status = this.tab === 'pack' ? this.pack.statusWith(this.preview.summary) : undefined;
    this.panel.drawStatus(painter, refusal, brush, this.form.tip ?? status);
  }

  private createWidgets(): Widget[] {
    const { panel, board } = this;
    return [
      ...(this.corner ? [this.corner] : []),
      this.area,
      new TextField(panel.name, {
        maxLength: MAX_TITLE,
        placeholder: 'Name',
        value: { get: () => board.work.title, set: (title) => board.setTitle(title) },
        clipboard: this.context.clipboard,
      }),
      ...brushControls(panel, this.painting, () => this.tab !== 'board'),
      ...this.pack.createWidgets(),
      ...this.createButtons(),
      new Tabs<typeof this.tab>(panel.tabs, {
        shortcut: 'pause',
        values: ['board', 'pack'],
        value: { get: () => this.tab, set: (tab) => (this.tab = tab) },
      }),
    ];
  }

  private createButtons(): Button[] {
    const { context, frontend, panel, painting, board, pack } = this;
    const isEnabled = (): boolean => !painting.sketch.flaw;
    const stepper = (step: -1 | 1): ButtonUse => ({
      isEnabled: () => painting.canStep(step),
      onPress: () => painting.step(step),
    });
    const tryOut = (): void => {
      const { setup } = this.preview.game;
      const below = context.scenes.below?.playthrough?.setup as PuzzleSetup | undefined;
      // A game that is open under the editor must not be opened twice.
      if (below?.board.join() === setup.board.join() && frontend.rules.isSameGame(below, setup))
        context.scenes.back();
      else go(context, frontend, { deal: () => ready(setup) });
    };
    return editorButtons(panel, {
      keep: {
        face: () => (board.work.isDraft ? 'Keep in My boards' : 'Kept in My boards'),
        isHidden: () => this.tab !== 'board' || pack.isInUse,
        isEnabled,
        onPress: () => this.keep(),
      },
      put: { ...pack.put, isHidden: () => this.tab !== 'board' || !pack.isInUse },
      tryOut: { isEnabled, onPress: tryOut },
      undo: stepper(-1),
      redo: stepper(1),
      solution: this.preview.solutionButton,
      clear: { onPress: () => painting.change(painting.sketch.cleared) },
      copy: {
        isEnabled,
        onPress: () => {
          const code = new BoardCode(frontend.rules).write(this.preview.game.setup);
          const sent = context.window.linkOr(code);
          const message = writeChallenge(
            frontend.text.title,
            `"${shortened(board.work.title, MAX_TITLE)}"`,
            '',
            sent,
          );
          context.clipboard.set(board.work.title ? message : sent, `Copied ${code}`);
        },
      },
    });
  }

  private open(work: MyBoard): void {
    this.board.work = work;
    this.painting.restart();
  }

  private changed(): void {
    this.stopWaiting();
    this.preview.restart();
  }

  private keep(): void {
    if (this.board.keep())
      this.context.feedback.notify('This board was changed elsewhere too, so both are kept.');
    this.context.feedback.play('hint');
  }
}
