import { join } from 'node:path';
import { root } from '../../../scripts/lib/project.js';

export const released = (ending) => join(root, 'release', `arcade-${ending}`);

/** Every path that the downloads are played from has a space and letters beyond ASCII. */
export const ODD_NAME = 'Spiele für Łucja 游戏';
