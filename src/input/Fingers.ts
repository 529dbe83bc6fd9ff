import type { FingerInput, Handling, PointerInput, WindowInput } from './Input.ts';

interface Contact {
  readonly start: FingerInput['at'];
  /** Whether it came down in a rally, where it is the paddle's unless it taps. */
  readonly isSteering: boolean;
  /** One finger at a time is the pointer. */
  readonly isPointer: boolean;
  hasSlid: boolean;
}

/** Makes a pointer of fingers. One that rests hovers, one that lifts where it landed clicks, and one that slides drags and swipes. */
export class Fingers {
  /** The share of a fingertip that a tap may wander. */
  private static readonly SLACK = 0.4;

  private readonly contacts = new Map<number, Contact>();

  /** The event, followed by all that it stands for. */
  read(event: FingerInput, { isSteering = false }: Handling): WindowInput[] {
    const { type, finger, at } = event;
    if (type === 'fingerDown') {
      const isPointer = !isSteering && ![...this.contacts.values()].some((one) => one.isPointer);
      this.contacts.set(finger, { start: at, isSteering, isPointer, hasSlid: false });
    }
    const contact = this.contacts.get(finger);
    if (!contact) return [];
    if (type === 'fingerDown' || type === 'fingerMove')
      return [event, ...Fingers.move(contact, event)];
    this.contacts.delete(finger);
    // A finger left over from a rally does not press the card that has come up under it.
    const isTap = type === 'fingerUp' && !contact.hasSlid && contact.isSteering === isSteering;
    if (!contact.isPointer && !(isTap && isSteering)) return [event];
    return [
      event,
      ...(isTap ? [Fingers.pointer('pointerDown', contact.start, event)] : []),
      Fingers.pointer('pointerUp', at, event),
      { type: 'pointerLeave' },
    ];
  }

  private static move(contact: Contact, event: FingerInput): WindowInput[] {
    const { start, hasSlid, isPointer } = contact;
    const [x, y] = [event.at.x - start.x, event.at.y - start.y];
    contact.hasSlid ||= Math.hypot(x, y) > Fingers.SLACK * event.fingertip;
    if (!isPointer) return [];
    const move = Fingers.pointer('pointerMove', contact.hasSlid ? event.at : start, event);
    if (hasSlid === contact.hasSlid) return [move];
    const [across, along] = [x < 0 ? 'left' : 'right', y < 0 ? 'up' : 'down'] as const;
    return [
      { ...Fingers.pointer('pointerDown', start, event), isDrag: true },
      move,
      { type: 'swipe', toward: Math.abs(x) > Math.abs(y) ? across : along },
    ];
  }

  private static pointer(
    type: PointerInput['type'],
    { x, y }: FingerInput['at'],
    { fingertip }: FingerInput,
  ): PointerInput {
    return { type, x, y, fingertip };
  }
}
