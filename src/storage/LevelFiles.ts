import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { BoardReader } from '../model/puzzle/BoardReader.ts';
import { Campaign } from '../model/puzzle/Campaign.ts';
import type { Level } from '../model/puzzle/Level.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../model/Rules.ts';

/** The campaigns in `assets/levels`: board files named GAME-NN.txt, whose comments give their titles. */
export class LevelFiles {
  // The package refers to itself by name, which works from dist/ and from src/ alike.
  private readonly folder = join(
    dirname(createRequire(import.meta.url).resolve('arcade/package.json')),
    'assets',
    'levels',
  );
  private readonly read = new Map<string, readonly Level[]>();

  /** In order of play. A game need not have any. */
  of(rules: Rules): readonly Level[] {
    const [puzzle] = PuzzleRules.among([rules]);
    if (!puzzle?.hasCampaign) return [];
    const levels = this.read.get(rules.name) ?? this.load(puzzle);
    this.read.set(rules.name, levels);
    return levels;
  }

  private load(rules: PuzzleRules): Level[] {
    const names = readdirSync(this.folder).filter((name) => name.startsWith(`${rules.name}-`));
    let chapterTitle = '';
    return names.sort().map((name, index) => {
      const text = readFileSync(join(this.folder, name), 'utf8');
      const comment = (key: string): string | undefined => BoardReader.comment(text, key);
      let board: readonly string[] | undefined;
      chapterTitle = comment('chapter') ?? chapterTitle;
      return {
        id: name.replace('.txt', ''),
        number: index + 1,
        chapter: Math.floor(index / Campaign.LEVELS_A_CHAPTER) + 1,
        chapterTitle,
        title: comment('title') ?? '',
        idea: comment('idea') ?? '',
        // The launcher needs no boards, so they are read only when asked for.
        get board(): readonly string[] {
          return (board ??= rules.read(text));
        },
      };
    });
  }
}
