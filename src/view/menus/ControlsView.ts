import type { Binding } from '../../input/bindings.ts';
import type { Action } from '../../input/Input.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import type { KeyCaps } from '../widgets/KeyCaps.ts';

/** The controls screen: a tile for each action with its key, and a line for what is going on. */
export class ControlsView {
  /** In the order of the screen, down each column. */
  static readonly NAMES: Record<Action, string> = {
    up: 'Up',
    down: 'Down',
    left: 'Left',
    right: 'Right',
    release: 'Smash or let go',
    pause: 'Pause',
    confirm: 'Choose',
    back: 'Go back',
    hint: 'Hint',
    undo: 'Undo',
    redo: 'Redo',
    retry: 'Restart this board',
    reset: 'Reset or skip',
    review: 'Review',
    watch: 'Review from the start',
    edit: 'Edit the board',
    erase: 'Erase',
    next: 'Next control',
    previous: 'Previous control',
    pageUp: 'Page up',
    pageDown: 'Page down',
    copy: 'Share, or copy',
    paste: 'Paste',
    help: 'Help',
    mute: 'Sound on or off',
    fullscreen: 'Full screen',
    quit: 'Quit',
  };
  private static readonly ROWS = 10;

  readonly device = REGION.page.part(0, 0, 316, CONTROL_HEIGHT);
  readonly player = REGION.page.part(330, 0, 316, CONTROL_HEIGHT);
  readonly defaults = REGION.page.part(660, 0, 316, CONTROL_HEIGHT);
  private readonly message = REGION.page.part(0, 556, REGION.page.width, 80);
  readonly answers = this.message.part(660, 18, 298, CONTROL_HEIGHT);

  /** Says whose it is, where the device alone does not. */
  static nameOf({ action, player, isPad }: Binding): string {
    const name = ControlsView.NAMES[action];
    if (isPad) return name;
    if (player) return `${name}, player ${player}`;
    return action === 'release' ? `${name}, alone` : name;
  }

  tile(index: number): Rect {
    const { ROWS } = ControlsView;
    return REGION.page
      .part(0, 64 + (index % ROWS) * 48, REGION.page.width, 40)
      .column(Math.floor(index / ROWS), 3, 14);
  }

  /** `note` stands in place of the key. */
  drawTile(
    painter: Painter,
    caps: KeyCaps,
    tile: Rect,
    { name, chord, note }: Record<'chord' | 'note', string | undefined> & { name: string },
    accent: string,
  ): void {
    const right = tile.at(tile.width - 12, tile.height / 2);
    painter.text(name, tile.at(12, tile.height / 2));
    if (note) painter.text(note, right, { font: FONT.button, colour: accent, align: 'right' });
    else if (chord) caps.draw([{ chord }], right.shifted(-caps.width([{ chord }]), 0), COLOUR.text);
    else painter.note('None', right, 'right');
  }

  drawMessage(
    painter: Painter,
    [first, second]: readonly [string, string],
    isWarning: boolean,
  ): void {
    const { message } = this;
    painter.card(message, isWarning ? COLOUR.bad : COLOUR.line);
    painter.text(first, message.at(SPACE.l, 28), { font: FONT.button });
    painter.note(second, message.at(SPACE.l, 53));
  }
}
