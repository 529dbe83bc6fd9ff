import type { Devices } from '../../input/Devices.ts';
import type { Clock } from '../../loop/Clock.ts';
import type { Job } from '../../model/Job.ts';
import type { Network } from '../../net/Network.ts';
import type { GameStarter } from '../../session/GameStarter.ts';
import type { MyBoards } from '../../storage/boards/MyBoards.ts';
import type { Settings } from '../../storage/settings/Settings.ts';
import type { Storage } from '../../storage/Storage.ts';
import type { Clipboard } from './Clipboard.ts';
import type { GameWindow } from './GameWindow.ts';
import type { PlayerFeedback } from './PlayerFeedback.ts';

/** What any scene may use. */
export interface Services {
  readonly storage: Storage;
  readonly starter: GameStarter;
  readonly settings: Settings;
  readonly boards: MyBoards;
  readonly feedback: PlayerFeedback;
  readonly devices: Devices;
  readonly window: GameWindow;
  readonly clipboard: Clipboard;
  /** A page has none. */
  readonly network: Network | undefined;
  /** Slow work that the player has asked for. Another request, Escape or leaving the screen drops it. */
  readonly request: <Result>(job: Job<Result>, then?: (result: Result) => void) => void;
  readonly clock: Pick<Clock, 'now'>;
  readonly now: () => Date;
}
