import { createCanvas } from '@napi-rs/canvas';
import { Campaign } from '../../../src/model/puzzle/campaign/Campaign.ts';
import { Director } from '../../../src/scenes/director/Director.ts';
import { GAMES } from '../../../src/scenes/games.ts';
import { firstScene } from '../../../src/scenes/StartRequest.ts';
import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { Storage } from '../../../src/storage/Storage.ts';
import { NodeDisk } from '../../../src/storage/node/NodeDisk.ts';
import { Painter } from '../../../src/view/Painter.ts';
import { Renderer } from '../../../src/view/render/Renderer.ts';
import { Viewport } from '../../../src/view/Viewport.ts';
import { Notices } from '../../../src/view/widgets/Notices.ts';
import { FakeNetwork } from '../pong/FakeNetwork.js';
import { PONG_DEFAULTS, RULES } from '../rules.js';
import { temporaryFolder } from '../temporary.js';
import { Reader } from './Reader.js';

export const opening = {
  launcher: { screen: 'launcher' },
  pong: (options) => ({
    screen: 'options',
    game: 'pong',
    choices: { ...PONG_DEFAULTS, ...options },
  }),
  rival: (number) => ({
    screen: 'play',
    game: 'pong',
    choices: RULES.pong.presets.all[number - 1],
  }),
  mouse: (choices) => ({
    screen: 'play',
    game: 'mouse',
    choices: { size: 9, difficulty: 'normal', deal: 'fair', ...choices },
  }),
  maze: (choices) => ({
    screen: 'options',
    game: 'maze',
    choices: { difficulty: 5, deal: 'fair', ...choices },
  }),
  editor: (game) => ({ screen: 'editor', game }),
  level: (game, number) => ({
    screen: 'board',
    game,
    setup: RULES[game].levelSetup(
      new LevelFiles().of(RULES[game]).find((level) => level.number === number),
    ),
  }),
  board: (game, board, difficulty = game === 'maze' ? 5 : 'hard') => ({
    screen: 'board',
    game,
    setup: { difficulty, deal: 'file', board },
  }),
};

/** The whole arcade with no window: the real director, screens, views and files, driven by hand. */
export class HeadlessArcade {
  frames = 0;
  sounds = [];
  voicings = [];
  notices = [];
  rumbles = [];

  constructor(
    first,
    {
      seed = 1,
      root = temporaryFolder(),
      date = '2027-01-15T12:00:00Z',
      clock = { now: () => 0 },
      games = GAMES,
      network = new FakeNetwork(),
      ...storage
    } = {},
  ) {
    this.date = date;
    const now = () => new Date(this.date);
    const notices = (this.noticeBoard = new Notices());
    const notify = (message) => {
      this.notices.push(message);
      notices.add(message);
    };
    this.root = root;
    this.games = games;
    this.display = {
      viewport: new Viewport({ width: 1024, height: 768, pixelWidth: 1024, pixelHeight: 768 }),
      isFullscreen: false,
      isResizable: false,
      clipboard: '',
      rumble: (pad) => this.rumbles.push(pad),
      setTitle: (title) => (this.title = title),
      present: (frame) => {
        this.frame = frame;
        this.frames++;
      },
    };
    this.storage = new Storage(
      games.map(({ rules }) => rules),
      { disk: new NodeDisk(root), now, notify, ...storage },
    );
    const mixer = (this.mixer = {
      play: (name, voicing) =>
        voicing.volume > 0 && this.sounds.push(name) && this.voicings.push(voicing),
      accompany: (music, volume) => (this.music = volume > 0 ? music : undefined),
      flush: () => undefined,
      rest: () => undefined,
      stop: () => undefined,
    });
    this.director = new Director(
      {
        display: this.display,
        renderer: new Renderer(this.display),
        mixer,
        storage: this.storage,
        network,
        notices,
        clock,
        now,
        seed,
      },
      games,
    );
    this.director.scenes.push(firstScene(this.director.context, games, first));
  }

  get front() {
    return this.director.scenes.front;
  }

  /** The notice at the foot of the window. */
  get notice() {
    return this.noticeBoard.current;
  }

  get screen() {
    return this.front.constructor.name;
  }

  /** The playthrough on the front screen. */
  get playthrough() {
    return this.front.playthrough;
  }

  get game() {
    return this.playthrough.game;
  }

  setDate(date) {
    this.date = date;
    return this;
  }

  send(...events) {
    for (const event of events) this.director.handle(event);
    return this;
  }

  /** Taps keys, named by their place: "UP", "RETURN", "H". */
  press(...keys) {
    for (const key of keys) this.send({ type: 'keyDown', key }, { type: 'keyUp', key });
    return this;
  }

  plug(pad = 0) {
    return this.send({ type: 'padAdded', pad });
  }

  /** Taps a pad's buttons, by SDL's names: "dpadUp", "a". A number among them chooses the pad. */
  pad(...buttons) {
    const pad = buttons.find(Number.isInteger) ?? 0;
    for (const button of buttons.filter((one) => one !== pad))
      this.send(...[true, false].map((isDown) => ({ type: 'padButton', pad, button, isDown })));
    return this;
  }

