import type { CommandOf } from '../../model/Game.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import type { Judgement, Review } from '../../model/puzzle/Review.ts';
import { ICON } from '../../view/icons.ts';
import type { Painter } from '../../view/Painter.ts';
import { MARK_COLOUR } from '../../view/puzzle/marks.ts';
import type { MarkKind, PuzzleView } from '../../view/puzzle/PuzzleView.ts';
import { SidePanel } from '../../view/puzzle/SidePanel.ts';
import { COLOUR, CONTROL_HEIGHT, REGION, SPACE } from '../../view/theme.ts';
import { Button } from '../../view/widgets/Button.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import { Slider } from '../../view/widgets/Slider.ts';
import type { SceneContext } from '../SceneContext.ts';
import { Scene } from '../Scene.ts';
import type { PuzzleKit } from './PuzzleKit.ts';

const VERDICTS: Record<Judgement, readonly [title: string, detail: string, mark: MarkKind]> = {
  best: ['A best move', 'Nothing did better than the ticked move that you played.', 'best'],
  slower: [
    'A longer way',
    'The dot marks your move. It gave nothing away, but the ticked one was quicker.',
    'played',
  ],
  'lost-prize': [
    'Gold lost here',
    'The cross marks your move. It left less gold within reach than the ticked one.',
    'mistake',
  ],
  'lost-win': [
    'The win slipped',
    'The cross marks your move. It threw away a sure win, which the ticked one kept.',
    'mistake',
  ],
  unclear: [
    'Not proved',
    'The dot marks your move. After it, neither a win nor a loss is proved. The ticked one wins for sure.',
    'played',
  ],
  lost: ['No sure win', 'The dot marks your move. There was no sure win left to lose.', 'played'],
  unknown: [
    'Not proved',
    'Here the solver proves neither a win nor a loss, so it does not judge your move.',
    'played',
  ],
};

/** Steps through a finished game with the solver's opinion of each move, and plays on from any of them. */
export class ReviewScene<G extends PuzzleGame> extends Scene {
  private readonly view: PuzzleView<G>;

  constructor(
    context: SceneContext,
    private readonly kit: PuzzleKit<G>,
    private readonly playthrough: Playthrough<G>,
    private readonly review: Review<CommandOf<G>>,
    playOn: (position: number) => void,
  ) {
    super(context, kit.identity, 'Review');
    this.view = kit.createView(context);
    const { toolbar } = REGION;
    const goTo = (position: number): void => playthrough.seek(position);
    const stepper = (step: -1 | 1): Button =>
      new Button(toolbar.part(step < 0 ? 0 : toolbar.width - 64, 0, 64, CONTROL_HEIGHT), {
        face: step < 0 ? ICON.stepBack : ICON.stepOn,
        shortcut: step < 0 ? 'undo' : 'redo',
        isEnabled: () =>
          playthrough.position + step >= 0 && playthrough.position + step <= playthrough.length,
        onPress: () => goTo(playthrough.position + step),
      });
    const timeline = new Slider(
      toolbar.part(64 + SPACE.s, 0, toolbar.width - 128 - SPACE.m, CONTROL_HEIGHT),
      {
        max: playthrough.length,
        flags: review.mistakes,
        value: { get: () => playthrough.position, set: goTo },
      },
    );
    const resume = new Button(SidePanel.buttonRow(0), {
      face: 'Play from here',
      showsEnter: true,
      isPrimary: true,
      isEnabled: () => !playthrough.isOver,
      onPress: () => {
        context.back();
        playOn(playthrough.position);
      },
    });
    this.show([stepper(-1), timeline, stepper(1), resume], timeline, resume);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [
      [['left', 'right'], 'Step through the game'],
      [['confirm'], 'Play from here'],
      [['back'], 'Back to the result'],
    ];
  }

  protected drawContent(painter: Painter): void {
    const { game, position, length } = this.playthrough;
    const { moves, mistakes } = this.review;
    const move = moves[position];
    const panel = new SidePanel(painter);
    this.view.drawStill(painter, game);
    this.view.drawMoving(painter, game, 1);
    panel.facts([
      ['Move', move ? `${position + 1} of ${length}` : 'The end'],
      ['From here', move ? this.kit.words.par(move.advice) : '–'],
      ['Mistakes found', String(mistakes.length)],
    ]);
    panel.status(
      mistakes.length > 0
        ? 'A cross on the line below is a move that cost you something.'
        : 'The solver proves no mistake in this game.',
    );
    if (!move) {
      const detail = moves[0] ? this.kit.words.result(game, moves[0].advice) : '';
      panel.message({ title: `You ${game.outcome}`, detail, colour: COLOUR.text });
      return;
    }
    const [title, detail, mark] = VERDICTS[move.judgement];
    panel.message({ title, detail, colour: MARK_COLOUR[mark] });
    if (move.advice.verdict === 'win' && mark !== 'best')
      this.view.drawMark(painter, game, move.advice.move, 'best');
    this.view.drawMark(painter, game, move.played, mark);
  }
}
