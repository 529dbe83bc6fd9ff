/** An event as the native addon packs it for the binding's JavaScript. */
interface NativeEvent {
  readonly family?: string;
  readonly type?: string;
  readonly displays?: unknown;
}

type Handler = (event: NativeEvent) => void;

/** The part of the native addon that delivers events. */
export interface Addon {
  events_poll: (handler: Handler) => void;
  video_getDisplays: () => unknown;
}

/**
 * Stands between the native addon and the binding's event handler, both of which throw on ordinary
 * hardware. An error that escapes a poll stops all input, and leaves the addon holding a dead
 * callback, so that the next change of the window's size is a segfault.
 */
export class EventGuard {
  private readonly nativePoll: Addon['events_poll'];

  constructor(private readonly addon: Addon) {
    this.nativePoll = addon.events_poll;
  }

  /** Must come before the binding is imported, which polls at once. */
  install(): void {
    this.addon.events_poll = (handler) => this.poll(handler);
  }

  private poll(handler: Handler): void {
    const errors: unknown[] = [];
    this.drain((event) => {
      // The binding throws on every touch. SDL reports the same touch as the mouse, too.
      if (event.family === 'touch') return;
      const mended = event.family === 'display' ? this.displaysChanged() : event;
      try {
        handler(mended);
      } catch (error) {
        errors.push(error);
      }
    });
    // What is left is a bug in a listener, and is safe to report now that the poll is over.
    if (errors.length > 0) throw errors[0];
  }

  private drain(handler: Handler): void {
    for (;;) {
      try {
        this.nativePoll(handler);
        return;
      } catch {
        // The event was about a monitor or a device that has gone. It is used up, so go on.
      }
    }
  }

  /** The one event about monitors that the binding can handle: it takes over the whole list. */
  private displaysChanged(): NativeEvent {
    return { family: 'display', type: 'displayAdd', displays: this.addon.video_getDisplays() };
  }
}
