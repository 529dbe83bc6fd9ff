/** How the smash with breath is taught. */
export const BREATH_WORDS = {
  hint: 'Hold to smash',
  rule: 'Hold the button to plant your paddle, and steer to pick a corner. After 0.4 s it is a smash. A return from a corner costs a breath, and a smash both. With none you are slow.',
  brief:
    'Hold the button to plant your paddle, and steer to pick a corner. Smash when your friend is winded.',
  lesson: (button: string): string =>
    `Hold ${button} to plant your paddle. It cannot move then, and steering picks a corner.`,
  tips: [
    [
      'Tap to place',
      'A return from a marked corner costs a breath. With none left, a player is winded and slow.',
    ],
    [
      'Hold to smash',
      'Hold until the bar is full. A smash leaves you winded, so save it for when your opponent is.',
    ],
  ],
} as const;