  /** Presses each character's key, and sends its text as well while the window takes text. */
  type(text) {
    for (const letter of text) {
      const { field: fieldKind } = this.front.handling;
      this.press(letter === ' ' ? 'SPACE' : letter.toUpperCase());
      if (fieldKind === 'text') this.send({ type: 'text', text: letter });
    }
    return this;
  }

  /** Presses keys with their modifiers: "ctrl+shift+LEFT". */
  chord(...chords) {
    for (const chord of chords) {
      const [key, ...modifiers] = chord.split('+').reverse();
      const held = Object.fromEntries(modifiers.map((name) => [name, true]));
      this.send({ type: 'keyDown', key, ...held }, { type: 'keyUp', key });
    }
    return this;
  }

  point({ x, y }) {
    return this.send({ type: 'pointerMove', x, y });
  }

  click({ x, y }) {
    return this.point({ x, y }).send({ type: 'pointerDown', x, y }, { type: 'pointerUp', x, y });
  }

  /** Clicks where these words are drawn. */
  clickOn(words, index = 0) {
    const line = this.read()
      .filter(({ text }) => text === words)
      .at(index);
    if (!line) throw new Error(`"${words}" is not on the screen: ${this.text}`);
    return this.click({ x: line.left + line.width / 2, y: line.y });
  }

  /** Goes to the home screen, and from there by clicks to a page or a mode of the game at this index. */
  visit(place, game = 0) {
    for (let presses = 0; this.screen !== 'LauncherScene'; presses++) {
      if (presses === 9) throw new Error(`Escape does not lead home from ${this.screen}`);
      this.press('ESCAPE');
    }
    if (['Your games', 'Records', 'My boards', 'Paste a code', 'Settings'].includes(place))
      return this.clickOn('More').clickOn(place);
    if (place === "Today's puzzle") return this.clickOn(place, game);
    const isOfBoardGames = ['Campaign', 'Endless', 'Calendar', 'Editor'].includes(place);
    this.clickOn(this.games[game + Number(isOfBoardGames)].text.title, -1);
    if (place === 'Free play' && this.screen !== 'CampaignScene')
      return this.screen === 'TitleScene' ? this.clickOn('Options').tick(60) : this;
    if (place.endsWith(' a match')) this.clickOn('With a friend').tick(60);
    return ['Title', 'Campaign'].includes(place) ? this : this.clickOn(place);
  }

  campaign(game) {
    const { levels, results } = this.storage.progress(RULES[game]);
    return new Campaign(levels, results);
  }

  tick(count = 1) {
    for (let done = 0; done < count; done++) this.director.tick();
    return this;
  }

  /** Lets the front screen's jobs run to their end, which they do by themselves while the clock stands still. */
  settle() {
    while (this.front.jobs.isBusy) this.director.work();
    return this;
  }

  tickUntil(isDone, limit = 200_000) {
    for (let done = 0; !isDone(); done++) {
      if (done === limit) throw new Error(`nothing happened in ${limit} ticks`);
      this.tick();
    }
    return this;
  }

  resize(width, height) {
    this.display.viewport = new Viewport({ width, height, pixelWidth: width, pixelHeight: height });
    return this.send({ type: 'expose' });
  }

  /** Draws a frame if one is due, and gives the latest. */
  draw() {
    this.director.draw(1);
    return this.frame;
  }

  /** The pixels that the window would show once any transition is over, on a canvas. */
  picture() {
    this.draw();
    this.director.drawer.transition.finish();
    const { width, height, pixels } = this.draw();
    const canvas = createCanvas(width, height);
    const context = canvas.getContext('2d');
    const image = context.createImageData(width, height);
    const rgba = pixels.map(
      (pixel) => 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff),
    );
    image.data.set(new Uint8Array(rgba.buffer));
    context.putImageData(image, 0, 0);
    return canvas;
  }

  read() {
    return this.look().lines;
  }

  /** The first words on each button that can be pressed. */
  get buttons() {
    const { buttons, lines } = this.look();
    return buttons.map((face) => lines.find(({ left, y }) => face.contains({ x: left, y }))?.text);
  }

  look() {
    Painter.isTextLarge = this.storage.settings.current.largeText;
    const reader = new Reader();
    this.front.drawStill(reader);
    reader.boxes = [];
    this.front.drawMoving(reader, 1);
    return reader;
  }

  /** All the words on the screen. */
  get text() {
    return this.read()
      .map(({ text }) => text)
      .join(' ');
  }

  async close() {
    this.send({ type: 'close' });
    await this.storage.flush();
  }
}

/** A new run on the same data folder. The old run is not closed, as if it had been killed. */
export async function afterKill(arcade, first = opening.launcher, options = {}) {
  await arcade.storage.flush();
  return new HeadlessArcade(first, { root: arcade.root, seed: 99, ...options });
}
