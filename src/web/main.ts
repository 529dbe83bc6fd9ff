// The page's entry point: it wires the browser to the same director and loop as the window has.
import { GameLoop } from '../loop/GameLoop.ts';
import { Random } from '../model/Random.ts';
import { TICKS_PER_SECOND } from '../model/time.ts';
import { Director } from '../scenes/director/Director.ts';
import { GAMES } from '../scenes/games.ts';
import { firstScene } from '../scenes/StartRequest.ts';
import { Storage } from '../storage/Storage.ts';
import { Mixer } from '../view/sound/Mixer.ts';
import { FONT } from '../view/theme.ts';
import { Notices } from '../view/widgets/Notices.ts';
import { BrowserDisk } from './BrowserDisk.ts';
import { FrameClock } from './FrameClock.ts';
import { Page } from './Page.ts';
import { PageRenderer } from './PageRenderer.ts';
import { PageSpeaker } from './PageSpeaker.ts';

async function run(): Promise<void> {
  await Promise.all([FONT.body, FONT.title].map((font) => document.fonts.load(font)));
  const [clock, notices, renderer] = [new FrameClock(), new Notices(), new PageRenderer()];
  const now = (): Date => new Date();
  const notify = (message: string): void => notices.add(message);
  const disk = new BrowserDisk(notify);
  const page = new Page(clock, renderer, disk, notify);
  const storage = new Storage(
    GAMES.map(({ rules }) => rules),
    { disk, now, notify },
  );
  const seed = Math.floor(Math.random() * Random.MAX_SEED);
  const mixer = new Mixer(new PageSpeaker());
  const director = new Director(
    { display: page, renderer, mixer, storage, notices, clock, now, seed },
    GAMES,
  );
  director.scenes.push(firstScene(director.context, GAMES, { screen: 'launcher' }));
  // A tab that is closed gets no further turn of the loop, so a match is paused and saved on the spot.
  page.onHide = () => director.handle({ type: 'minimize' });
  await new GameLoop(clock, page, director, TICKS_PER_SECOND).run();
}

run().catch((error: unknown) => {
  document.body.textContent = `Arcade has stopped, but your games are kept. Reload the page. (${String(error)})`;
  throw error;
});
