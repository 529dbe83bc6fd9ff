import { MouseDealer } from '../../model/mouse/MouseDealer.ts';
import type { MouseGame, MouseRefusal, MouseSetup } from '../../model/mouse/MouseGame.ts';
import type { Point } from '../../model/Point.ts';
import type { Advice, Win } from '../../model/puzzle/Puzzle.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { PuzzleText } from '../puzzle/PuzzleView.ts';

const REFUSALS: Record<MouseRefusal, string> = {
  'already-snake': 'That cube is a snake already.',
  'no-snake-near-cube': 'A snake can only grow next to another snake.',
  'no-snake-near-mouse': 'The mouse can only be caught while it is next to a snake.',
  'off-board': 'That is off the board.',
  'game-over': 'This game is over.',
};

/** What Catch the Mouse says. The solver speaks of a perfect mouse, so these lines do too. */
export class MouseText implements PuzzleText<MouseGame> {
  prompt({ board, setup, score }: MouseGame): string {
    const canCatch = board.isNextToSnake(board.mouse);
    if (score === 0 && setup.deal !== 'file' && !MouseDealer.canBeFair(board.grid.size)) {
      return `Size 4 has no fair board, so this is a plain deal. Click ${canCatch ? 'the mouse' : 'a marked cube'}.`;
    }
    if (canCatch) return 'The mouse is next to a snake. Click it!';
    return 'Click a marked cube to grow a snake. Keep the mouse from the edge.';
  }

  refusal(reason: string): string {
    return REFUSALS[reason as MouseRefusal];
  }

  level({ board, difficulty }: MouseSetup): string {
    return `${capitalised(difficulty)}, ${board.length} × ${board.length}`;
  }

  par(par: Advice<Point>): string {
    if (par.verdict === 'win') return counted(par.moves, 'click');
    return par.verdict === 'loss' ? 'No forced win' : 'None within six clicks';
  }

  hint({ moves }: Win<Point>): string {
    return moves === 1
      ? 'Click the mouse to catch it.'
      : `The ticked cube wins in at most ${moves} clicks.`;
  }

  hopeless(verdict: 'loss' | 'unknown', { setup }: MouseGame): string {
    if (verdict === 'unknown')
      return 'There is no forced win within six clicks. A longer one is not ruled out.';
    return setup.difficulty === 'hard'
      ? 'This game can no longer be won: the mouse has a sure escape.'
      : 'This game can no longer be won, unless the mouse slips up: it has a sure escape.';
  }

  stars({ score }: MouseGame, par: Advice<Point>): number {
    if (par.verdict !== 'win' || score <= par.moves) return 3;
    return score <= par.moves + 2 ? 2 : 1;
  }

  result({ outcome, score }: MouseGame, par: Advice<Point>): string {
    const clicks = counted(score, 'click');
    if (outcome === 'lost') {
      const chance =
        par.verdict === 'win'
          ? `It could be caught in ${counted(par.moves, 'click')}.`
          : 'This board had no known forced win.';
      return `The mouse reached the edge. ${chance}`;
    }
    if (par.verdict !== 'win') return `Caught in ${clicks}, on a board with no known forced win.`;
    const gap = score - par.moves;
    const standing = gap === 0 ? 'right on' : `${Math.abs(gap)} ${gap > 0 ? 'over' : 'under'}`;
    return `Caught in ${clicks}: ${standing} the par of ${par.moves}.`;
  }
}
