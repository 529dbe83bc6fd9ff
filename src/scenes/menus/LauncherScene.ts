import type { Job } from '../../model/Job.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Save } from '../../storage/Saves.ts';
import { ARCADE } from '../../view/arcadeIdentity.ts';
import { LOGO } from '../../view/icons.ts';
import type { Painter } from '../../view/Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { drawLabel } from '../../view/widgets/parts.ts';
import { openSave, type Cabinet } from '../Cabinet.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { Scene } from '../Scene.ts';
import { RecordsScene } from './RecordsScene.ts';
import { SavesScene } from './SavesScene.ts';
import { SettingsScene } from './SettingsScene.ts';

const CARDS = REGION.page.part(0, 112, REGION.page.width, 456);
const LINKS = REGION.page.part(
  0,
  REGION.page.height - CONTROL_HEIGHT,
  REGION.page.width,
  CONTROL_HEIGHT,
);

/** The home screen: a card for each game, and the way to records, saved games and settings. */
export class LauncherScene extends Scene {
  private bests: readonly string[] = [];
  /** Where the focus goes on coming back: the first button of a card, or a link after those. */
  private lastUsed = 0;

  constructor(
    context: SceneContext,
    private readonly cabinets: readonly Cabinet[],
  ) {
    super(context, ARCADE, '', true);
  }

  override enter(pointer: Point | undefined): void {
    super.enter(pointer);
    this.arrange();
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [
      [KeyCaps.ARROWS, 'Move'],
      [['confirm'], 'Choose'],
      [['fullscreen'], 'Full screen'],
    ];
  }

  protected override drawTitle(painter: Painter): void {
    const at = REGION.page.at(REGION.page.width / 2, 22);
    const width = painter.text('ARCADE', at.shifted(40, 0), { font: FONT.banner, align: 'center' });
    LOGO.draw(painter, at.shifted(-width / 2 - 8, 0), 64);
    painter.text(ARCADE.blurb, at.shifted(0, 54), { colour: COLOUR.muted, align: 'center' });
  }

  protected drawContent(painter: Painter): void {
    this.cabinets.forEach((cabinet, index) => {
      const { title, accent, blurb } = cabinet.identity;
      const card = this.cardAt(index);
      const width = card.width - 2 * SPACE.m;
      const preview = card.part(SPACE.m, SPACE.m, width, 208);
      painter.card(card);
      painter.sprite(`card ${title}`, '', preview, (sprite) =>
        cabinet.drawPreview(sprite, preview),
      );
      painter.text(title, card.at(SPACE.m, 254), { font: FONT.heading, colour: accent });
      painter.paragraph(blurb, card.at(SPACE.m, 288), width);
      painter.fill(card.part(SPACE.m, 340, width, 1), COLOUR.line);
      drawLabel(painter, 'Best', card.at(SPACE.m, 367));
      painter.text(this.bests[index] ?? '', card.at(SPACE.m + width, 367), {
        font: FONT.small,
        align: 'right',
        maxWidth: width - 44,
      });
    });
  }

  private cardAt(index: number): Rect {
    return CARDS.column(index, this.cabinets.length, SPACE.m);
  }

  private arrange(): void {
    const { context, cabinets } = this;
    this.bests = cabinets.map((cabinet) => {
      const { best, categories } = context.storage.records.book(cabinet.rules.name);
      if (!best) return categories.length > 0 ? 'No unassisted win yet' : 'No win yet';
      return `${cabinet.describeMerit(best.merit)} (${cabinet.describeCategory(best.category).toLowerCase()})`;
    });
    const pages: [string, () => Screen][] = [
      ['Records', () => new RecordsScene(context, cabinets)],
      ['Saved games', () => new SavesScene(context, cabinets)],
      ['Settings', () => new SettingsScene(context)],
    ];
    const groups = [
      ...cabinets.map((cabinet, index) => this.buttonsFor(cabinet, index)),
      ...pages.map(([face, open], index) => [
        new Button(LINKS.column(index, pages.length, SPACE.m), {
          face,
          onPress: () => this.visit(cabinets.length + index, open()),
        }),
      ]),
    ];
    this.show(groups.flat(), groups[this.lastUsed]?.[0]);
  }

  private buttonsFor(cabinet: Cabinet, index: number): Button[] {
    const card = this.cardAt(index);
    const row = card.part(
      SPACE.m,
      card.height - SPACE.m - CONTROL_HEIGHT,
      card.width - 2 * SPACE.m,
      CONTROL_HEIGHT,
    );
    const [save] = this.context.storage.saves.list(cabinet.rules.name);
    const { accent } = cabinet.identity;
    const play = new Button(save ? row.column(1, 2, 12) : row, {
      face: save ? 'New game' : 'Play',
      accent,
      isPrimary: !save,
      onPress: () => this.visit(index, cabinet.openOptions(this.context)),
    });
    if (!save) return [play];
    const onPress = (): void => this.context.work(this.resume(index, cabinet, save));
    return [
      new Button(row.column(0, 2, 12), { face: 'Continue', accent, isPrimary: true, onPress }),
      play,
    ];
  }

  private *resume(index: number, cabinet: Cabinet, save: Save): Job<void> {
    const screen = yield* openSave(this.context, cabinet, save);
    if (screen) this.visit(index, screen);
    else this.arrange();
  }

  private visit(from: number, screen: Screen): void {
    this.lastUsed = from;
    this.context.push(screen);
  }
}
