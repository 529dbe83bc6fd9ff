import type { Maze, MazeSetup } from '../../model/maze/Maze.ts';
import type { Direction } from '../../model/maze/MazeMap.ts';
import { counted } from '../../model/text.ts';
import type { Advice, Win } from '../../model/puzzle/Puzzle.ts';
import type { PuzzleText } from '../puzzle/PuzzleView.ts';

const WAYS: Record<Direction, string> = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** What MazeRunner says. */
export class MazeText implements PuzzleText<Maze> {
  prompt({ gold }: Maze): string {
    return gold === 0
      ? 'Collect gold, then reach the green door before your stamina runs out.'
      : 'Only gold that you carry out of the green door counts.';
  }

  refusal(reason: string): string {
    return reason === 'too-far'
      ? 'Click a cell next to the runner: one step at a time.'
      : 'That way is off the map. It cost nothing.';
  }

  level({ difficulty, deal }: MazeSetup): string {
    return deal === 'file' ? 'Custom' : `Difficulty ${difficulty}`;
  }

  par(par: Advice<Direction>): string {
    return par.verdict === 'win'
      ? `${par.prize} gold in ${counted(par.moves, 'move')}`
      : 'No way out';
  }

  hint({ move, moves, prize }: Win<Direction>): string {
    return `Go ${WAYS[move]}. You can leave with ${prize} gold in ${counted(moves, 'more move')}.`;
  }

  hopeless(): string {
    return 'This game can no longer be won: no way from here reaches the exit.';
  }

  stars({ gold, moves }: Maze, par: Advice<Direction>): number {
    if (par.verdict !== 'win' || gold < par.prize) return 1;
    return moves > par.moves ? 2 : 3;
  }

  result({ ending, gold, moves, score }: Maze, par: Advice<Direction>): string {
    if (par.verdict !== 'win') return `This map had no way out. Score: ${score}.`;
    if (ending === 'exit')
      return `${gold} gold of a possible ${par.prize}, in ${counted(moves, 'move')} (par ${par.moves}). Score: ${score}.`;
    const cause = ending === 'trap' ? 'A trap caught you with no gold.' : 'You ran out of stamina.';
    return `${cause} Par was ${par.prize} gold. Score: ${score}.`;
  }
}
