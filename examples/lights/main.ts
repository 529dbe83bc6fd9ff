import { CommandLine } from '../../src/cli/CommandLine.ts';
import { GAME_RULES } from '../../src/model/games.ts';
import { GAMES } from '../../src/scenes/games.ts';
import { CursorControls } from '../../src/scenes/puzzle/CursorControls.ts';
import { puzzleFrontend } from '../../src/scenes/puzzle/puzzleFrontend.ts';
import { ICON } from '../../src/view/icons.ts';
import { GAME_WORDS } from '../../src/view/text/games.ts';
import { PuzzleText } from '../../src/view/text/puzzle/PuzzleText.ts';
import { PuzzleWords } from '../../src/view/text/puzzle/PuzzleWords.ts';
import { ACCENT } from '../../src/view/theme.ts';
import type { Lights } from './Lights.ts';
import { LightsRules } from './LightsRules.ts';
import { LightsView } from './LightsView.ts';

const words = new PuzzleWords(
  'Lights Out',
  {
    difficulty: 'The presses that shuffle it: 1, 3 or 5',
  },
  { names: { O: 'light' } },
);

class LightsText extends PuzzleText<Lights> {
  readonly words = words;
  readonly accent = ACCENT.violet;
  readonly blurb = 'Put out every light.';
  readonly rules = [['Press', 'A press flips a light and its four neighbours.']] as const;
  readonly legend = [[ICON.sun, 'Light', 'Put it out', this.accent]] as const;
  readonly fields = { difficulty: { caption: 'Shuffles', tip: 'More presses to undo.' } };
}

const rules = new LightsRules();

export const LIGHTS = puzzleFrontend({
  rules,
  text: new LightsText(),
  createView: () => new LightsView(),
  createControls: () => new CursorControls(),
});

// To play it: node --import tsx examples/lights/main.ts
if (process.argv[1] === import.meta.filename) {
  const commands = new CommandLine([...GAME_RULES, rules], { ...GAME_WORDS, lights: words }, () =>
    Promise.resolve([...GAMES, LIGHTS]),
  );
  process.exitCode = await commands.run(process.argv.slice(2));
}
