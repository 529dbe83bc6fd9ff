/** What the command line says about a window, whatever is shown in it. */
export interface WindowSettings {
  readonly resizable: boolean;
  readonly fullscreen: boolean;
  /** Undefined leaves it to the remembered setting. */
  readonly mute: boolean | undefined;
  readonly seed: number;
  readonly record: string | undefined;
}
