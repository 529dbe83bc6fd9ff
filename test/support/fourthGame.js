// A tiny game that the arcade knows nothing of: hop along a row of stones, one or two at a time, and
// never onto a gap. It is declared twice, as every game is, and handed to the shared code.
import { Failure } from '../../src/model/Failure.ts';
import { range } from '../../src/model/numbers.ts';
import { Options } from '../../src/model/Options.ts';
import { PuzzleRules } from '../../src/model/puzzle/PuzzleRules.ts';
import { Solver } from '../../src/model/puzzle/Solver.ts';
import { Random } from '../../src/model/Random.ts';
import { PuzzleScene } from '../../src/scenes/puzzle/PuzzleScene.ts';
import { ICON } from '../../src/view/icons.ts';
import { PuzzleText } from '../../src/view/puzzle/PuzzleText.ts';
import { ACCENT, REGION } from '../../src/view/theme.ts';

class Stones {
  state = { at: 0, hops: 0 };

  constructor(setup) {
    this.setup = setup;
    [this.row] = setup.board;
  }

  get outcome() {
    if (this.row[this.state.at] === '.') return 'lost';
    return this.state.at >= this.row.length ? 'won' : 'unfinished';
  }

  get score() {
    return this.state.hops;
  }
  get merit() {
    return -this.score;
  }
  save = () => this.state;
  restore = (state) => (this.state = state);
  fingerprint = () => String(this.state.at);

  apply(hop) {
    if (this.outcome !== 'unfinished' || ![1, 2].includes(hop)) return 'cannot-hop';
    this.state = { at: this.state.at + hop, hops: this.state.hops + 1 };
    return [];
  }

  adviceFrom(at) {
    if (this.row[at] === '.') return { verdict: 'loss' };
    if (at >= this.row.length) return { verdict: 'win', moves: 0, prize: 0 };
    const move = this.row[at + 2] === '.' ? 1 : 2;
    const rest = this.adviceFrom(at + move);
    return { ...rest, move, moves: rest.moves + 1 };
  }
}

function* answer(value) {
  yield;
  return value;
}

class StonesRules extends PuzzleRules {
  name = 'stones';
  title = 'Stepping Stones';
  version = 1;
  pieces = 'O';
  options = new Options({
    difficulty: { values: range(10, 3), default: 4, help: 'How many stones, 3 to 9' },
    deal: PuzzleRules.DEAL,
  });
  start = (setup) => new Stones(setup);
  encode = String;
  decode = (text) => ({ 1: 1, 2: 2 })[text];
  solver = Object.assign(new Solver(), {
    advise: (game) => answer(game.adviceFrom(game.state.at)),
    report: (game) => answer({ json: { hops: game.adviceFrom(0).moves }, words: 'Hop across.' }),
  });
  stars = ({ score }, par) => (score > par.moves ? 1 : 3);

  deal({ difficulty, deal }, seed) {
    const random = new Random(seed, 'stones');
    const row = range(difficulty).map(() => random.pick(['O', 'O.']));
    return answer({ difficulty, deal, seed, board: [row.join('')] });
  }

  read(text) {
    if (!/^O[O.]*$/.test(text.trim())) throw Failure.badInput('this is no row of stones');
    return [text.trim()];
  }
}

class StonesText extends PuzzleText {
  accent = ACCENT.violet;
  blurb = 'Hop across the river, and never into the water.';
  rules = [['Hop', 'One stone or two.']];
  keys = [[['right', 'up'], 'Hop one, hop two']];
  playKeys = this.keys;
  legend = [[ICON.star, 'Stone', 'Safe to land on', this.accent]];
  fields = {
    difficulty: { caption: 'Stones', tip: 'How wide the river is.' },
    deal: PuzzleText.DEAL,
  };
  merit = (merit) => `${-merit} hops`;
  level = ({ difficulty }) => `${difficulty} stones`;
  par = ({ moves }) => `${moves} hops`;
  hint = ({ move }) => `Hop ${move}.`;
  score = ({ score }) => `${score} hops`;
  result = ({ score }) => `${score} hops.`;
  prompt = () => this.blurb;
  refusal = () => 'Not that way.';
  hopeless = () => 'There is no way across.';
}

const nothing = () => undefined;
const view = {
  ...Object.fromEntries(
    'react reset tick cellAt drawMoving drawPointers drawMark'
      .split(' ')
      .map((name) => [name, nothing]),
  ),
  ticksPerCommand: 60,
  isMoving: false,
  drawPreview: (painter, area) => ICON.star.draw(painter, area.centre, 96, ACCENT.violet),
  drawStill: (painter, { row, state }) =>
    painter.text(`${row} at ${state.at}`, REGION.board.centre),
};

export const STONES_RULES = new StonesRules();

export const STONES_UI = {
  rules: STONES_RULES,
  text: new StonesText(STONES_RULES.title),
  createView: () => view,
  createControls: () => ({ press: (_, { action }) => ({ right: [1], up: [2] })[action] }),
  createScene: (context, history) => new PuzzleScene(context, STONES_UI, history),
};
