import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import { type Level, LEVELS_BEFORE_A_WORLD } from '../../model/puzzle/campaign/Level.ts';
import { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { BoardReader } from '../../model/puzzle/reader/BoardReader.ts';
import type { Rules } from '../../model/Rules.ts';

type Place = Pick<Level, 'number' | 'region' | 'opensAfter'>;

/** The campaigns in `assets/levels`: board files named GAME-NN.txt or GAME-WORLD-NN.txt, whose comments give their titles. */
export class LevelFiles {
  // The package refers to itself by name, which works from dist/ and from src/ alike.
  private readonly folder = join(
    dirname(createRequire(import.meta.url).resolve('arcade/package.json')),
    'assets',
    'levels',
  );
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
    const names = readdirSync(this.folder).sort();
    const levelsOf = (prefix: string, place: (index: number) => Place): Level[] => {
      let chapterTitle = '';
      return names
        .filter((name) => new RegExp(`^${prefix}-\\d+\\.txt$`).test(name))
        .map((name, index) => {
          const text = readFileSync(join(this.folder, name), 'utf8');
          const comment = (key: string): string | undefined => BoardReader.comment(text, key);
          chapterTitle = comment('chapter') ?? chapterTitle;
          return {
            ...place(index),
            id: name.replace('.txt', ''),
            chapterTitle,
            title: comment('title') ?? '',
            idea: comment('idea') ?? '',
            // The files are the arcade's own, so they need none of the reader's slow repairs.
            board: text.split(/\r?\n/).filter((line) => line && !line.startsWith('# ')),
          };
        });
    };
    const inChapters = levelsOf(rules.name, (index) => {
      const region = Math.floor(index / Campaign.LEVELS_A_CHAPTER) + 1;
      return { number: index + 1, region, opensAfter: region > 1 ? [region - 1] : [] };
    });
    const inWorlds = rules.worlds.flatMap(({ name, after }, world) =>
      levelsOf(`${rules.name}-${name}`, (index) => ({
        number: (world + 1) * LEVELS_BEFORE_A_WORLD + index + 1,
        region: name,
        opensAfter: after.length > 0 ? after : [1],
      })),
    );
    return [...inChapters, ...inWorlds];
  }
}
