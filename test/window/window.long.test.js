import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Synthesiser } from '../../src/view/sound/Synthesiser.ts';
import { Track } from '../../src/view/sound/Track.ts';
import { filesIn } from '../support/disk.js';
import { Hardware } from '../support/window/Hardware.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { temporaryFolder } from '../support/temporary.js';
import { waitFor } from '../support/waitFor.js';
import {
  courtMoves,
  exitOf,
  hasCard,
  inPlay,
  paddleAt,
  isLetterboxed,
  paddleOnScreen,
  windowTest,
} from '../support/window/windowTest.js';

const savesOf = (game) => readdirSync(join(game.data, 'saves'));
const preload = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

async function openMatch(desktop, options) {
  const game = await desktop.open(['pong', '--seed', '77'], options);
  desktop.keys('Return');
  await desktop.sees(300, 630, '0f1522');
  await courtMoves(desktop, 1);
  return game;
}

windowTest(
  'the window is 1024x768, cannot be resized, and has a title and an icon',
  async (desktop) => {
    await desktop.open(['pong']);
    const hints = desktop.run('xprop', '-id', desktop.window, 'WM_NORMAL_HINTS', '_NET_WM_ICON');
    const { width, height } = desktop.geometry();
    assert.equal([width, height, desktop.titleOf()], [1024, 768, 'Pong - Arcade']);
    assert.match(hints, /minimum size: 1024 by 768\s+program specified maximum size: 1024 by 768/);
    assert.match(hints, /Icon \(64 x 64\)/);
  },
);

windowTest(
  'F11 and --fullscreen fill the screen and keep the shape, and 1x1 does no harm',
  async (desktop) => {
    const fills = () =>
      waitFor(
        'full screen',
        () => desktop.geometry().width === 1920 && isLetterboxed(desktop.picture(), 1080, 240),
      );
    const shrinks = () =>
      waitFor(
        'a window',
        () => desktop.geometry().width === 1024 && desktop.picture().at(1020, 765) === '0b0f18',
      );
    await desktop.open(['mouse', '9', '--fullscreen']);
    await fills();
    desktop.keys('F11');
    await shrinks();
    desktop.keys('F11');
    await fills();
    await desktop.clear();

    const hardware = await Hardware.focused(desktop, ['pong', '--resizable']);
    const { game } = hardware;
    desktop.xdotool('windowsize', desktop.window, 1, 1);
    await waitFor('a tiny window', () => desktop.geometry().height === 1);
    await hardware.shows('a tiny frame', ({ height }) => height === 1);
    desktop.xdotool('windowsize', desktop.window, 1024, 768);
    await shrinks();
    assert.equal([game.exitCode, game.errors], [null, '']);
  },
);

windowTest(
  'closing the window, Ctrl-C and SIGTERM each save the match and end cleanly',
  async (desktop) => {
    for (const end of [
      () => desktop.keys('alt+F4'),
      (game) => game.kill('SIGINT'),
      (game) => game.kill('SIGTERM'),
    ]) {
      const game = await openMatch(desktop);
      end(game);
      assert.equal([await exitOf(game), game.errors, savesOf(game).length], [0, '', 1]);
      await desktop.clear();
    }
  },
);

windowTest('minimising pauses Pong, and lets go of a held key', async (desktop) => {
  await openMatch(desktop);
  desktop.xdotool(
    'keydown',
    'w',
    'windowminimize',
    '--sync',
    desktop.window,
    'keyup',
    'w',
    'windowactivate',
    '--sync',
    desktop.window,
  );
  await waitFor('the pause', () => hasCard(desktop.picture()));
  const before = paddleOnScreen(desktop.picture());
  // Were W still held, the paddle would go back up after each tap of S.
  await inPlay(desktop, 'the paddle to come down', (picture) => {
    if (!hasCard(picture)) desktop.keys('s');
    return paddleOnScreen(picture) > before + 8;
  });
  await courtMoves(desktop, 5);
  const y = paddleOnScreen(desktop.picture());
  await courtMoves(desktop, 10);
  assert.equal([y > 48 && y < 592, paddleOnScreen(desktop.picture())], [true, y]);
});

windowTest('the W and S positions work on AZERTY and on a Cyrillic layout', async (desktop) => {
  try {
    for (const layout of ['fr', 'ru']) {
      desktop.run('setxkbmap', layout);
      await openMatch(desktop);
      // X key codes: 25 and 39 are the keys marked W and S on a US keyboard.
      for (const [code, y] of [
        [25, 48],
        [39, 592],
      ]) {
        desktop.xdotool('keydown', code);
        await paddleAt(desktop, y);
        desktop.xdotool('keyup', code);
      }
      await desktop.clear();
    }
  } finally {
    desktop.run('setxkbmap', 'us');
  }
});

