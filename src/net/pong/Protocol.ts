import type { PaddleCommand } from '../../model/pong/Paddle.ts';

export const REFUSALS = ['full', 'oldHost', 'oldGuest'] as const;
export type Refusal = (typeof REFUSALS)[number];

const FAREWELLS = [undefined, 'left', 'mismatch', 'lost'] as const;
export type Farewell = NonNullable<(typeof FAREWELLS)[number]>;

/** A paddle's command as a number below 2048. */
export type CommandCode = number;

/** Everything that one side has to say, so that any packet makes up for all that were lost before it. */
export interface Update {
  readonly type: 'update';
  /** Which match of this visit it is about, from 0. */
  readonly round: number;
  readonly wantsRematch: boolean;
  readonly farewell: Farewell | undefined;
  /** How often the match has been paused or resumed. It is odd during a pause. */
  readonly pauses: number;
  /** How many of the receiver's commands have arrived. */
  readonly received: number;
  /** The tick of the first of `commands`: all that have not been acknowledged. */
  readonly first: number;
  readonly commands: readonly CommandCode[];
  readonly checksum: { readonly tick: number; readonly sum: number };
  /** Milliseconds on the sender's clock, and on the receiver's when it last sent; both wrap. */
  readonly time: number;
  readonly echo: number;
}

export type Message =
  | { readonly type: 'hello'; readonly rules: number }
  | { readonly type: 'welcome'; readonly setup: unknown }
  | { readonly type: 'refusal'; readonly reason: Refusal }
  | Update;

const MAX_COMMANDS = 256;
const TYPES = ['hello', 'welcome', 'refusal', 'update'] as const;
const UPDATE_BYTES = 28;
/** The codes below these are heights to travel to. */
const AIMS = { first: 1000, names: ['up', 'down', 'still'] } as const;
const BUTTON = 1024;
/** A run is a code and, in the five bits above it, how many more times it is repeated. */
const REPEAT = 2048;

/** Turns messages into the bodies of packets and back. docs/network.md has the layout. */
export const Protocol = {
  VERSION: 1,
  MAX_COMMANDS,

  codeOf({ aim, button }: PaddleCommand): CommandCode {
    const { first, names } = AIMS;
    return (typeof aim === 'number' ? aim : first + names.indexOf(aim)) + (button ? BUTTON : 0);
  },

  /** Every code stands for some command, so no peer can send one that the rules refuse. */
  commandOf(code: CommandCode): PaddleCommand {
    const { first, names } = AIMS;
    const aim = code % BUTTON;
    return {
      aim: aim < first ? aim : (names[aim - first] ?? 'still'),
      button: code >= BUTTON,
    };
  },

  write(message: Message): Buffer {
    const type = TYPES.indexOf(message.type);
    if (message.type === 'hello') return Buffer.from([type, message.rules]);
    if (message.type === 'refusal') return Buffer.from([type, REFUSALS.indexOf(message.reason)]);
    if (message.type === 'update') return writeUpdate(type, message);
    return Buffer.concat([Buffer.from([type]), Buffer.from(JSON.stringify(message.setup))]);
  },

  /** Undefined for anything that is not a whole message. */
  read(body: Buffer): Message | undefined {
    const [type, value = 0] = [TYPES[body[0] ?? -1], body[1]];
    if (type === 'update') return readUpdate(body);
    if (type === 'welcome') return { type, setup: readJson(body.subarray(1)) };
    if (body.length !== 2) return undefined;
    if (type === 'hello') return { type, rules: value };
    const reason = REFUSALS[value];
    return type && reason && { type, reason };
  },
} as const;

function writeUpdate(type: number, update: Update): Buffer {
  const runs: number[] = [];
  for (const code of update.commands) {
    const last = runs.at(-1) ?? -1;
    if (last % REPEAT === code && last + REPEAT < 0x10000) runs[runs.length - 1] = last + REPEAT;
    else runs.push(code);
  }
  const body = Buffer.alloc(UPDATE_BYTES + 2 * runs.length);
  const view = new DataView(body.buffer, body.byteOffset);
  view.setUint8(0, type);
  view.setUint8(1, Number(update.wantsRematch) + 2 * FAREWELLS.indexOf(update.farewell));
  view.setUint16(2, update.round);
  view.setUint32(4, update.pauses);
  view.setUint32(8, update.received);
  view.setUint32(12, update.first);
  view.setUint32(16, update.checksum.tick);
  view.setUint32(20, update.checksum.sum);
  view.setUint16(24, update.time);
  view.setUint16(26, update.echo);
  runs.forEach((run, index) => view.setUint16(UPDATE_BYTES + 2 * index, run));
  return body;
}

function readUpdate(body: Buffer): Update | undefined {
  const flags = body[1] ?? 0;
  if (body.length < UPDATE_BYTES || body.length % 2 !== 0 || flags > 7) return undefined;
  const commands: CommandCode[] = [];
  for (let offset = UPDATE_BYTES; offset < body.length; offset += 2) {
    for (let run = body.readUInt16BE(offset); run >= 0; run -= REPEAT) commands.push(run % REPEAT);
    if (commands.length > MAX_COMMANDS) return undefined;
  }
  return {
    type: 'update',
    wantsRematch: flags % 2 === 1,
    farewell: FAREWELLS[flags >> 1],
    round: body.readUInt16BE(2),
    pauses: body.readUInt32BE(4),
    received: body.readUInt32BE(8),
    first: body.readUInt32BE(12),
    checksum: { tick: body.readUInt32BE(16), sum: body.readUInt32BE(20) },
    time: body.readUInt16BE(24),
    echo: body.readUInt16BE(26),
    commands,
  };
}

function readJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
