import type { Maze } from '../../model/maze/Maze.ts';
import { Move } from '../../model/maze/Move.ts';
import { range } from '../../model/numbers.ts';
import type { Painter } from '../Painter.ts';
import { PLAY } from '../puzzle/layout.ts';
import { ACCENT, COLOUR, FONT, SPACE } from '../theme.ts';
import { ART } from './pieces/classic.ts';

/** The card with the stamina bar, the purse and the count of moves. */
export class MazeStats {
  /** Where a coin flies to. */
  static readonly PURSE = PLAY.stats.at(28, 146);
  private static readonly LOW_STAMINA = 3;

  /** The purse has a slot for each coin that can be carried out, and for any more that are in hand. */
  draw(painter: Painter, { stamina, gold, moves }: Maze, possible: number): void {
    const { stats } = PLAY;
    const right = stats.width - SPACE.m;
    const colour = stamina > MazeStats.LOW_STAMINA ? ACCENT.green : COLOUR.bad;
    painter.card(stats);
    painter.label('Stamina', stats.at(SPACE.m, 36));
    painter.text(String(stamina), stats.at(right, 32), {
      font: FONT.figure,
      colour,
      align: 'right',
    });
    const bar = stats.part(SPACE.m, 60, right - SPACE.m, 18);
    const segments = Math.max(Move.START_STAMINA, stamina);
    for (const index of range(segments)) {
      painter.box(
        bar.column(index, segments, 3),
        index < stamina ? { fill: colour } : { stroke: COLOUR.line },
        2,
      );
    }
    painter.fill(stats.part(SPACE.m, 96, right - SPACE.m, 1), COLOUR.line);

    painter.label(`Gold: ${gold} of ${possible}`, stats.at(SPACE.m, 117));
    ART.purse.draw(painter, MazeStats.PURSE, 34);
    for (const slot of range(Math.max(possible, gold))) {
      const centre = stats.at(60 + slot * 24, 146);
      if (slot < gold) ART.gold.draw(painter, centre, 38);
      else painter.disc(centre, 9.5, { stroke: COLOUR.outline, width: 1.5 });
    }
    painter.label('Moves', stats.at(right, 117), 'right');
    painter.text(String(moves), stats.at(right, 146), { font: FONT.heading, align: 'right' });
  }
}
