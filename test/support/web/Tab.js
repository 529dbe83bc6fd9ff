import { waitFor } from '../waitFor.js';

/** Runs in the page before the game. It notes the words on each canvas, so that a test reads what a player reads. */
function watchCanvases() {
  const element = globalThis.HTMLCanvasElement.prototype;
  const { transferControlToOffscreen } = element;
  element.transferControlToOffscreen = function () {
    return (this.offscreen = Object.assign(transferControlToOffscreen.call(this), { id: this.id }));
  };
  const { prototype } = globalThis.OffscreenCanvasRenderingContext2D;
  const { fillText, fillRect, clearRect } = prototype;
  const seen = (globalThis.seen = { still: [], moving: [], frames: 0 });
  prototype.fillText = function (text, x, y) {
    const { width } = this.measureText(text);
    const middle = x + width * { left: 0.5, center: 0, right: -0.5 }[this.textAlign];
    if (text) seen[this.canvas.id]?.push({ text, x: middle, y: y - 5 });
    fillText.call(this, text, x, y);
  };
  // Each layer begins by being covered or cleared from beyond its edge.
  prototype.fillRect = function (x, y, width, height) {
    if (this.canvas.id === 'still' && width > 1024) seen.still = [];
    fillRect.call(this, x, y, width, height);
  };
  prototype.clearRect = function (...area) {
    seen.moving = [];
    seen.frames++;
    clearRect.apply(this, area);
  };
}

/** The page in one tab. `page` is Playwright's. */
export class Tab {
  errors = [];
  requests = [];

  constructor(page) {
    this.page = page;
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open(profile, url) {
    const tab = new Tab(await profile.newPage());
    await tab.page.addInitScript(watchCanvases);
    await tab.page.goto(url);
    await tab.until('the first picture', async () => (await tab.frames()) > 0);
    return tab;
  }

  frames() {
    return this.page.evaluate(() => globalThis.seen.frames);
  }

  /** Each line of text, with its middle in the picture's units. */
  lines() {
    return this.page.evaluate(() => [...globalThis.seen.still, ...globalThis.seen.moving]);
  }

  async text() {
    return (await this.lines()).map(({ text }) => text).join(' ');
  }

  async until(what, condition) {
    try {
      return await waitFor(what, condition);
    } catch (error) {
      throw new Error(`${error.message}; the page says: ${await this.text()} ${this.errors}`, {
        cause: error,
      });
    }
  }

  shows(words) {
    return this.until(String(words), async () => (await this.text()).match(words));
  }

  /** From the picture's units to the page's pixels. */
  async onPage({ x, y }) {
    const box = await this.page.locator('#still').boundingBox();
    return { x: box.x + (x * box.width) / 1024, y: box.y + (y * box.height) / 768 };
  }

  /** Where these words are on the page, once they are. */
  async placeOf(words, index = 0) {
    const find = async () => (await this.lines()).filter(({ text }) => text === words).at(index);
    return this.onPage(await this.until(`"${words}"`, find));
  }

  async clickOn(words, index) {
    const { x, y } = await this.placeOf(words, index);
    await this.page.mouse.click(x, y);
  }

  /** Clicks on each in turn. */
  async follow(...path) {
    for (const words of path) {
      const frames = await this.frames();
      await this.clickOn(words, -1);
      await this.until(`an answer to "${words}"`, async () => (await this.frames()) > frames);
    }
  }

  /** Changes the link, and waits for the page to take it out of the address. */
  async visit(text) {
    await this.page.evaluate((hash) => (globalThis.location.hash = hash), text);
    await this.until('the link to be read', () =>
      this.page.evaluate(() => !globalThis.location.hash),
    );
  }

  /** The stored files of a folder, parsed. */
  stored(folder) {
    return this.page.evaluate(
      (prefix) =>
        Object.entries(globalThis.localStorage)
          .filter(([key]) => key.startsWith(prefix))
          .map(([, value]) => JSON.parse(value.slice(value.indexOf(' ')))),
      `arcade/${folder}`,
    );
  }

  /** Waits for so many of the browser's frames. */
  idle(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(globalThis.requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}
