import { range } from '../../model/numbers.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import {
  type Level,
  LEVELS_BEFORE_A_WORLD,
  placeOf,
  type Region,
} from '../../model/puzzle/campaign/Level.ts';
import { levelsOf } from '../../model/puzzle/packs/levelsOf.ts';
import type { Pack } from '../../model/puzzle/packs/Pack.ts';
import { PackReader } from '../../model/puzzle/packs/PackReader.ts';
import { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../../model/Rules.ts';
import { levelText } from '../node/levelText.ts';

/** The arcade's own packs, in `assets/levels`. A chapter's is GAME-N.txt, and a world's GAME-WORLD.txt. */
export class LevelFiles {
  private readonly read = new Map<string, readonly Level[]>();

  /** The chapters, and then the worlds. A game need not have any. */
  of(rules: Rules): readonly Level[] {
    const [puzzle] = PuzzleRules.among([rules]);
    if (!puzzle?.hasCampaign) return [];
    const levels = this.read.get(rules.name) ?? this.load(puzzle);
    this.read.set(rules.name, levels);
    return levels;
  }

  private load(rules: PuzzleRules): Level[] {
    const { LEVELS_A_CHAPTER, CHAPTERS } = Campaign;
    // The boards are the arcade's own, so they need none of the slow repairs that another's may.
    const reader = new PackReader([rules], {
      read: (text) => ({ rules, board: text.split('\n') }),
    });
    const levelsIn = (region: Region, before: number, opensAfter: readonly Region[]): Level[] => {
      const name = `${rules.name}-${region}`;
      const pack = reader.read(levelText(name)) as Pack;
      return levelsOf(pack, (index) => {
        const number = before + index;
        const place = placeOf(number);
        const prefix = typeof region === 'number' ? rules.name : name;
        return {
          id: `${prefix}-${String(place).padStart(2, '0')}`,
          number,
          place,
          region,
          opensAfter,
        };
      });
    };
    const afterWorld = (name: string): readonly Region[] => {
      const after = rules.worlds.find((world) => world.name === name)?.after;
      // The last world is for a player who has got to the end of both roads.
      if (!after) return [CHAPTERS, ...rules.worlds.slice(-1).map((world) => world.name)];
      return after.length > 0 ? after : [1];
    };
    return [
      ...range(CHAPTERS).flatMap((before) =>
        levelsIn(before + 1, before * LEVELS_A_CHAPTER, before > 0 ? [before] : []),
      ),
      ...rules.worldNames.flatMap((name, index) =>
        levelsIn(name, (index + 1) * LEVELS_BEFORE_A_WORLD, afterWorld(name)),
      ),
    ];
  }
}
