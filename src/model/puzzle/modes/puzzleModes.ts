import type { PuzzleSetup } from '../PuzzleGame.ts';
import { CalendarPuzzle } from './CalendarPuzzle.ts';
import { CampaignLevel } from './CampaignLevel.ts';
import { CustomBoard } from './CustomBoard.ts';
import { EditorTrial } from './EditorTrial.ts';
import { Endless } from './Endless.ts';
import { FreePlay } from './FreePlay.ts';
import { GradedPuzzle } from './GradedPuzzle.ts';
import { PackLevel } from './PackLevel.ts';
import type { Dealer, PuzzleMode } from './PuzzleMode.ts';
import { UtcBoard } from './UtcBoard.ts';

/**
 * Every mode of a board game, by the name that files store. The order is that of the menus, and that in
 * which the modes are asked whether a shared board is theirs.
 */
export function puzzleModes(
  dealer: Dealer,
  canBeFair: (setup: PuzzleSetup) => boolean,
): Record<PuzzleSetup['deal'], PuzzleMode> {
  const [fair, plain] = [new FreePlay('fair', dealer), new FreePlay('plain', dealer)];
  return {
    fair,
    plain,
    daily: new UtcBoard('daily', dealer, (setup) => (canBeFair(setup) ? fair : plain)),
    level: new CampaignLevel('level', dealer),
    pack: new PackLevel('pack', dealer),
    endless: new Endless('endless', dealer),
    day: new CalendarPuzzle('day', dealer),
    graded: new GradedPuzzle('graded', dealer),
    file: new CustomBoard('file', dealer),
    trial: new EditorTrial('trial', dealer),
  };
}
