import type { Job } from '../../model/Job.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Save } from '../../storage/Saves.ts';
import { ARCADE } from '../../view/arcadeIdentity.ts';
import type { Painter } from '../../view/Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../view/theme.ts';
import { Button, type ButtonOptions } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { drawEmptyCard } from '../../view/widgets/parts.ts';
import { openSave, type Cabinet } from '../Cabinet.ts';
import type { SceneContext } from '../SceneContext.ts';
import { Scene } from '../Scene.ts';

const PER_PAGE = 7;
const PAGER = REGION.page.part(248, REGION.page.height - CONTROL_HEIGHT, 480, CONTROL_HEIGHT);

/** Every unfinished game, to continue or to discard. */
export class SavesScene extends Scene {
  private saves: readonly Save[] = [];
  private page = 0;

  constructor(
    context: SceneContext,
    private readonly cabinets: readonly Cabinet[],
  ) {
    super(context, ARCADE, 'Saved games');
    this.turnTo(0);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return this.saves.length === 0
      ? []
      : [
          [KeyCaps.ARROWS, 'Move'],
          [['confirm'], 'Choose'],
        ];
  }

  protected drawContent(painter: Painter): void {
    if (this.saves.length === 0)
      drawEmptyCard(
        painter,
        REGION.page,
        'No unfinished games',
        'Leave a game at any point and it will wait here.',
      );
    this.shown.forEach(({ playthrough, savedAt }, index) => {
      const row = this.rowAt(index);
      const cabinet = this.cabinetOf(playthrough.game);
      const saved = new Date(savedAt).toLocaleString('en-GB', {
        dateStyle: 'medium',
        timeStyle: 'short',
      });
      painter.card(row);
      painter.text(cabinet.identity.title, row.at(SPACE.l, 24), {
        font: FONT.title,
        colour: cabinet.identity.accent,
      });
      painter.text(cabinet.describe(playthrough.setup, playthrough.position), row.at(SPACE.l, 51), {
        font: FONT.small,
      });
      painter.text(saved, row.at(640, row.height / 2), {
        font: FONT.small,
        colour: COLOUR.muted,
        align: 'right',
      });
    });
    if (this.pages > 1)
      painter.text(`${this.page + 1} of ${this.pages}`, PAGER.centre, {
        colour: COLOUR.muted,
        align: 'center',
      });
  }

  private get pages(): number {
    return Math.ceil(this.saves.length / PER_PAGE);
  }

  private get shown(): readonly Save[] {
    return this.saves.slice(this.page * PER_PAGE, (this.page + 1) * PER_PAGE);
  }

  private rowAt(index: number): Rect {
    return REGION.page.part(0, index * 82, REGION.page.width, 72);
  }

  private cabinetOf(game: string): Cabinet {
    return this.cabinets.find(({ rules }) => rules.name === game) as Cabinet;
  }

  /** `doomed` is a save that the player is being asked about discarding. */
  private turnTo(page: number, doomed?: Save): void {
    this.saves = this.context.storage.saves.list();
    this.page = Math.max(0, Math.min(page, this.pages - 1));
    const rows = this.shown.map((save, index) =>
      this.buttonsFor(save, index, save.slot === doomed?.slot),
    );
    const buttons = rows.flat();
    const pager = [-1, 1].map(
      (step) =>
        new Button(PAGER.column(step + 1, 3), {
          face: step < 0 ? 'Newer' : 'Older',
          isEnabled: () => this.page + step >= 0 && this.page + step < this.pages,
          onPress: () => this.turnTo(this.page + step),
        }),
    );
    this.show(
      this.pages > 1 ? [...buttons, ...pager] : buttons,
      rows[this.shown.findIndex(({ slot }) => slot === doomed?.slot)]?.[1] ?? buttons[0],
    );
  }

  /** Keep takes the place of Discard, so that a double click destroys nothing. */
  private buttonsFor(save: Save, index: number, isDoomed: boolean): Button[] {
    const place = this.rowAt(index).part(664, 14, 298, CONTROL_HEIGHT);
    const { accent } = this.cabinetOf(save.playthrough.game).identity;
    const [first, second]: [ButtonOptions, ButtonOptions] = isDoomed
      ? [
          { face: 'Yes, discard', accent: COLOUR.bad, onPress: () => this.discard(save) },
          { face: 'Keep', onPress: () => this.turnTo(this.page) },
        ]
      : [
          { face: 'Continue', accent, onPress: () => this.context.work(this.resume(save)) },
          { face: 'Discard', onPress: () => this.turnTo(this.page, save) },
        ];
    return [
      new Button(place.column(0, 2, 12), { ...first, isPrimary: true }),
      new Button(place.column(1, 2, 12), second),
    ];
  }

  private discard({ slot }: Save): void {
    this.context.storage.saves.remove(slot);
    this.turnTo(this.page);
  }

  private *resume(save: Save): Job<void> {
    const screen = yield* openSave(this.context, this.cabinetOf(save.playthrough.game), save);
    if (screen) this.context.replace(screen);
    else this.turnTo(this.page);
  }
}
