import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Failure } from '../../../src/model/Failure.ts';
import { unless } from '../skipped.js';
import { Browser } from './Browser.js';

function whyNot() {
  if (process.platform !== 'linux') return 'the tests of the page need Linux';
  try {
    Browser.install();
    return undefined;
  } catch (error) {
    if (!(error instanceof Failure) || process.env.CI) throw error;
    return error.message;
  }
}

const reason = whyNot();
let shared;
test.after(async () => (await shared)?.stop());

/** A test that gets Chromium. It also fails if any of its tabs has an error, or asks for more than the page. */
export function pageTest(name, body) {
  unless(reason, test)(name, async () => {
    const browser = await (shared ??= Browser.start());
    try {
      await body(browser);
      assert.equal(
        browser.tabs.flatMap(({ errors }) => errors),
        [],
      );
      const asked = browser.tabs.flatMap(({ requests }) => requests);
      assert.equal(
        asked.filter((url) => ![browser.file, browser.served].includes(url)),
        [],
      );
      assert.equal(
        browser.requests.filter((path) => path !== '/arcade.html'),
        [],
      );
    } finally {
      await browser.clear();
    }
  });
}
