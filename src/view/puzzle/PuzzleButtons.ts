import type { Rect } from '../../model/Rect.ts';
import { REGION, SPACE } from '../theme.ts';
import { Button, type ButtonOptions, type ButtonUse } from '../widgets/Button.ts';
import { KeyCaps, type KeyHint } from '../widgets/KeyCaps.ts';
import { SidePanel } from './SidePanel.ts';

type Name =
  | 'undo'
  | 'redo'
  | 'hint'
  | 'restart'
  | 'reset'
  | 'quit'
  | 'keep'
  | 'edit'
  | 'share'
  | 'next'
  | 'review'
  | 'watch'
  | 'rewind'
  | 'plan'
  | 'walk'
  | 'shorten'
  | 'drop'
  | 'playOn'
  | 'settings'
  | 'leave';

/** What each button does. One that is left out is not offered. */
export type PuzzleActions = Partial<Record<Name, ButtonUse | false | undefined>>;

const LOOKS: Record<Name, Omit<ButtonOptions, 'onPress'>> = {
  undo: { face: 'Undo', shortcut: 'undo' },
  redo: { face: 'Redo', shortcut: 'redo' },
  hint: { face: 'Hint', shortcut: 'hint' },
  restart: { face: 'Restart', shortcut: 'retry' },
  reset: { face: 'Reset', note: 'new board', shortcut: 'reset' },
  quit: { face: 'Quit', isOffArrows: true },
  keep: { face: 'Keep', isOffArrows: true },
  edit: { face: 'Edit', shortcut: 'edit', isOffArrows: true },
  share: { face: 'Share', shortcut: 'copy' },
  next: { face: 'OK' },
  review: { face: 'Review', shortcut: 'review' },
  watch: { face: 'Review', shortcut: 'watch' },
  rewind: { face: 'Go back' },
  plan: { face: 'Plan', shortcut: 'plan' },
  walk: { face: 'Walk it' },
  shorten: { face: 'Step back', shortcut: 'undo' },
  drop: { face: 'Drop it', shortcut: 'back' },
  playOn: { face: 'Play on' },
  settings: { face: 'Settings' },
  leave: { face: 'Leave the game' },
};

/** The buttons of a board game, laid out for the moment. A button that has given way still answers to its key. */
export class PuzzleButtons {
  static readonly PLAN_KEYS: readonly KeyHint[] = [
    [KeyCaps.ARROWS, 'Sketch'],
    [['confirm'], 'Walk it'],
    [['undo'], 'Step back'],
    [['back'], 'Drop it'],
  ];

  /** Those of the card beside the board. The first is the main one. */
  readonly card: readonly Button[];
  readonly others: readonly Button[];
  private readonly placed = new Set<Name>();

  constructor(
    private readonly does: PuzzleActions,
    moment: 'start' | 'play' | 'paused' | 'stuck' | 'planning' | 'over',
  ) {
    const cards: Partial<Record<typeof moment, Name[]>> = {
      paused: ['playOn', 'settings', 'leave'],
      stuck: ['rewind', 'playOn'],
      planning: ['walk', 'shorten', 'drop'],
      over: ['next', 'restart', 'review', 'share'],
    };
    const tools: Name[] =
      moment === 'over' || moment === 'planning' ? [] : ['undo', 'redo', 'hint', 'restart'];
    const plan: Name[] = moment === 'start' || moment === 'play' ? ['plan'] : [];
    const header: Name[] = moment === 'start' || moment === 'paused' ? ['share', 'edit'] : [];
    const keyed: Name[] = moment === 'over' ? ['undo', 'redo', 'edit', 'watch'] : ['edit', 'share'];
    this.card = this.place(cards[moment] ?? [], (index, names) => ({
      bounds: SidePanel.button(index, names.length),
      isPrimary: index === 0,
      showsEnter: index === 0 && moment !== 'paused',
    }));
    this.others = [
      ...this.place([...tools, 'reset', 'quit'], (index, names) => ({
        bounds: this.tool(index, names),
      })),
      ...this.place([...plan, ...header, 'keep'], (index) => ({
        bounds: REGION.header.part(672 - 112 * index, 0, 104, REGION.header.height),
        isOffArrows: true,
      })),
      ...this.place(keyed, () => ({ bounds: REGION.toolbar, isHidden: () => true })),
    ];
  }

  private place(
    wanted: readonly Name[],
    where: (index: number, names: readonly Name[]) => Partial<ButtonOptions> & { bounds: Rect },
  ): Button[] {
    const names = wanted.filter((name) => this.does[name] && !this.placed.has(name));
    return names.map((name, index) => {
      const { bounds, ...more } = where(index, names);
      this.placed.add(name);
      return new Button(bounds, { ...LOOKS[name], ...more, ...(this.does[name] as ButtonUse) });
    });
  }

  /** Reset and Quit stay at the right end as the others come and go. */
  private tool(index: number, names: readonly Name[]): Rect {
    const widths = names.map(
      (name) => ({ reset: 200, quit: 68, restart: 112 })[name as string] ?? 88,
    );
    const span = (from: number): number =>
      widths.slice(from).reduce((sum, width) => sum + width + SPACE.s, -SPACE.s);
    const { toolbar } = REGION;
    const spare = names.length > 2 ? (toolbar.width - span(0)) / names.length : 0;
    const left = toolbar.width - span(index) - spare * (names.length - index);
    return toolbar.part(left, 0, (widths[index] ?? 0) + spare, toolbar.height);
  }
}
