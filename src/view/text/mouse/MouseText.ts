import { MouseDealer } from '../../../model/mouse/MouseDealer.ts';
import type { MouseGame, MouseRefusal } from '../../../model/mouse/MouseGame.ts';
import type { Point } from '../../../model/Point.ts';
import type { PuzzleMode } from '../../../model/puzzle/modes/PuzzleMode.ts';
import type { Par, Win } from '../../../model/puzzle/solve/Solver.ts';
import { CUBES } from '../../mouse/cubes.ts';
import { MOUSE_THEME } from '../../mouse/music.ts';
import { MOUSE_LOOKS } from '../../mouse/pieces.ts';
import { ACCENT } from '../../theme.ts';
import { counted } from '../english.ts';
import type { GameText } from '../GameText.ts';
import { PuzzleText } from '../puzzle/PuzzleText.ts';
import { MouseWords } from './MouseWords.ts';

/** What Catch the Mouse says. The solver speaks of a perfect mouse, so these lines do too. */
export class MouseText extends PuzzleText<MouseGame> {
  private static readonly REFUSALS: Record<MouseRefusal, string> = {
    'already-snake': 'That cube is a snake already.',
    solid: 'No snake can grow there.',
    'no-snake-near-cube': 'A snake can only grow next to another snake.',
    'no-snake-near-mouse': 'The mouse can only be caught while it is next to a snake.',
    'off-board': 'That is off the board.',
    'game-over': 'This game is over.',
  };

  readonly words = new MouseWords();
  readonly accent = ACCENT.green;
  override readonly theme = MOUSE_THEME;
  readonly blurb = 'Grow snakes to catch the mouse before it gets away.';
  readonly rules = [
    [
      'Grow a snake',
      'Click a free cube next to a snake and it becomes a snake. Each has six neighbours, and those you may click are marked.',
    ],
    [
      'The mouse answers',
      'After each new snake the mouse steps to a neighbour that is not a snake. It must move if it can.',
    ],
    [
      'Catch it',
      'Click the mouse while it is next to a snake, and you win. You lose as soon as it stands on an edge cube, even one next to a snake.',
    ],
    [
      'Par and hints',
      `Par is the fewest clicks that catch any mouse, however clever. ${PuzzleText.HELP}`,
    ],
  ] as const;
  readonly legend = [
    [CUBES.mouse, 'Mouse', 'Click it beside a snake'],
    [CUBES.snake, 'Snake', 'Blocks and catches'],
    [CUBES.legal, 'Marked cube', 'A snake can grow here'],
    [CUBES.edge, 'Striped edge', 'The mouse escapes here'],
  ] as const;
  readonly fields: GameText['fields'] = {
    deal: PuzzleText.DEAL,
    size: {
      caption: 'Board size',
      tip: ({ size }) =>
        MouseDealer.canBeFair(Number(size))
          ? 'Cubes along each side, from 4 to 20.'
          : 'Size 4 has no fair board, so it is always pot luck.',
    },
    difficulty: {
      caption: 'Mouse',
      tip: ({ difficulty }) =>
        ({
          easy: 'The easy mouse wanders at random.',
          hard: 'The hard mouse thinks ahead, and escapes whenever it can.',
        })[String(difficulty)] ?? 'The normal mouse makes for the edge, but sometimes dithers.',
    },
  };
  override readonly move = 'click';
  protected override readonly worldPieces = Object.values(MOUSE_LOOKS);
  protected override readonly pieces = { S: CUBES.snake, M: CUBES.mouse };
  override readonly ending = 'Forty mice, and not one of them out of reach.';

  override score({ score }: MouseGame): string {
    return `caught in ${counted(score, 'click')}`;
  }

  override prompt({ board, score }: MouseGame, { isByChance }: PuzzleMode): string {
    const canCatch = board.isNextToSnake(board.mouse);
    if (score === 0 && isByChance && !MouseDealer.canBeFair(board.grid.size)) {
      return `Size 4 has no fair board, so this one is pot luck. Click ${canCatch ? 'the mouse' : 'a marked cube'}.`;
    }
    if (canCatch) return 'The mouse is next to a snake. Click it!';
    return 'Click a marked cube to grow a snake. Keep the mouse from the edge.';
  }

  override refusal(reason: MouseRefusal): string {
    return MouseText.REFUSALS[reason];
  }

  override par(par: Par): string {
    return par.verdict === 'loss' ? 'The mouse can escape' : super.par(par);
  }

  override hint({ moves }: Win<Point>): string {
    return moves === 1
      ? 'Click the mouse to catch it.'
      : `The ticked cube wins in at most ${moves} clicks.`;
  }

  override hopeless(verdict: 'loss' | 'unknown', { setup }: MouseGame): string {
    if (verdict === 'unknown')
      return 'No quick catch is in sight from here, though a long chase may yet work.';
    return setup.difficulty === 'hard'
      ? 'This game can no longer be won: the mouse has a sure escape.'
      : 'This game can no longer be won, unless the mouse slips up: it has a sure escape.';
  }

  override result({ outcome, score }: MouseGame, par?: Par): string {
    const clicks = counted(score, 'click');
    if (!par || par.verdict === 'too-large')
      return `${outcome === 'lost' ? 'The mouse reached the edge' : `Caught in ${clicks}`}.${par ? ' This board is too large to have a par.' : ''}`;
    if (outcome === 'lost') {
      const chance =
        par.verdict === 'win'
          ? `It could be caught in ${counted(par.moves, 'click')}.`
          : 'This board had no sure win in sight.';
      return `The mouse reached the edge. ${chance}`;
    }
    if (par.verdict !== 'win') return `Caught in ${clicks}, on a board with no sure win in sight.`;
    const gap = score - par.moves;
    const standing = gap === 0 ? 'right on' : `${Math.abs(gap)} ${gap > 0 ? 'over' : 'under'}`;
    return `Caught in ${clicks}: ${standing} the par of ${par.moves}.`;
  }
}
