const RULE =
  'Your paddle grows glowing tips during a rally. Press as the ball comes, and you are planted until it arrives while the tips burn into your shot: the more burnt, the faster. Steer while planted to bend it.';

/** How the smash with tips is told. */
export const TIP_WORDS = {
  hint: 'Press to smash',
  rule: RULE,
  /** Where there are only a few lines: under the option, and in the lobby. */
  brief:
    'Your paddle grows tips. Press as the ball comes to plant it and burn them into a faster shot. Steer while planted to bend it.',
} as const;
