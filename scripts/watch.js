// One round of `npm run test:watch`. Some tests run the compiled program, so each round compiles first.
await import('./ready.js');
if (!process.exitCode) await import('./test.js');
