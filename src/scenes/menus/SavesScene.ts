import { clamp } from '../../model/numbers.ts';
import type { Save } from '../../storage/SaveFormat.ts';
import { ARCADE } from '../../view/arcadeInfo.ts';
import { SavesView } from '../../view/menus/SavesView.ts';
import type { Painter } from '../../view/Painter.ts';
import { COLOUR } from '../../view/theme.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { GameStarter } from '../GameStarter.ts';
import type { GameUi } from '../GameUi.ts';
import { Scene } from '../Scene.ts';
import type { SceneContext } from '../SceneContext.ts';

/** Every unfinished game, to continue or to discard. */
export class SavesScene extends Scene {
  private readonly view = new SavesView();
  private shown: Save[] = [];
  private page = 0;

  constructor(
    context: SceneContext,
    private readonly games: readonly GameUi[],
  ) {
    super(context, ARCADE, 'Saved games');
    this.turnTo(0);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return this.shown.length === 0 ? [] : KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    const rows = this.shown.map((save) => {
      const { text } = this.gameOf(save);
      return { ...save, info: text, description: text.describe(save.setup, save.position) };
    });
    this.view.draw(painter, rows, this.page, this.pages);
  }

  private get pages(): number {
    return Math.max(1, Math.ceil(this.context.storage.saves.count / this.view.rowsAPage));
  }

  private gameOf({ game }: Save): GameUi {
    return this.games.find(({ rules }) => rules.name === game) as GameUi;
  }

  /** `doomed` is the row whose save the player is being asked about discarding. */
  private turnTo(page: number, doomed = -1): void {
    const { rowsAPage, pager } = this.view;
    this.page = clamp(page, 0, this.pages - 1);
    this.shown = [];
    for (const save of this.context.storage.saves.list(undefined, this.page * rowsAPage))
      if (this.shown.push(save) === rowsAPage) break;
    const rows = this.shown.map((save, index) => this.buttonsFor(save, index, index === doomed));
    const turners = (this.pages > 1 ? [-1, 1] : []).map(
      (step) =>
        new Button(pager.column(step + 1, 3), {
          face: step < 0 ? 'Newer' : 'Older',
          isEnabled: () => this.page + step >= 0 && this.page + step < this.pages,
          onPress: () => this.turnTo(this.page + step),
        }),
    );
    this.show([...rows.flat(), ...turners], rows[doomed]?.[1] ?? rows[0]?.[0]);
  }

  /** Keep takes the place of Discard, so that a double click destroys nothing. */
  private buttonsFor(save: Save, index: number, isDoomed: boolean): Button[] {
    const faces: ButtonOptions[] = isDoomed
      ? [
          { face: 'Yes, discard', accent: COLOUR.bad, onPress: () => this.discard(save) },
          { face: 'Keep', onPress: () => this.turnTo(this.page) },
        ]
      : [
          {
            face: 'Continue',
            accent: this.gameOf(save).text.accent,
            onPress: () => this.resume(save),
          },
          { face: 'Discard', onPress: () => this.turnTo(this.page, index) },
        ];
    const place = this.view.buttons(index);
    return faces.map(
      (face, column) =>
        new Button(place.column(column, 2, 12), { ...face, isPrimary: column === 0 }),
    );
  }

  private discard(save: Save): void {
    this.context.storage.saves.discard(save);
    this.turnTo(this.page);
  }

  private resume(save: Save): void {
    const { context } = this;
    context.run(new GameStarter(context, this.gameOf(save)).resume(save), (screen) =>
      screen ? context.replace(screen) : this.turnTo(this.page),
    );
  }
}
