import type { Point } from '../../model/Point.ts';
import type { Sketch } from '../../model/puzzle/editor/Sketch.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Appraisal } from '../../model/puzzle/solve/Appraiser.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import type { PuzzleView } from '../puzzle/PuzzleView.ts';
import { capitalised, counted } from '../text/english.ts';
import { boardFaultText } from '../text/puzzle/boardFaults.ts';
import type { PuzzleText } from '../text/puzzle/PuzzleText.ts';
import { COLOUR, FONT, SPACE } from '../theme.ts';

/** What is known of the board so far. Each part is missing until it has been worked out. */
export type Findings = Partial<Appraisal>;

type Line = readonly [words: string, colour: string, badge?: Badge];
type Badge = 'idle' | 'unsure';

/** The editor's card that says what the board is like, and the badges that go with it on the board. */
export class FindingsCard {
  private static readonly PENDING = 'Working it out…';
  private static readonly NOTICE = '#ffb066';

  constructor(
    private readonly card: Rect,
    private readonly text: PuzzleText,
  ) {}

  /** `shown` is the way that is on the board, counted from 0. */
  draw(painter: Painter, { flaw }: Sketch, findings: Findings, shown?: number): void {
    const { card, text } = this;
    const { par, grade } = findings;
    const width = card.width - 2 * SPACE.m;
    const pitch = Math.floor((card.height - 56) / 4);
    const row = (index: number, x = 0): Point => card.at(SPACE.m + x, 46 + (index + 0.5) * pitch);
    const [title, colour] = flaw ? ['Not ready yet', COLOUR.muted] : this.headline(par);
    painter.card(card, colour);
    painter.text(title, card.at(SPACE.m, 28), { font: FONT.heading, colour, maxWidth: width });
    if (flaw) {
      painter.paragraph(`${capitalised(boardFaultText(flaw, text.pieceWords))}.`, row(0), width);
      return;
    }
    const gradeName =
      typeof grade === 'number'
        ? `${grade} of 5`
        : grade && { none: 'None', 'too-large': 'Too large to grade' }[grade];
    Object.entries({ Par: par && text.par(par), Grade: gradeName }).forEach(
      ([name, value], index) => {
        const indent = name === 'Par' ? 44 : 64;
        painter.label(name, row(index));
        painter.text(value ?? FindingsCard.PENDING, row(index, width), {
          align: 'right',
          maxWidth: width - indent,
        });
      },
    );
    if (par?.verdict !== 'win' || findings.ways === 'none') return;
    [this.waysLine(findings, shown), this.idleLine(findings)].forEach(
      ([words, colour, badge], index) => {
        const indent = badge ? 26 : 0;
        if (badge) this.drawBadge(painter, row(index + 2, 9), badge);
        painter.text(words, row(index + 2, indent), { colour, maxWidth: width - indent });
      },
    );
  }

  /** What it says, on one line, for when it is out of sight. */
  summary({ flaw }: Sketch, findings: Findings): string {
    const { par, grade, ways, idle } = findings;
    if (flaw) return 'Not ready yet.';
    if (par?.verdict !== 'win') return `${this.headline(par)[0]}${par ? '.' : ''}`;
    const count = typeof ways === 'object' ? ways.length : 0;
    const spare = typeof idle === 'object' ? idle.cells.length : 0;
    const parts = [
      capitalised(this.text.par(par)),
      typeof grade === 'number' && `grade ${grade}`,
      count > 0 && `${counted(count, 'way')} to par`,
      spare > 0 && `${counted(spare, 'piece')} to spare`,
    ];
    return `${parts.filter(Boolean).join(', ')}.`;
  }

  /** They go over the pieces, which are in the moving layer. */
  drawBadges(
    painter: Painter,
    view: PuzzleView<PuzzleGame>,
    game: PuzzleGame,
    { idle }: Findings,
  ): void {
    if (typeof idle !== 'object') return;
    for (const cell of [...idle.cells, ...idle.unsure]) {
      const centre = view.centreOf?.(game, cell).shifted(-11, 11);
      if (centre) this.drawBadge(painter, centre, idle.cells.includes(cell) ? 'idle' : 'unsure');
    }
  }

  /** A minus for a piece that can go, and a question mark for one that may. */
  private drawBadge(painter: Painter, centre: Point, badge: Badge): void {
    const fill = badge === 'idle' ? FindingsCard.NOTICE : COLOUR.muted;
    painter.disc(centre, 10, { fill, stroke: COLOUR.ink, width: 2 });
    if (badge === 'idle')
      painter.line([centre.shifted(-4, 0), centre.shifted(4, 0)], COLOUR.ink, 3);
    else painter.text('?', centre, { font: FONT.label, colour: COLOUR.ink, align: 'center' });
  }

  private waysLine({ ways }: Findings, shown: number | undefined): Line {
    if (!ways) return ['Looking for a second way…', COLOUR.muted];
    if (typeof ways === 'string') return ['A second way is not known', COLOUR.muted];
    if (ways.length === 1) return ['Only one way to par', COLOUR.text];
    return [
      shown === undefined
        ? `Found ${ways.length} ways to par`
        : `Way ${shown + 1} of ${ways.length}`,
      FindingsCard.NOTICE,
    ];
  }

  private idleLine({ idle }: Findings): Line {
    if (!idle) return ['Trying each piece…', COLOUR.muted];
    if (typeof idle === 'string') return ['Too large to try each piece', COLOUR.muted];
    const { cells, unsure } = idle;
    if (cells.length > 0)
      return [
        `${counted(cells.length, 'piece')} ${cells.length === 1 ? 'does' : 'do'} not matter`,
        FindingsCard.NOTICE,
        'idle',
      ];
    if (unsure.length > 0)
      return [`Not sure of ${counted(unsure.length, 'piece')}`, COLOUR.muted, 'unsure'];
    return ['Every piece matters', COLOUR.text];
  }

  private headline(par: Findings['par']): Line {
    if (!par) return ['Looking…', COLOUR.muted];
    if (par.verdict === 'win') return ['It can be won', this.text.accent];
    if (par.verdict === 'too-large') return ['Not known', COLOUR.muted];
    return [par.verdict === 'unknown' ? 'No win found' : 'No sure win', COLOUR.bad];
  }
}
