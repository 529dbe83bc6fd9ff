import { type Job, ready } from '../../model/Job.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import type { PuzzleActions } from '../../view/puzzle/PuzzleButtons.ts';
import type { Messages } from '../../view/puzzle/PuzzlePanel.ts';
import type { ButtonUse } from '../../view/widgets/Button.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import { go } from '../navigation.ts';
import type { SceneContext } from '../Scene.ts';
import { BoardTools } from './BoardTools.ts';
import type { Hinter } from './Hinter.ts';

/** What the buttons ask of the scene. */
export interface BoardScene<G extends PuzzleGame> {
  /** Has the game changed, and shows that. */
  change(change: () => unknown, farewell?: string): void;
  say(messages: Messages<G>): void;
  /** For a game with a solver. */
  readonly hinter: Hinter<G> | undefined;
}

/** What each button of a board game does now, and which are offered. That follows from the game's rules and its mode. */
export function puzzleActions<G extends PuzzleGame>(
  context: SceneContext,
  frontend: PuzzleFrontend<G>,
  inPlay: GameInPlay<G>,
  { hint, isPaused }: Messages<G>,
  scene: BoardScene<G>,
): PuzzleActions {
  const { rules } = frontend;
  const { words } = frontend.text;
  const { hinter } = scene;
  const { scenes } = context;
  const { playthrough } = inPlay;
  const { setup, game, memo, position, length, isOver } = playthrough;
  const mode = rules.modeOf(setup);
  const tools = new BoardTools(context, frontend, inPlay);
  const { won } = rules.judge(game, memo);
  // A rated puzzle is left only by solving it or skipping it.
  const isOpen = mode.isRated && !won;
  const sequel =
    isOver && !isOpen ? mode.next(setup, won, context.starter.progress(frontend.rules)) : undefined;
  const lastWinnable = hint?.kind === 'no-win' ? hint.lastWinnable : undefined;
  const doing = (onPress: () => void): ButtonUse => ({ onPress });
  const changing = (change: () => unknown, more = {}): ButtonUse => ({
    onPress: () => scene.change(change),
    ...more,
  });
  function* dealAnother(): Job<GameInPlay<G>> {
    return yield* context.starter.open(
      rules,
      yield* mode.newBoard?.(setup, context.starter.progress(frontend.rules)) ?? ready(setup),
    );
  }
  const moveOn = doing(() =>
    context.request(inPlay.moveOn(dealAnother), () => {
      const aftermath = isOpen && mode.aftermath?.(setup, context.starter.progress(frontend.rules));
      scene.change(
        () => undefined,
        isOpen ? `Skipped. ${aftermath ? words.aftermath(aftermath) : ''}` : undefined,
      );
    }),
  );
  return {
    undo: changing(() => inPlay.undo(), {
      isEnabled: () => inPlay.canUndo,
      canRepeat: position > 0,
    }),
    redo: changing(() => inPlay.redo(), {
      isEnabled: () => inPlay.canRedo,
      canRepeat: position < length,
    }),
    hint:
      hinter &&
      !isOver &&
      doing(() =>
        context.request(
          hinter.next(mode.idea?.(setup, context.starter.progress(frontend.rules))),
          (next) => scene.say({ hint: next }),
        ),
      ),
    restart: changing(() => inPlay.restart(), { isEnabled: () => length > 0 }),
    reset: mode.newBoard && !isOpen && moveOn,
    skip: isOpen && moveOn,
    pause: !isOver && doing(() => scene.say({ isPaused: !isPaused })),
    resume: isPaused && doing(() => scene.say({})),
    quit: mode.isByChance && { face: context.window.quitLabel, onPress: () => scenes.leaveGame() },
    keep: mode.canBeKept && !inPlay.challenge.isKept && changing(() => tools.keep()),
    edit: rules.blueprint && doing(() => tools.edit()),
    share: doing(() => tools.share()),
    next: sequel && {
      note: words.label(sequel),
      onPress: () => go(context, frontend, sequel, 'replace'),
    },
    review:
      isOver && doing(() => tools.review(() => scene.change(() => undefined), hinter?.analysis)),
    watch: isOver && doing(() => scenes.push(frontend.createReplay(context, playthrough))),
    rewind: typeof lastWinnable === 'number' && changing(() => inPlay.goBackTo(lastWinnable)),
    playOn: doing(() => scene.say({})),
    help: doing(() => scenes.toggleHelp(context)),
    settings: doing(() => scenes.push(new SettingsScene(context))),
    leave: (scenes.below !== undefined || !mode.isByChance) && {
      face: () => (scenes.below ? 'Leave the game' : 'Quit'),
      onPress: () => scenes.back(),
    },
  };
}
