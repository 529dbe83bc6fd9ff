/** What a key means, apart from which key it is. */
export type Action =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'release'
  | 'confirm'
  | 'back'
  | 'next'
  | 'previous'
  | 'pageUp'
  | 'pageDown'
  | 'erase'
  | 'pause'
  | 'hint'
  | 'undo'
  | 'redo'
  | 'reset'
  | 'retry'
  | 'review'
  | 'watch'
  | 'copy'
  | 'paste'
  | 'edit'
  | 'help'
  | 'mute'
  | 'fullscreen'
  | 'quit';

/** One of two people at the same machine. */
export type PlayerNumber = 1 | 2;

/** The mouse counts with the keyboard. */
export type Device = 'keyboard' | 'pad' | 'touch';

/** Whose names are on a pad's buttons. Most other makers follow the Xbox. */
export type PadMake = 'xbox' | 'playstation' | 'nintendo';

/**
 * What is printed on each key that differs from a US keyboard, by the key's place. A place is named
 * after the US key there: "W", "UP", "RETURN".
 */
export type Layout = Readonly<Partial<Record<string, string>>>;

export type FieldKind = 'text' | 'number';

/** How the scene in front is played. */
export interface Handling {
  /** The kind of field that has the focus. */
  readonly field?: FieldKind | undefined;
  /** The next key is being chosen for a binding, and so means nothing else. */
  readonly isRebinding?: boolean;
  /** Two people are playing on it. */
  readonly isShared?: boolean;
  /** Paddles are being steered, so only up and down matter, and the pointer counts beyond the window. */
  readonly isSteering?: boolean;
}

export interface KeyPress {
  readonly type: 'keyDown';
  /** The key's place. */
  readonly key: string;
  readonly isRepeat?: boolean;
  /** A key that also types its digit. */
  readonly isDigit?: boolean;
  readonly ctrl?: boolean;
  readonly command?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

export type KeyInput = KeyPress | { readonly type: 'keyUp'; readonly key: string };

/** What a gamepad reports. Buttons and axes have SDL's names, and an axis runs from -1 to 1. */
export type PadInput = { readonly pad: number } & (
  | { readonly type: 'padAdded'; readonly make?: PadMake }
  | { readonly type: 'padRemoved' }
  | { readonly type: 'padButton'; readonly button: string; readonly isDown: boolean }
  | { readonly type: 'padAxis'; readonly axis: string; readonly value: number }
);

/** What a touch screen reports. A finger is lost when the system takes it for a gesture of its own. */
export interface FingerInput {
  readonly type: 'fingerDown' | 'fingerMove' | 'fingerUp' | 'fingerLost';
  readonly finger: number;
  readonly at: { readonly x: number; readonly y: number };
  /** How wide a thing must be for a finger to be sure of it, in the picture's units. */
  readonly fingertip: number;
}

export interface PointerInput {
  readonly type: 'pointerMove' | 'pointerDown' | 'rightDown' | 'pointerUp';
  readonly x: number;
  readonly y: number;
  /** Only if the pointer is a finger. */
  readonly fingertip?: number;
  /** The finger has slid away from here, so this presses only what can be dragged. */
  readonly isDrag?: boolean;
}

/** What the window reports. Positions are in the picture's 1024 x 768 units. */
export type WindowInput =
  | KeyInput
  | PadInput
  /** A pad that somebody was using has gone. */
  | { readonly type: 'deviceLost' }
  /** A notch of the mouse wheel. */
  | { readonly type: 'wheel'; readonly isUp: boolean }
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'drop'; readonly path: string }
  /** `source` is what a notice calls it, if it was not dropped. */
  | { readonly type: 'dropText'; readonly text: string; readonly source?: string }
  | { readonly type: 'layout'; readonly layout: Layout }
  | PointerInput
  | FingerInput
  | { readonly type: 'swipe'; readonly toward: 'up' | 'down' | 'left' | 'right' }
  /** The machine is mainly worked by touch. */
  | { readonly type: 'touchScreen' }
  | {
      readonly type:
        'pointerLeave' | 'focus' | 'blur' | 'minimize' | 'restore' | 'expose' | 'stall' | 'close';
    };

/** A press of an action. It is held until its `key` comes up. */
export interface ActionInput extends Pick<KeyPress, 'key' | 'isRepeat' | 'isDigit'> {
  readonly type: 'action';
  readonly action: Action;
  readonly player?: PlayerNumber | undefined;
}

/** What a key does to the text in a field. */
export interface EditInput {
  readonly type: 'edit';
  readonly edit:
    'left' | 'right' | 'home' | 'end' | 'erase' | 'delete' | 'selectAll' | 'copy' | 'cut' | 'paste';
  readonly isByWord: boolean;
  readonly isSelecting: boolean;
}

/** What a scene receives: the window's events, and what they stand for. */
export type Input = WindowInput | ActionInput | EditInput;
