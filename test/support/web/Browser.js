import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { pageText } from '../../../packaging/web/web.js';
import { SystemPackages } from '../../../src/setup/SystemPackages.ts';
import { temporaryFolder } from '../temporary.js';
import { Tab } from './Tab.js';

/** It calls nobody, and can look up no name. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
];

/** The system's Chromium, with the page built afresh: as a `file`, and `served` on 127.0.0.1. */
export class Browser {
  /** The paths that the server has been asked for. */
  requests = [];

  tabs = [];

  static install() {
    new SystemPackages().ensure('to test the page', [{ name: 'chromium' }]);
  }

  static async start() {
    Browser.install();
    const browser = new Browser();
    const [text, path] = [await pageText(), join(temporaryFolder(), 'arcade.html')];
    writeFileSync(path, text);
    browser.server = createServer(({ url }, response) => {
      browser.requests.push(url);
      response.setHeader('Content-Type', 'text/html').end(text);
    }).listen(0, '127.0.0.1');
    await once(browser.server, 'listening');
    browser.file = pathToFileURL(path).href;
    browser.served = `http://127.0.0.1:${browser.server.address().port}/arcade.html`;
    browser.chromium = await chromium.launch({
      executablePath: SystemPackages.find('chromium'),
      // With no graphics card, Chromium would emulate one at several times the cost.
      args: [...QUIET, '--disable-gpu'],
    });
    return browser;
  }

  /** A player of their own, with empty storage. The options are those of Playwright's contexts. */
  profile(options = {}) {
    return this.chromium.newContext({ viewport: { width: 1024, height: 768 }, ...options });
  }

  /** Opens a tab of a new profile, or of this one, and waits for its first picture. */
  async open(url = this.file, profile = this.profile()) {
    const tab = await Tab.open(await profile, url);
    this.tabs.push(tab);
    return tab;
  }

  async clear() {
    this.tabs = [];
    for (const profile of this.chromium.contexts()) await profile.close();
  }

  async stop() {
    await this.chromium.close();
    this.server.close().closeAllConnections();
  }
}
