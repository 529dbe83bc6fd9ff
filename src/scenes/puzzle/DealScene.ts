import type { Job } from '../../model/Job.ts';
import { DEALS, type Deal, type PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../../view/Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../../view/theme.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import type { NumberField } from '../../view/widgets/NumberField.ts';
import type { KeyHint } from '../../view/widgets/KeyCaps.ts';
import type { SceneContext, Screen } from '../SceneContext.ts';
import { OptionsScene, type OptionsForm, type OptionsSource } from '../OptionsScene.ts';
import type { Choices, PuzzleKit } from './PuzzleKit.ts';

const CARD = REGION.page.part(0, 64, REGION.page.width, 496);
const PREVIEW = CARD.part(SPACE.l, SPACE.l, 448, 448);
const FORM = CARD.part(504, SPACE.l, 448, 448);
const DEAL_TIPS: Record<Deal, string> = {
  fair: 'Fair: proved winnable before you see it.',
  plain: 'Plain: pure chance, so it may be trivial or hopeless.',
  daily: 'Daily: the same for everyone today who picks these options.',
};

/** Chooses a board game's difficulty and kind of deal. */
export class DealScene<G extends PuzzleGame, C extends Choices> extends OptionsScene<C> {
  private number: NumberField | undefined;

  constructor(
    context: SceneContext,
    private readonly kit: PuzzleKit<G, C>,
    source: OptionsSource<C>,
  ) {
    super(context, kit, source);
  }

  protected override get keyHints(): readonly KeyHint[] {
    return [
      [[{ cap: '0-9' }], 'Type'],
      [['left', 'right'], 'Change'],
      [['up', 'down'], 'Move'],
      [['confirm'], this.kit.labels.start],
    ];
  }

  protected override drawTitle(): void {
    // The title is on the card.
  }

  protected drawContent(painter: Painter): void {
    const { title, accent, blurb } = this.identity;
    const problem = this.number?.problem;
    const tip = this.form.tip === blurb ? DEAL_TIPS[this.draft.current.deal] : this.form.tip;
    painter.card(CARD);
    painter.sprite('deal preview', title, PREVIEW, (sprite) =>
      this.kit.drawPreview(sprite, PREVIEW),
    );
    painter.text(title, FORM.at(0, 24), { font: FONT.figure, colour: accent });
    painter.paragraph(blurb, FORM.at(0, 68), FORM.width);
    painter.paragraph(
      problem ?? tip ?? '',
      FORM.at(0, 340),
      FORM.width,
      { font: FONT.small, colour: problem ? COLOUR.bad : COLOUR.muted },
      20,
    );
  }

  protected createForm(): OptionsForm {
    const row = (index: number): Rect => FORM.part(0, 136 + index * 60, FORM.width, CONTROL_HEIGHT);
    const fields = this.kit.createFields(this.draft, row);
    const deal = new Choice<Deal>(row(fields.length), {
      caption: 'Deal',
      tip: () => DEAL_TIPS[this.draft.current.deal],
      values: DEALS,
      value: this.draft.bind('deal'),
    });
    [this.number] = fields;
    return {
      fields: [...fields, deal],
      startLabel: this.kit.labels.start,
      buttons: FORM.part(0, FORM.height - 52, FORM.width, 52),
      focused: this.number,
    };
  }

  protected *begin(choices: C): Job<Screen | undefined> {
    if (!this.number?.problem) return yield* this.kit.dealAndOpen(this.context, choices);
    this.context.play('refusal');
    return undefined;
  }
}
