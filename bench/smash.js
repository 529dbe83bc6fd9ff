import { range } from '../src/model/numbers.ts';
import { duel, SKILLS } from '../test/support/pong/Smasher.js';
import { report } from './measure.js';

// The smash and the Masters were tuned on seeds below 5000.
const seedsOf = (count) => range(count).map((index) => 5000 + index);

export function smash() {
  for (const [name, skill] of Object.entries(SKILLS)) {
    for (const [against, style, least] of [
      ['never smashing', { smashes: 'never' }, 60],
      ['always smashing', { smashes: 'always' }, 55],
      ['only blocking between', { places: false }, 55],
    ]) {
      const { share } = duel(skill, { ...skill, ...style }, seedsOf(24));
      report(
        `${name}, against ${against}`,
        `${share.toFixed(0)}% of points`,
        `at least ${least}%`,
        share >= least,
      );
    }
    const { rally } = duel(skill, skill, seedsOf(24));
    report(
      `${name}, against its like`,
      `median rally ${rally} hits`,
      '5 to 16',
      rally >= 5 && rally <= 16,
    );
  }
}
