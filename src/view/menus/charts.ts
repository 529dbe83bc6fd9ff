import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import { RecordBook } from '../../model/records/RecordBook.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';

/** A picture on the records screen. */
export interface Chart {
  readonly title: string;
  draw(painter: Painter, area: Rect, accent: string): void;
}

/** What the records screen shows of a game. */
export interface RecordsSummary {
  readonly figures: readonly (readonly [label: string, figure: number, note: string])[];
  readonly charts: readonly Chart[];
}

/** A bar for each row that has been played, filled by its share. With no such row there is no chart. */
export function shareChart(
  title: string,
  all: readonly (readonly [name: string, count: number, total: number, note?: string])[],
): Chart[] {
  const rows = all.filter(([, , total]) => total > 0).slice(0, 5);
  const draw: Chart['draw'] = (painter, area, accent) =>
    rows.forEach(([name, count, total, note], index) => {
      const y = area.height / 2 + (index - rows.length / 2) * 34;
      const bar = area.part(0, y + 20, area.width, 8);
      painter.text(name, area.at(0, y + 8), { font: FONT.small });
      painter.note(
        `${count} of ${total}${note ? `, ${note}` : ''}`,
        area.at(area.width, y + 8),
        'right',
      );
      painter.box(bar, { fill: COLOUR.line }, 4);
      if (count > 0)
        painter.box(
          bar.part(0, 0, Math.max(8, (bar.width * count) / total), 8),
          { fill: accent },
          4,
        );
    });
  return rows.length > 0 ? [{ title, draw }] : [];
}

/** A bar a game, from -1 to 1. A win stands on the line and a loss hangs from it, so colour is not needed. */
export function recentChart(title: string, heights: readonly number[]): Chart {
  const draw: Chart['draw'] = (painter, area, accent) => {
    const unit = (area.height - 8) / (1 + Math.max(0.34, ...heights.map((height) => -height)));
    const line = area.part(0, unit + 2, area.width, 1);
    painter.fill(line, COLOUR.outline);
    heights.forEach((height, index) => {
      const size = Math.max(4, Math.abs(height) * unit);
      const slot = line.column(index, RecordBook.RECENT, 6);
      const bar = slot.part(0, height > 0 ? -size - 2 : 3, slot.width, size);
      painter.box(bar, { fill: height > 0 ? accent : COLOUR.bad }, 3);
    });
  };
  return { title, draw };
}

/** Of each stretch of a long series only the lowest and the highest, and then the last of all. */
function thinned(all: readonly number[], stretches = 60): readonly number[] {
  if (all.length <= 2 * stretches) return all;
  const extremes = range(stretches).flatMap((index) => {
    const part = all.slice(
      (all.length * index) / stretches,
      (all.length * (index + 1)) / stretches,
    );
    const [low, high] = [Math.min(...part), Math.max(...part)];
    return part.indexOf(low) < part.indexOf(high) ? [low, high] : [high, low];
  });
  return [...extremes, ...all.slice(-1)];
}

/** A figure over time, with its highest and its lowest marked. */
export function lineChart(title: string, all: readonly number[]): Chart {
  const values = thinned(all);
  const draw: Chart['draw'] = (painter, area, accent) => {
    const [low, high] = [Math.min(...values), Math.max(...values) + 1];
    const plot = area.part(48, 10, area.width - 56, area.height - 20);
    const points = values.map((value, index) =>
      plot.at(
        (plot.width * index) / (values.length - 1),
        (plot.height * (high - value)) / (high - low),
      ),
    );
    for (const [value, y] of [
      [high - 1, 0],
      [low, plot.height],
    ] as const) {
      painter.fill(plot.part(0, y, plot.width, 1), COLOUR.line);
      painter.note(String(value), plot.at(-8, y), 'right');
    }
    painter.line(points, accent, 3);
    painter.disc(points.at(-1) as Point, 5, { fill: accent });
  };
  return { title, draw };
}
