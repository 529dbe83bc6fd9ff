import type { Point } from '../../model/Point.ts';
import { CalendarPuzzle } from '../../model/puzzle/modes/CalendarPuzzle.ts';
import { CalendarRecord } from '../../model/puzzle/modes/CalendarRecord.ts';
import { Day } from '../../model/records/Day.ts';
import { ICON } from '../../view/icons.ts';
import type { Painter } from '../../view/Painter.ts';
import { CalendarView } from '../../view/puzzle/CalendarView.ts';
import { Button } from '../../view/widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../../view/widgets/KeyCaps.ts';
import { PictureButton } from '../../view/widgets/PictureButton.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { go } from '../navigation.ts';
import { Scene, type SceneContext } from '../Scene.ts';
import { MidnightWatch } from '../services/MidnightWatch.ts';

/** A game's calendar puzzles, a month at a time. Today's and any past day's can be opened. */
export class CalendarScene extends Scene {
  private view: CalendarView | undefined;
  /** The day that has the focus. */
  private chosen: Day;
  private readonly midnight = new MidnightWatch(() => this.context.now());

  constructor(
    context: SceneContext,
    private readonly frontend: PuzzleFrontend,
  ) {
    super(context, frontend.text, 'Calendar');
    this.chosen = Day.at(context.now());
  }

  override enter(pointer: Point | undefined): void {
    this.turnTo(this.chosen);
    super.enter(pointer);
  }

  override tick(): void {
    if (this.midnight.tick()) this.turnTo(Day.at(this.context.now()));
  }

  protected override get keyHints(): readonly KeyHint[] {
    return KeyCaps.MOVE_AND_CHOOSE;
  }

  protected drawContent(painter: Painter): void {
    this.view?.draw(painter, this.context.now());
  }

  private turnTo(chosen: Day): void {
    const { context, frontend } = this;
    const today = Day.at(context.now());
    const month = chosen.firstOfMonth;
    const next = month.plus(31).firstOfMonth;
    const view = (this.view = new CalendarView(
      month,
      new CalendarRecord(context.starter.progress(frontend.rules).results),
      frontend.text.accent,
    ));
    const tiles = view.days.map(
      (day) =>
        new PictureButton(view.tileOf(day), {
          isEnabled: () => day.index <= today.index,
          draw: (painter, tile) => view.drawDay(painter, tile, day, today),
          onPress: () => this.open(day),
        }),
    );
    const turners = [
      new Button(view.earlier, {
        face: ICON.left,
        shortcut: 'pageUp',
        onPress: () => this.turnTo(month.plus(-1)),
      }),
      new Button(view.later, {
        face: ICON.right,
        shortcut: 'pageDown',
        isEnabled: () => next.index <= today.index,
        onPress: () => this.turnTo(next),
      }),
    ];
    this.show([...turners, ...tiles], tiles[chosen.dayOfMonth - 1]);
  }

  private open(day: Day): void {
    const { context, frontend } = this;
    this.chosen = day;
    go(context, frontend, { deal: () => CalendarPuzzle.deal(frontend.rules, day) });
  }
}
