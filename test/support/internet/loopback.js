import createTestnet from 'hyperdht/testnet.js';
import * as assert from 'uvu/assert';

/**
 * Fails unless `ARCADE_BOOTSTRAP` gets through to a program, which would otherwise call the public nodes.
 * `run(args, env)` runs it to its end. The bad value stops it before it opens a window or a socket.
 */
export function assertHeedsBootstrap(run) {
  const { status, stderr } = run(['pong'], { ARCADE_BOOTSTRAP: 'nowhere' });
  assert.equal([status, stderr.includes('not "nowhere"')], [2, true], stderr);
}

/** Lends `use` private helper nodes on 127.0.0.1, as the environment that leads a program to them. */
export async function withHelperNodes(use) {
  const testnet = await createTestnet(4);
  const [{ host, port }] = testnet.bootstrap;
  try {
    await use({ ARCADE_BOOTSTRAP: `${host}:${port}` });
  } finally {
    await testnet.destroy();
  }
}
