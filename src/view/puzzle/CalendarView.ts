import { range } from '../../model/numbers.ts';
import { CalendarPuzzle } from '../../model/puzzle/modes/CalendarPuzzle.ts';
import type { CalendarRecord, DayMark } from '../../model/puzzle/modes/CalendarRecord.ts';
import type { Day } from '../../model/records/Day.ts';
import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { monthAndYear, weekdayName } from '../text/days.ts';
import { counted } from '../text/english.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';
import { SidePanel } from './SidePanel.ts';

/** A month of calendar puzzles, with how each went, beside the streak. */
export class CalendarView {
  private static readonly MARKS = {
    kept: [ICON.flame, 'On the day', 'Keeps the streak', ACCENT.gold],
    solved: [ICON.tick, 'Solved', 'Later, or with a hint', COLOUR.text],
    tried: [ICON.cross, 'Tried', 'Not solved yet', COLOUR.bad],
  } as const satisfies Record<DayMark, unknown>;

  private readonly page = REGION.page.part(0, 0, 688, REGION.page.height);
  readonly earlier = this.page.part(0, 0, 88, CONTROL_HEIGHT);
  readonly later = this.page.part(600, 0, 88, CONTROL_HEIGHT);

  constructor(
    private readonly month: Day,
    private readonly record: CalendarRecord,
    private readonly accent: string,
  ) {}

  get days(): Day[] {
    return range(31)
      .map((days) => this.month.plus(days))
      .filter(({ month }) => month === this.month.month);
  }

  tileOf(day: Day): Rect {
    const week = Math.floor((day.dayOfMonth - 1 + this.month.weekday) / 7);
    const pitch = Math.floor(544 / Math.ceil((this.days.length + this.month.weekday) / 7));
    return this.page
      .part(0, 100 + week * pitch, this.page.width, pitch - SPACE.s)
      .column(day.weekday, 7, SPACE.s);
  }

  draw(painter: Painter, now: Date): void {
    const { month, record, page, accent } = this;
    painter.text(monthAndYear(month), page.at(page.width / 2, 22), {
      font: FONT.heading,
      align: 'center',
    });
    for (const day of range(7).map((days) => month.plus(days))) {
      const { x } = this.tileOf(day).centre;
      painter.label(weekdayName(day).slice(0, 3), page.at(x - page.left, 64), 'center');
      painter.note(`Grade ${CalendarPuzzle.gradeOn(day)}`, page.at(x - page.left, 84), 'center');
    }

    const card = REGION.side.part(0, 0, REGION.side.width, 312);
    const centre = card.at(card.width / 2, 0);
    const streak = record.streak(now);
    painter.card(card);
    ICON.flame.draw(painter, centre.shifted(0, 64), 72, streak > 0 ? ACCENT.gold : COLOUR.outline);
    painter.text(String(streak), centre.shifted(0, 160), {
      font: FONT.giant,
      colour: accent,
      align: 'center',
    });
    painter.label(`${streak === 1 ? 'day' : 'days'} in a row`, centre.shifted(0, 220), 'center');
    painter.text(`Your best is ${counted(record.bestStreak, 'day')}`, centre.shifted(0, 272), {
      align: 'center',
    });
    new SidePanel(painter).legend(
      Object.values(CalendarView.MARKS),
      REGION.side.part(0, 324, REGION.side.width, 312),
    );
  }

  drawDay(painter: Painter, tile: Rect, day: Day, today: Day): void {
    const mark = this.record.mark(day);
    const isToday = day.index === today.index;
    const colour = isToday ? this.accent : day.index > today.index ? COLOUR.muted : COLOUR.text;
    painter.text(String(day.dayOfMonth), tile.at(10, 20), { font: FONT.title, colour });
    if (isToday) painter.text('Today', tile.at(10, 44), { font: FONT.label, colour });
    if (!mark) return;
    const [icon, , , tint] = CalendarView.MARKS[mark];
    icon.draw(painter, tile.at(tile.width - 20, 20), 22, tint);
    if (this.record.stars(day) > 0)
      drawStars(
        painter,
        tile.at(tile.width / 2 + 32, tile.height - 17),
        { stars: this.record.stars(day), isHelped: this.record.isHelped(day) },
        20,
      );
  }
}
