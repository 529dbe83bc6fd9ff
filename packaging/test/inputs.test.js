import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fromMirrorOrArchive } from '../inputs.js';

/** Gives the mirrors that were asked, when the first fails with this message. Nothing is fetched. */
function askedAfter(message) {
  const asked = [];
  fromMirrorOrArchive((mirror) => {
    if (asked.push(mirror) === 1 && message) throw new Error(message);
  }, 'mirror');
  return asked;
}

test("Debian's archive is asked only for what the mirror has dropped", () => {
  assert.equal(askedAfter(''), ['mirror']);
  for (const message of [
    "E: The repository 'mirror bullseye Release' does not have a Release file.",
    'E: Failed to fetch mirror/pool/main/a/apt/apt_2.2.4_amd64.deb  404  Not Found',
  ])
    assert.equal(askedAfter(message), ['mirror', 'http://archive.debian.org/debian']);
  assert.throws(() => askedAfter('No space left on device'), /No space/);
});

test.run();
