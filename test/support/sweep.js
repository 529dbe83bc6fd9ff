// A sweep checks one thing on many cases. `npm test` takes a sample of them, and `npm run test:all` takes all.

/** Only a whole sweep is sure to meet every kind of case. */
export const isSweepWhole = !process.env.ARCADE_SAMPLE_SWEEPS;

const STEP = isSweepWhole ? 1 : 8;

/** How many of so many random cases to try. */
export const sweepCount = (count) => Math.ceil(count / STEP);

/** Which of these cases to try. */
export const swept = (cases) => cases.filter((_, index) => index % STEP === 0);
