import type { Stage } from '../../../net/Network.ts';
import type { JoinFailure } from '../../../net/pong/Connection.ts';
import type { Farewell, Refusal } from '../../../net/pong/Protocol.ts';

/** What a player is told when a network match cannot begin, or ends early. */
export const ENDINGS: Record<JoinFailure | Farewell, readonly [title: string, cause: string]> = {
  nobody: [
    'Nobody there',
    'Check that your friend is still hosting, and that you share a network or a VPN, or that their port is forwarded.',
  ],
  full: ['Match full', 'Somebody else has already joined with this code.'],
  oldHost: ['Different versions', 'The host has an older version of Arcade, and must update it.'],
  oldGuest: ['Different versions', 'The host has a newer version of Arcade. Update yours.'],
  options: ['Bad options', 'The host asked for a match that is not a valid game of Pong.'],
  left: ['Your friend left', 'They have closed the match.'],
  lost: ['Connection lost', 'Nothing got through for 30 seconds.'],
  mismatch: ['Out of step', 'The two machines no longer agree on the match, so it cannot go on.'],
};

/** What the host is told about a visitor who was refused. */
export const TURNED_AWAY: Record<Refusal, string> = {
  full: 'Somebody else tried to join.',
  oldHost: 'Somebody with a newer Arcade tried to join. Update yours.',
  oldGuest: 'Somebody with an older Arcade tried to join. They must update it.',
};

/** The footnotes of the two kinds of match. */
export const ONE_NETWORK = 'You need one network, a VPN or a forwarded UDP port.';
export const ANYWHERE = 'Public helper nodes introduce you. They and your friend see your address.';

/** What a host is asked. */
export const REACH = {
  question: { title: 'Where is your friend?', detail: 'Either way, you get a short code to send.' },
  here: {
    icon: 'signal',
    label: 'On this network',
    detail: 'In the same home, over a VPN or through a forwarded port.',
  },
  anywhere: { icon: 'globe', label: 'Anywhere', detail: ANYWHERE },
} as const;

/** What is happening while a line over the internet opens. */
export const STAGES: Record<Stage, readonly [title: string, detail: string]> = {
  helpers: ['Going online…', 'Calling the helper nodes.'],
  friend: ['Looking for your friend…', 'Asking the helper nodes who hosts this code.'],
  routers: [
    'Found your friend',
    'Opening a way through both routers. This can take up to 45 seconds.',
  ],
};
