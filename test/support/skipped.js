/** The tests that this machine cannot run, for the runner to report. */
export const skipped = [];

/** Gives `test` itself, or where there is a reason not to run, a stand-in that notes each test. */
export function unless(reason, test) {
  return reason ? (name) => skipped.push({ name, reason }) : test;
}

export const NO_X_SERVER =
  process.platform === 'linux'
    ? undefined
    : `real-window tests need Xvfb, which ${process.platform} lacks`;
