import { LEVELS } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import { Playthrough } from '../../model/Playthrough.ts';
import { SIDES } from '../../model/pong/Court.ts';
import { PongGame } from '../../model/pong/PongGame.ts';
import {
  PONG_DEFAULTS,
  RULE_OPTIONS,
  type PongOptions,
  type RuleOption,
} from '../../model/pong/PongSetup.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../../view/Painter.ts';
import { CourtView } from '../../view/pong/CourtView.ts';
import { PongView } from '../../view/pong/PongView.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, SPACE } from '../../view/theme.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import { Toggle } from '../../view/widgets/Toggle.ts';
import type { Cabinet } from '../Cabinet.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { resizableToggle, soundToggle } from '../menus/toggles.ts';
import { OptionsScene, type OptionsForm, type OptionsSource } from '../OptionsScene.ts';

const CARD = Rect.around(CourtView.AREA.centre, 552, 580);
const RULE_TEXT: Record<RuleOption, { caption: string; tip: string }> = {
  accelerate: {
    caption: 'Accelerating paddles',
    tip: 'Paddles start slowly and gain speed while they move one way.',
  },
  spin: { caption: 'Spin', tip: 'A moving paddle drags the ball the way it is going.' },
  obstacles: { caption: 'Obstacles', tip: 'Solid blocks in the court, the same for both sides.' },
  powerUps: {
    caption: 'Power-ups',
    tip: 'Hit the ball through one to win a hold, a net, a big paddle or a ball more.',
  },
};

/** Pong's title screen: every option, in front of a match between two computers. */
export class PongTitleScene extends OptionsScene<PongOptions> {
  private readonly view: PongView;
  private demo = PongTitleScene.newDemo(0);

  constructor(
    context: SceneContext,
    private readonly pong: Cabinet<PongGame>,
    source: OptionsSource<PongOptions>,
  ) {
    super(context, pong, source);
    this.view = new PongView({ isMotionReduced: context.isMotionReduced, play: () => undefined });
  }

  override get isMoving(): boolean {
    return this.context.hasFocus && !this.context.isMotionReduced;
  }

  override tick(): void {
    if (!this.isMoving) return;
    this.view.tick();
    const events = this.demo.apply(PongGame.IDLE);
    if (typeof events === 'string') this.demo = PongTitleScene.newDemo(this.demo.setup.seed + 1);
    else this.view.react(events, this.demo);
  }

  override drawMoving(painter: Painter, blend: number): void {
    this.view.drawMoving(painter, this.demo, this.isMoving ? blend : 1, { card: CARD });
  }

  protected override drawTitle(): void {
    // The title is on the card.
  }

  protected drawContent(painter: Painter): void {
    this.view.drawStill(painter, this.demo);
    painter.card(CARD, COLOUR.outline);
    painter.text('PONG', CARD.at(CARD.width / 2, 68), {
      font: FONT.giant,
      colour: this.identity.accent,
      align: 'center',
    });
    painter.text(this.form.tip ?? '', CARD.at(CARD.width / 2, 476), {
      font: FONT.small,
      colour: COLOUR.muted,
      align: 'center',
    });
  }

  protected createForm(): OptionsForm {
    const { draft, context } = this;
    const row = (y: number, height = CONTROL_HEIGHT): Rect =>
      CARD.part(SPACE.l, y, CARD.width - 2 * SPACE.l, height);
    const cell = (index: number): Rect =>
      row(300 + (index >> 1) * 52).column(index % 2, 2, SPACE.s);
    const keysOf = (player: 1 | 2): string =>
      [context.keys.cap(`up:${player}`), context.keys.cap(`down:${player}`)].join(' and ');
    const fields = [
      new Choice(row(132), {
        caption: 'Players',
        tip: () => `Two players use ${keysOf(1)} on the left, and ${keysOf(2)} on the right.`,
        values: [1, 2] as const,
        name: (players) => (players === 1 ? 'One' : 'Two'),
        value: draft.bind('players'),
      }),
      new Choice(row(184), {
        caption: 'Your side',
        tip: 'With two players, the side that the mouse can steer.',
        values: SIDES,
        value: draft.bind('side'),
      }),
      new Choice(row(236), {
        caption: 'Difficulty',
        tip: 'Harder means a faster ball and a sharper computer.',
        values: LEVELS,
        value: draft.bind('difficulty'),
      }),
      ...RULE_OPTIONS.map(
        (option, index) =>
          new Toggle(cell(index), { ...RULE_TEXT[option], value: draft.bind(option) }),
      ),
      soundToggle(context, cell(4)),
      resizableToggle(context, cell(5)),
    ];
    return { fields, startLabel: 'Play', buttons: row(504, 52) };
  }

  protected *begin(options: PongOptions): Job<Screen> {
    const { context, pong } = this;
    const playthrough = new Playthrough(pong.rules, { ...options, seed: context.takeSeed() });
    return yield* pong.resume(context, {
      slot: context.storage.saves.newSlot('pong'),
      rounds: [playthrough],
      current: 0,
    });
  }

  private static newDemo(seed: number): PongGame {
    return new PongGame({ ...PONG_DEFAULTS, seed }, []);
  }
}