windowTest("the binding's own fast polling stays off", async (desktop) => {
  const spy =
    'const real = setInterval; globalThis.setInterval = (f, ms) => { globalThis.latest = ms; return real(f, ms); }; process.on("SIGTERM", () => console.log(latest));';
  const game = await openMatch(desktop, { node: preload(spy) });
  game.kill();
  assert.equal([await exitOf(game), game.output], [0, '1000\n']);
});

windowTest(
  'an unexpected error saves the game, closes the window and reports the seed',
  async (desktop) => {
    const game = await openMatch(desktop, {
      node: preload(
        'process.on("SIGUSR2", () => { Math.sqrt = () => { throw new TypeError("planted"); }; });',
      ),
    });
    game.kill('SIGUSR2');
    assert.equal([await exitOf(game), savesOf(game).length], [1, 1]);
    assert.match(
      game.errors,
      /^arcade: an unexpected error.*planted\n.*saved.*seed 77, Arcade \d.*\n$/,
    );
  },
);

windowTest(
  'with a sound driver that cannot start, or no device, play goes on in silence',
  async (desktop) => {
    for (const SDL_AUDIODRIVER of ['no-such-driver', 'alsa']) {
      const game = await openMatch(desktop, { env: { SDL_AUDIODRIVER } });
      game.kill();
      assert.equal([await exitOf(game), game.errors], [0, '']);
      await desktop.clear();
    }
  },
);

windowTest('SDL really plays the sounds, overlapping, and M mutes them', async (desktop) => {
  const path = join(temporaryFolder(), 'sound.raw');
  const level = join(temporaryFolder(), 'level.txt');
  const board = [...Array(9).fill('..........'), 'SGE.......'];
  writeFileSync(level, board.join('\n'));
  // A twin with no window turns the music off in the data folder, and tells how each sound is voiced.
  const root = temporaryFolder();
  const twin = new HeadlessArcade(opening.board('maze', board), { root });
  twin.storage.settings.change({ musicVolume: 0 });
  await twin.close();
  const game = await desktop.open(['maze', '--level', level], {
    env: { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: path, ARCADE_DATA_DIR: root },
  });
  const silenceFrom = (start) =>
    waitFor('half a second of silence', () => {
      const rest = readFileSync(path).subarray(start);
      return rest.length > 100_000 && rest.subarray(-100_000).every((byte) => byte === 0);
    });
  // One step, alone. Then the exit, whose step and fanfare start together. Then the same, muted.
  for (const key of ['Right', 'Right']) {
    const { size } = statSync(path);
    desktop.keys(key);
    await waitFor('a sound', () => readFileSync(path).subarray(size).some(Boolean));
    await silenceFrom(size);
  }
  desktop.keys('m', 't', 'Right', 'Right');
  await waitFor('the second win', () => filesIn(root, 'history').length === 2);
  await waitFor('the device to be let go', async () => {
    const { size } = statSync(path);
    await sleep(500);
    return statSync(path).size === size;
  });
  game.kill();
  await exitOf(game);

  const bytes = readFileSync(path);
  let played = new Float32Array(
    bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length),
  );
  const synthesiser = new Synthesiser();
  const { sounds, voicings } = new HeadlessArcade(opening.board('maze', board))
    .press('RIGHT')
    .tick(60)
    .press('RIGHT')
    .tick(60);
  assert.equal(sounds, ['coin', 'step', 'win']);
  const firstSound = (samples) => samples.subarray(samples.findIndex(Boolean));
  for (const together of [[0], [1, 2]]) {
    const track = new Track();
    for (const index of together) track.add(synthesiser.samples(sounds[index]), voicings[index]);
    const expected = firstSound(track.samples.subarray(0, track.length));
    played = firstSound(played);
    const isRight = (sample, index) => Math.abs(sample - played[index]) < 1e-4;
    assert.ok(expected.every(isRight), `sounds ${together}`);
    played = played.subarray(expected.length + 512);
  }
  assert.ok(played.length > 20_000 && played.every((sample) => sample === 0));
});

windowTest(
  'sound comes back after its device is unplugged and plugged in again',
  async (desktop) => {
    const path = join(temporaryFolder(), 'sound.raw');
    const env = { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: path };
    const hardware = await Hardware.focused(desktop, ['open', 'maze-09'], env);
    await hardware.send('speaker-remove', 'audio-add 0');
    await hardware.keys('Right');
    assert.ok(await waitFor('a sound', () => readFileSync(path).some(Boolean)));
  },
);

test.run();
