import { type Job, ready } from '../../model/Job.ts';
import type { Analysis } from '../../model/puzzle/Analysis.ts';
import { Plan } from '../../model/puzzle/Plan.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { GameInPlay } from '../../storage/GameInPlay.ts';
import type { PuzzleActions } from '../../view/puzzle/PuzzleButtons.ts';
import type { Messages } from '../../view/puzzle/PuzzlePanel.ts';
import type { ButtonUse } from '../../view/widgets/Button.ts';
import type { PuzzleFrontend } from '../GameFrontend.ts';
import { GameStarter } from '../GameStarter.ts';
import { SettingsScene } from '../menus/SettingsScene.ts';
import type { SceneContext } from '../Scene.ts';
import { BoardTools } from './BoardTools.ts';

/** What the buttons ask of the scene. */
export interface BoardScene<G extends PuzzleGame> {
  /** Has the game changed, and shows that. */
  change(change: () => unknown): void;
  say(messages: Messages<G>): void;
  readonly said: Messages<G>;
  readonly canPlan: boolean;
  /** For a game with a solver. */
  readonly analysis: Analysis<G> | undefined;
  walk(plan: Plan<G>): void;
}

/** What each button of a board game does now, and which are offered. That follows from the game's rules and its mode. */
export function puzzleActions<G extends PuzzleGame>(
  context: SceneContext,
  frontend: PuzzleFrontend<G>,
  inPlay: GameInPlay<G>,
  messages: Messages<G>,
  scene: BoardScene<G>,
): PuzzleActions {
  const { rules } = frontend;
  const { blueprint } = rules;
  const { analysis } = scene;
  const { playthrough } = inPlay;
  const { plan, reasons } = messages;
  const { setup, game, memo, position, length, isOver } = playthrough;
  const mode = rules.modeOf(setup);
  const starter = new GameStarter(context, frontend);
  const tools = new BoardTools(context, frontend, inPlay);
  const sequel = isOver
    ? mode.next(setup, rules.judge(game, memo).won, starter.progress)
    : undefined;
  const changing = (change: () => unknown, more = {}): ButtonUse => ({
    onPress: () => scene.change(change),
    ...more,
  });
  const shown = (): void => scene.change(() => undefined);
  function* dealAnother(): Job<GameInPlay<G>> {
    return yield* context.storage.open(
      rules,
      yield* mode.newBoard?.(setup, starter.progress) ?? ready(setup),
    );
  }
  return {
    undo: changing(() => inPlay.undo(), {
      isEnabled: () => inPlay.canUndo,
      canRepeat: position > 0,
    }),
    redo: changing(() => inPlay.redo(), {
      isEnabled: () => inPlay.canRedo,
      canRepeat: position < length,
    }),
    hint: analysis && {
      onPress: () =>
        context.request(
          tools.hint(analysis, () => scene.said),
          (said) => scene.say(said),
        ),
    },
    restart: changing(() => inPlay.restart(), { isEnabled: () => length > 0 }),
    reset: mode.newBoard && { onPress: () => context.request(inPlay.moveOn(dealAnother), shown) },
    quit: { onPress: () => context.scenes.leaveGame() },
    keep: mode.canBeKept && !inPlay.challenge.isKept && changing(() => tools.keep()),
    edit: blueprint && { onPress: () => tools.edit() },
    share: { onPress: () => tools.share() },
    next: sequel && { note: sequel.label, onPress: () => starter.go(sequel, 'replace') },
    review: { onPress: () => tools.review(shown, analysis) },
    watch: { onPress: () => context.scenes.push(frontend.createReplay(context, playthrough)) },
    rewind:
      typeof messages.lastWinnable === 'number' &&
      changing(() => inPlay.goBackTo(Number(messages.lastWinnable))),
    plan: scene.canPlan && {
      onPress() {
        const copy = rules.start(setup);
        copy.restore(game.save());
        scene.say({ reasons, plan: new Plan(copy) });
      },
    },
    walk: plan && { onPress: () => scene.walk(plan) },
    shorten: plan && {
      isEnabled: () => plan.legs.length > 0,
      onPress() {
        plan.takeBack();
        scene.say({ reasons, plan });
      },
    },
    drop: { onPress: () => scene.say({}) },
    playOn: {
      ...(messages.isPaused && { face: 'Resume', shortcut: 'pause' }),
      onPress: () => scene.say({}),
    },
    settings: { onPress: () => context.scenes.push(new SettingsScene(context)) },
    leave: { onPress: () => context.scenes.back() },
  };
}
