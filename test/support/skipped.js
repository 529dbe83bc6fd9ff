/** For each test that this machine cannot run, the reason, for the runner to report. */
export const skipped = [];

/** Gives `test` itself, or where there is a reason not to run, a stand-in that notes each test. */
export function unless(reason, test) {
  return reason ? () => skipped.push(reason) : test;
}
