// Prints candidates for the campaign: graded deals with their clutter taken away, and their traits.
// Usage: node --import tsx scripts/levels.js GAME GRADE [COUNT] [FIRST-SEED]
import { finish } from '../src/model/Job.ts';
import { MazeRules } from '../src/model/maze/MazeRules.ts';
import { MouseRules } from '../src/model/mouse/MouseRules.ts';
import { FACTS } from '../test/support/judges/levelTraits.js';

const GAMES = {
  maze: { rules: new MazeRules(), loose: 'TAG' },
  mouse: { rules: new MouseRules(), loose: 'S' },
};
const [name, ...numbers] = process.argv.slice(2);
const [grade, count = 12, firstSeed = 1] = numbers.map(Number);
if (!Object.hasOwn(GAMES, name) || ![1, 2, 3, 4, 5].includes(grade)) {
  console.error('Usage: levels.js maze|mouse GRADE [COUNT] [FIRST-SEED]');
  process.exit(2);
}
const { rules, loose } = GAMES[name];
const gradeOf = (rows) => finish(rules.grades.of(rules.start(rules.ownSetup(rows, 'file'))));

/** Takes away each piece that changes neither the par nor the grade. */
function uncluttered(dealt) {
  const { par } = FACTS[name](dealt);
  let rows = dealt;
  for (const [y, row] of dealt.entries()) {
    for (const [x, letter] of [...row].entries()) {
      const bare = rows.with(y, [...rows[y]].with(x, '.').join(''));
      if (!loose.includes(letter) || !rules.isBoard(bare)) continue;
      if (FACTS[name](bare)?.par === par && gradeOf(bare) === grade) rows = bare;
    }
  }
  return rows;
}

for (let seed = firstSeed; seed < firstSeed + count; seed++) {
  const rows = uncluttered(finish(rules.grades.deal(grade, seed)));
  const { par, play, traits } = FACTS[name](rows);
  console.log(`# seed: ${seed}\n# par: ${par}\n# play: ${play}\n# traits: ${traits.join(' ')}`);
  console.log(`${rows.join('\n')}\n`);
}
