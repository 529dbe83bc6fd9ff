// Runs a helper node on each address that it is given, until its input ends. The first is the one to call first.
import DHT from 'hyperdht';

const [first, ...others] = process.argv.slice(2);
await DHT.bootstrapper(49_737, first, { host: first }).fullyBootstrapped();
for (const host of others) {
  const bootstrap = [`${first}:49737`];
  await new DHT({ host, bootstrap, ephemeral: false, firewalled: false }).fullyBootstrapped();
}
console.log('ready');
process.stdin.resume().on('end', () => process.exit());
