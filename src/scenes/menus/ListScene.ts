import { clamp } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import { ListView, type ListRow } from '../../view/menus/ListView.ts';
import type { Painter } from '../../view/Painter.ts';
import { COLOUR, SPACE } from '../../view/theme.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { Scene } from '../Scene.ts';
import type { EmptyPage } from './EmptyPage.ts';

export interface ListItem extends ListRow {
  /** The first is the row's main one. */
  readonly buttons: readonly ButtonOptions[];
  /** Adds a Discard button, which asks before it calls this. */
  readonly discard?: () => void;
}

/** A list in pages, the latest first. */
export abstract class ListScene extends Scene {
  private view = new ListView();
  private empty: EmptyPage | undefined;
  private page = 0;
  /** The row and the column of the button that was pressed last. */
  private pressed = [0, 0];

  override enter(pointer: Point | undefined): void {
    this.refresh();
    super.enter(pointer);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  /** Buttons for the foot of the page. */
  protected get actions(): ButtonOptions[] {
    return [];
  }

  protected abstract get count(): number;

  protected drawContent(painter: Painter): void {
    if (this.empty) this.empty.draw(painter);
    else this.view.draw(painter, this.page);
  }

  /** `doomed` is the row that the player is being asked about discarding. */
  protected refresh(doomed = -1): void {
    const { actions } = this;
    this.page = clamp(this.page, 0, this.pages - 1);
    const items: ListItem[] = [];
    for (const item of this.itemsFrom(this.page * ListView.ROWS_A_PAGE))
      if (items.push(item) === ListView.ROWS_A_PAGE) break;
    const view = (this.view = new ListView(items, this.pages));
    this.empty = items.length === 0 ? this.createEmptyPage() : undefined;
    const rows = items.map((item, row) => this.buttonsFor(item, row, row === doomed));
    const foot = [
      ...actions.map(
        (action, index) => new Button(view.actions.column(index, actions.length, SPACE.s), action),
      ),
      ...(this.pages > 1 ? [this.turner(-1), this.turner(1)] : []),
    ];
    const [row = 0, column = 0] = this.pressed;
    const buttons = [...(this.empty?.buttons ?? []), ...rows.flat(), ...foot];
    const wanted = doomed < 0 ? rows[row]?.[column] : rows[doomed]?.at(-1);
    this.show(buttons, wanted?.isEnabled ? wanted : buttons.find(({ isEnabled }) => isEnabled));
  }

  protected abstract createEmptyPage(): EmptyPage;

  protected abstract itemsFrom(skip: number): Iterable<ListItem>;

  private get pages(): number {
    return Math.max(1, Math.ceil(this.count / ListView.ROWS_A_PAGE));
  }

  private turner(step: -1 | 1): Button {
    const onPress = (): void => {
      this.page += step;
      this.pressed = [0, 0];
      this.refresh();
    };
    const isEnabled = (): boolean => this.page + step >= 0 && this.page + step < this.pages;
    return new Button(this.view.pager.column(step + 1, 3), {
      face: step < 0 ? 'Newer' : 'Older',
      shortcut: step < 0 ? 'pageUp' : 'pageDown',
      isEnabled,
      onPress,
    });
  }

  /** Keep takes the place of Discard, so that a double click destroys nothing. */
  private buttonsFor(
    { buttons, discard, info }: ListItem,
    row: number,
    isDoomed: boolean,
  ): Button[] {
    const answer = (action?: () => void) => (): void => {
      action?.();
      this.pressed = [0, 0];
      this.refresh();
    };
    const all: ButtonOptions[] = isDoomed
      ? [
          { face: 'Yes, discard', accent: COLOUR.bad, onPress: answer(discard) },
          { face: 'Keep', onPress: answer() },
        ]
      : [...buttons, ...(discard ? [{ face: 'Discard', onPress: () => this.refresh(row) }] : [])];
    return all.map((options, column) => {
      const onPress = (): void => {
        this.pressed = [row, column];
        options.onPress();
      };
      return new Button(this.view.button(row, column, all.length), {
        accent: info.accent,
        isPrimary: column === 0,
        ...options,
        onPress,
      });
    });
  }
}
