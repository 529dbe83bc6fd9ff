import type { Board } from '../../model/mouse/Board.ts';
import type { Cube } from '../../model/mouse/HexGrid.ts';
import { Rect } from '../../model/Rect.ts';
import { Figure, type Stroke } from '../Figure.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import type { HexLayout } from './HexLayout.ts';
import { SHELL } from './pieces.ts';
import { Tunnel } from './Tunnel.ts';

const { circle } = Figure;
const PAW = `M50 46C66 46 80 80 62 80Q50 76 38 80C20 80 34 46 50 46z${circle(22, 46, 9)}${circle(39, 27, 10)}${circle(61, 27, 10)}${circle(78, 46, 9)}`;
const paw = (fill: string): Stroke[] => [
  [PAW, { stroke: '#10141f', width: 12 }],
  [PAW, { fill }],
];

/** The marks of a step that the mouse could take, and of one that would get it caught. */
export const PRINTS = {
  safe: new Figure(paw('#ffc9cf')),
  caught: new Figure([
    ...paw('#b4bdd0'),
    ['M20 84L80 18', { stroke: '#10141f', width: 17 }],
    ['M20 84L80 18', { stroke: '#f0f4fb', width: 7 }],
  ]),
} as const;

/** What the rules say would follow a click: a crack in each egg that would hatch, and a paw print for each step left to the mouse. */
export function drawOutlook(
  painter: Painter,
  layout: HexLayout,
  board: Board,
  click: Cube | undefined,
  area: Rect,
): void {
  const { link } = board.grid;
  if (click === undefined) return;
  if (link?.includes(click)) new Tunnel(layout, ...link).draw(painter);
  if (click === board.mouse || board.refusalOf(click)) return;
  const grown = board.withSnake(click);
  const safe = grown.safeSteps();
  for (const egg of grown.snakes.slice(board.snakes.length + 1))
    SHELL.crack.draw(painter, layout.centreOf(egg), layout.size);
  // A print lies on a cube's top face, which leaves its plus or its piece in sight.
  for (const step of grown.mouseSteps())
    PRINTS[safe.includes(step) ? 'safe' : 'caught'].draw(
      painter,
      layout.centreOf(step).shifted(0, -0.25 * layout.size),
      Math.max(16, 0.36 * layout.size),
    );
  drawKey(painter, area);
}

/** Says what the prints mean, on the board's lower rim. */
function drawKey(painter: Painter, area: Rect): void {
  const entries = [
    [PRINTS.safe, 'The mouse could then step here'],
    [PRINTS.caught, 'Here you would catch it'],
  ] as const;
  const widths = entries.map(([, text]) => painter.measure(text, FONT.small) + 44);
  const width = widths.reduce((sum, each) => sum + each);
  const key = Rect.around(area.at(area.width / 2, area.height - 9), width, 24);
  painter.box(key, { fill: COLOUR.panel, stroke: COLOUR.line }, 12);
  let at = key.at(20, 12);
  entries.forEach(([print, text], index) => {
    print.draw(painter, at, 20);
    painter.text(text, at.shifted(14, 0), { font: FONT.small });
    at = at.shifted(widths[index] ?? 0, 0);
  });
}
