import { RULES } from '../../model/catalogue.ts';
import { LEVELS, type Level } from '../../model/Game.ts';
import { HexGrid } from '../../model/mouse/HexGrid.ts';
import { MouseDealer } from '../../model/mouse/MouseDealer.ts';
import type { MouseGame } from '../../model/mouse/MouseGame.ts';
import type { MouseOptions } from '../../model/mouse/MouseRules.ts';
import type { Rect } from '../../model/Rect.ts';
import { capitalised, counted } from '../../model/text.ts';
import type { Feedback } from '../../view/GameView.ts';
import { MOUSE } from '../../view/mouse/identity.ts';
import { MouseControl } from '../../view/mouse/MouseControl.ts';
import { MouseView } from '../../view/mouse/MouseView.ts';
import { MouseText } from '../../view/mouse/MouseText.ts';
import { drawMousePreview } from '../../view/mouse/preview.ts';
import type { BoardOwner } from '../../view/puzzle/BoardControl.ts';
import { Choice } from '../../view/widgets/Choice.ts';
import { NumberField } from '../../view/widgets/NumberField.ts';
import type { Draft } from '../Draft.ts';
import { PuzzleCabinet } from '../puzzle/PuzzleCabinet.ts';
import { KeyCaps } from '../../view/widgets/KeyCaps.ts';

type MouseChoices = Omit<MouseOptions, 'seed'>;

const MOUSE_TIPS: Record<Level, string> = {
  easy: 'The easy mouse wanders at random.',
  normal: 'The normal mouse makes for the edge, but sometimes dithers.',
  hard: 'The hard mouse thinks ahead, and escapes whenever it can.',
};

/** Catch the Mouse's place in the arcade. */
export class MouseCabinet extends PuzzleCabinet<MouseGame, MouseChoices> {
  readonly rules = RULES.mouse;
  readonly identity = MOUSE;
  readonly words = new MouseText();
  readonly labels = { start: 'Play', reset: 'Reset' };
  readonly playKeys = [
    [KeyCaps.ARROWS, 'Move the cursor'],
    [['confirm'], 'Click the cube'],
  ] as const;
  readonly drawPreview = drawMousePreview;
  readonly describeCategory = capitalised;

  createView(feedback: Feedback): MouseView {
    return new MouseView(feedback);
  }

  createControl(owner: BoardOwner<MouseGame>, view: MouseView): MouseControl {
    return new MouseControl(owner, view);
  }

  createFields(
    draft: Draft<MouseChoices>,
    row: (index: number) => Rect,
  ): [NumberField, Choice<Level>] {
    const { MIN_SIZE: min, MAX_SIZE: max } = HexGrid;
    const sizeTip = (): string =>
      MouseDealer.canBeFair(draft.current.size)
        ? `Cubes along each side, from ${min} to ${max}.`
        : 'Size 4 has no fair board, so it gets a plain deal.';
    return [
      new NumberField(row(0), {
        caption: 'Board size',
        tip: sizeTip,
        min,
        max,
        value: draft.bind('size'),
      }),
      new Choice(row(1), {
        caption: 'Mouse',
        tip: () => MOUSE_TIPS[draft.current.difficulty],
        values: LEVELS,
        value: draft.bind('difficulty'),
      }),
    ];
  }

  describeMerit(merit: number): string {
    return counted(-merit, 'click');
  }
}
