import type { Action } from '../../input/Input.ts';
import type { Rect } from '../../model/Rect.ts';
import { SPACE } from '../theme.ts';
import { Button, type ButtonOptions, type ButtonUse } from '../widgets/Button.ts';
import type { KeyHint } from '../widgets/KeyCaps.ts';
import { PLAY } from './layout.ts';
import { SidePanel } from './SidePanel.ts';

const LOOKS = {
  undo: { face: 'Undo', shortcut: 'undo' },
  redo: { face: 'Redo', shortcut: 'redo' },
  hint: { face: 'Hint', shortcut: 'hint' },
  restart: { face: 'Restart', shortcut: 'retry' },
  reset: { face: 'Reset', note: 'new board', shortcut: 'reset' },
  skip: { face: 'Skip', shortcut: 'reset' },
  pause: { face: 'Pause', shortcut: 'pause' },
  resume: { face: 'Resume', shortcut: 'pause' },
  quit: { face: 'Quit', isOffArrows: true },
  keep: { face: 'Keep', note: 'in My boards' },
  edit: { face: 'Edit', shortcut: 'edit' },
  share: { face: 'Share', shortcut: 'copy' },
  next: { face: 'OK' },
  review: { face: 'Review', shortcut: 'review' },
  watch: { face: 'Watch it again', shortcut: 'watch' },
  rewind: { face: 'Go back' },
  playOn: { face: 'Play on' },
  help: { face: 'Help', shortcut: 'help' },
  settings: { face: 'Settings' },
  leave: { face: 'Leave the game' },
} satisfies Record<string, Omit<ButtonOptions, 'onPress'>>;

type Name = keyof typeof LOOKS;

/** For where there is room for one word. */
const NARROW: Partial<Record<Name, { face: string }>> = {
  next: { face: 'Next' },
  leave: { face: 'Leave' },
};

/** What each button does. One that is left out is not offered. */
export type PuzzleActions = Partial<Record<Name, ButtonUse | false | undefined>>;

/** `hopeless` is after a hint that found no win, and `stuck` when no move is left. */
export type Moment = 'play' | 'paused' | 'hopeless' | 'stuck' | 'won' | 'lost';

/** The buttons of a board game, laid out for the moment. A button that is not shown still answers to its key. */
export class PuzzleButtons {
  private static readonly CARDS: Record<Moment, readonly Name[]> = {
    play: [],
    paused: [
      'resume',
      'hint',
      'redo',
      'restart',
      'reset',
      'share',
      'edit',
      'keep',
      'help',
      'settings',
      'leave',
    ],
    hopeless: ['rewind', 'playOn'],
    stuck: ['undo', 'restart'],
    won: ['next', 'review', 'restart', 'share', 'edit'],
    lost: ['undo', 'restart', 'next', 'review', 'share', 'edit'],
  };

  /** Those of the card beside the board. The first is the main one. */
  readonly card: readonly Button[];
  readonly others: readonly Button[];
  /** Every key that does something at this moment. */
  readonly keys: readonly KeyHint[];

  constructor(does: PuzzleActions, moment: Moment, isTouched = false) {
    const offered = (names: readonly Name[]): Name[] => names.filter((name) => does[name]);
    const button = (
      name: Name,
      bounds: Rect,
      more: Partial<ButtonOptions>,
      isNarrow = false,
    ): Button =>
      new Button(bounds, {
        ...LOOKS[name],
        ...more,
        ...(does[name] as ButtonUse),
        ...(isNarrow && { note: '', ...NARROW[name] }),
      });
    const usual = offered(PuzzleButtons.toolsFor(does, moment));
    // On a pause, the four under the board stay where they are.
    const listed = offered(PuzzleButtons.CARDS[moment]).filter(
      (name) => moment !== 'paused' || !usual.includes(name),
    );
    const [card, tools] = isTouched ? PuzzleButtons.spread(listed, usual, moment) : [listed, usual];
    const pitch = isTouched ? 2 : 1;
    const columns = Math.max(4, tools.length);
    const all = offered(Object.keys(LOOKS) as Name[]);
    const keyed = all.filter((name) => !tools.includes(name) && !card.includes(name));
    this.card = card.map((name, index) =>
      button(name, SidePanel.button(pitch * index, pitch * (card.length - 1) + 1), {
        isPrimary: index === 0,
        showsEnter: index === 0 && moment !== 'paused',
      }),
    );
    this.others = [
      ...tools.map((name, index) =>
        button(
          name,
          PLAY.toolbar.column(columns - tools.length + index, columns, SPACE.s),
          {},
          columns > 4,
        ),
      ),
      ...keyed.map((name) => button(name, PLAY.toolbar, { isHidden: () => true })),
    ];
    this.keys = all.flatMap((name): KeyHint[] => {
      const { face, shortcut }: { face: string; shortcut?: Action } = LOOKS[name];
      return shortcut && shortcut !== 'help' ? [[[shortcut], face]] : [];
    });
  }

  /** A card's rows are too close for a finger, so it uses every other one, and the rest join the row under the board. */
  private static spread(card: Name[], tools: Name[], moment: Moment): [Name[], Name[]] {
    if (moment !== 'paused') return [card.slice(0, 1), [...card.slice(1), ...tools]];
    const stays = (name: Name): boolean => ['resume', 'help', 'settings', 'leave'].includes(name);
    return [card.filter(stays), [...card.filter((name) => !stays(name)), 'pause']];
  }

  /** Never more than four. The owner's games always have their Reset and Quit. */
  private static toolsFor({ quit, reset, skip }: PuzzleActions, moment: Moment): Name[] {
    const isOver = moment === 'won' || moment === 'lost';
    if (isOver) return quit ? ['reset', 'quit'] : ['skip', 'keep', 'leave'];
    if (moment === 'stuck') return quit ? ['reset', 'quit'] : ['skip', 'pause'];
    if (quit) return ['undo', 'pause', reset ? 'reset' : 'restart', 'quit'];
    return ['undo', 'hint', skip ? 'skip' : 'restart', 'pause'];
  }
}
