import type { Direction } from '../../../model/maze/cells.ts';
import type { Maze, MazeRefusal } from '../../../model/maze/Maze.ts';
import { MazeMap } from '../../../model/maze/MazeMap.ts';
import type { WalkRefusal } from '../../../model/maze/walk/ClickToWalk.ts';
import type { PuzzleMode } from '../../../model/puzzle/modes/PuzzleMode.ts';
import type { Par, Win } from '../../../model/puzzle/solve/Solver.ts';
import { MAZE_THEME } from '../../maze/music.ts';
import { ART } from '../../maze/pieces/classic.ts';
import type { MazeLooks } from '../../maze/pieces/MazeLook.ts';
import type { PieceLook } from '../../puzzle/PieceLook.ts';
import { ACCENT } from '../../theme.ts';
import { KeyCaps } from '../../widgets/KeyCaps.ts';
import { counted } from '../english.ts';
import type { GameText } from '../GameText.ts';
import { PuzzleText } from '../puzzle/PuzzleText.ts';
import { MazeWords } from './MazeWords.ts';

/** What MazeRunner says. */
export class MazeText extends PuzzleText<Maze> {
  private static readonly WAYS: Record<Direction, string> = {
    U: 'up',
    D: 'down',
    L: 'left',
    R: 'right',
  };

  readonly words = new MazeWords();
  readonly accent = ACCENT.gold;
  override readonly theme = MAZE_THEME;
  readonly blurb = 'Carry gold to the exit before your stamina runs out.';
  readonly rules = [
    [
      'Every step counts',
      'You start with 12 stamina, and each move costs 1. At 0 you lose, unless that very step reaches an apple or the exit.',
    ],
    [
      'Gold and traps',
      'A trap takes a coin on every visit. Step on one with no gold and you lose.',
    ],
    [
      'Get out',
      'The exit ends the game at once, so you cannot walk through it. Your score is the gold you carry out, or -1 for a loss.',
    ],
    [
      'Par and hints',
      `Par is the most gold you can get out, in the fewest moves. ${PuzzleText.HELP}`,
    ],
  ] as const;
  readonly legend = [
    [ART.gold, 'Gold', '+1 gold'],
    [ART.apple, 'Apple', '+3 stamina'],
    [ART.trap, 'Trap', '-1 gold; fatal with none'],
    [ART.exit, 'Exit', 'Wins, even at 0 stamina'],
    [ART.wall, 'Wall', 'A bump costs nothing'],
  ] as const;
  override readonly playKeys = [
    [[...KeyCaps.ARROWS, ...KeyCaps.WASD, { gesture: 'Swipe' }], 'Move'],
    [[KeyCaps.CLICK], 'Walk to a cell'],
  ] as const;
  readonly fields: GameText['fields'] = {
    deal: PuzzleText.DEAL,
    difficulty: {
      caption: 'Difficulty',
      tip: ({ difficulty }) => {
        const [traps, most] = [Number(difficulty), MazeMap.MAX_DIFFICULTY];
        return `From 0 to ${most}. At ${traps} the map has ${counted(traps, 'trap')} and ${counted(most - traps, 'apple')}. Fewer apples mean a shorter run, not a harder one: for that, choose Endless.`;
      },
    },
  };
  override readonly startLabel = 'Run';
  protected override readonly worldPieces: readonly PieceLook[];
  protected override readonly pieces = {
    W: ART.wall,
    G: ART.gold,
    A: ART.apple,
    T: ART.trap,
    E: ART.exit,
  };
  override readonly prize = 'gold';
  override readonly ending = 'Forty vaults behind you, and daylight ahead.';
  override readonly lines =
    'Blue is the best route, with your stamina along it. Red is the way you went.';

  constructor(private readonly looks: MazeLooks) {
    super();
    this.worldPieces = Object.values(looks) as PieceLook[];
  }

  override score({ gold, moves }: Maze): string {
    return `${gold} gold in ${counted(moves, 'move')}`;
  }

  override merit(gold: number): string {
    return `${gold} gold`;
  }

  override prompt({ gold }: Maze, { needsPar }: PuzzleMode): string {
    if (needsPar) return 'To solve it, fill every slot of the purse and reach the green door.';
    return gold === 0
      ? 'Collect gold, then reach the green door before your stamina runs out.'
      : 'Only gold that you carry out of the green door counts.';
  }

  override refusal(reason: MazeRefusal | WalkRefusal): string {
    if (reason === 'off-map') return 'That way is off the map. It cost nothing.';
    if (reason === 'too-risky') return 'You would be caught on the way there.';
    if (reason === 'too-far') return 'You would run out of stamina on the way there.';
    if (reason === 'no-slide') return 'No direct slide stops there. Find the way a move at a time.';
    if (reason === 'no-way')
      return 'There is no clear way there. To cross a trap, click the trap first.';
    return this.looks[reason]?.refusal ?? `A ${reason} is in the way. It cost nothing.`;
  }

  override goals(
    { moves, prize }: Extract<Par, { verdict: 'win' }>,
    { needsPar }: PuzzleMode,
  ): string[] {
    return [
      `${prize} gold in ${counted(moves, 'move')}`,
      `${prize} gold`,
      ...(needsPar ? [] : ['Any way out']),
    ];
  }

  override par(par: Par): string {
    if (par.verdict === 'win') return `${par.prize} gold in ${counted(par.moves, 'move')}`;
    return par.verdict === 'loss' ? 'No way out' : 'Too large to search';
  }

  override hint({ move, moves, prize }: Win<Direction>): string {
    return `Go ${MazeText.WAYS[move]}. You can leave with ${prize} gold in ${counted(moves, 'more move')}.`;
  }

  override hopeless(_verdict: string, _maze: Maze, { needsPar }: PuzzleMode): string {
    if (needsPar)
      return 'From here you can no longer carry out all the gold that this puzzle asks for.';
    return 'This game can no longer be won: no way from here reaches the exit.';
  }

  override result({ ending, gold, moves, score }: Maze, par?: Par): string {
    if (!par) return `Score: ${score}.`;
    if (par.verdict === 'loss') return `This map had no way out. Score: ${score}.`;
    if (par.verdict !== 'win') return `This map is too large to have a par. Score: ${score}.`;
    if (ending === 'exit')
      return `${gold} gold of a possible ${par.prize}, in ${counted(moves, 'move')} (par ${par.moves}). Score: ${score}.`;
    const cause =
      this.looks[ending ?? '']?.ending ??
      (ending === 'trap' ? 'A trap caught you with no gold.' : 'You ran out of stamina.');
    return `${cause} Par was ${par.prize} gold. Score: ${score}.`;
  }
}
