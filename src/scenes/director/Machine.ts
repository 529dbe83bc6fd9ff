import type { Clock } from '../../loop/Clock.ts';
import type { Network } from '../../net/Network.ts';
import type { Storage } from '../../storage/Storage.ts';
import type { Display } from '../../view/Display.ts';
import type { PictureRenderer } from '../../view/Picture.ts';
import type { Mixer } from '../../view/sound/Mixer.ts';
import type { Notices } from '../../view/widgets/Notices.ts';

/** All that is outside the scenes. The real one has a window and files, and a test's has stand-ins. */
export interface Machine {
  readonly display: Display;
  readonly renderer: PictureRenderer;
  readonly mixer: Mixer;
  readonly storage: Storage;
  readonly network?: Network | undefined;
  readonly notices: Notices;
  readonly clock: Pick<Clock, 'now'>;
  readonly now: () => Date;
  readonly seed: number;
}
