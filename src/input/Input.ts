/** What a key means, apart from which key it is. */
export type Action =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'confirm'
  | 'back'
  | 'next'
  | 'previous'
  | 'erase'
  | 'pause'
  | 'hint'
  | 'undo'
  | 'redo'
  | 'reset'
  | 'retry'
  | 'review'
  | 'watch'
  | 'help'
  | 'mute'
  | 'fullscreen'
  | 'quit';

export interface KeyPress {
  readonly type: 'keyDown';
  /** The key's place on the keyboard, by its name on a US layout: "W", "UP", "RETURN". */
  readonly key: string;
  /** What is printed on it in the player's layout. */
  readonly label?: string | null;
  readonly isRepeat?: boolean;
  /** Ctrl, or Command on a Mac. */
  readonly ctrl?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

/** What the window reports. Positions are in the picture's 1024 x 768 units. */
export type WindowInput =
  | KeyPress
  | { readonly type: 'keyUp'; readonly key: string }
  | { readonly type: 'text'; readonly text: string }
  | {
      readonly type: 'pointerMove' | 'pointerDown' | 'pointerUp';
      readonly x: number;
      readonly y: number;
    }
  | {
      readonly type:
        'pointerLeave' | 'focus' | 'blur' | 'minimize' | 'restore' | 'expose' | 'close' | 'stall';
    };

export interface ActionInput {
  readonly type: 'action';
  readonly action: Action;
  readonly isRepeat: boolean;
}

/** What a scene receives: the window's events, and the actions that they stand for. */
export type Input = WindowInput | ActionInput;
