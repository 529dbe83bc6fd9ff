/** How the smash with breath is told. */
export const BREATH_WORDS = {
  hint: 'Hold to smash',
  rule: 'Hold the button to plant your paddle, and steer to pick a corner. After 0.4 s it is a smash. A return from a corner costs a breath, and a smash both. With none you are slow.',
  brief:
    'Hold the button to plant your paddle, and steer to pick a corner. Smash when your friend is winded.',
} as const;
