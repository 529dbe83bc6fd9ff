import { Rect } from '../model/Rect.ts';

/** Every colour that text is drawn in has a contrast of at least 4.5 to 1 on every surface. */
export const COLOUR = {
  ground: '#0b0f18',
  well: '#0f1522',
  panel: '#161d2c',
  raised: '#222c41',
  hover: '#2e3a55',
  line: '#2d3850',
  outline: '#4b5a7c',
  text: '#f0f4fb',
  muted: '#a5b1c9',
  /** Text on an accent. */
  ink: '#0b0f18',
  bad: '#ff8f8f',
} as const;

export const ACCENT = {
  violet: '#bba4ff',
  cyan: '#55d8f8',
  green: '#66df90',
  gold: '#ffc657',
} as const;

/** The two faces, by the names that the fonts below give them. */
export const FONT_FILES = {
  Display: '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2',
  Text: '@fontsource/inter/files/inter-latin-500-normal.woff2',
} as const;

export const FONT = {
  giant: '700 96px Display',
  banner: '700 60px Display',
  figure: '700 40px Display',
  heading: '700 28px Display',
  title: '700 22px Display',
  button: '700 17px Display',
  label: '700 14px Display',
  body: '500 16px Text',
  small: '500 14px Text',
} as const;

/** What the large-text setting puts in place of the smaller fonts. */
export const LARGE_FONT: Readonly<Partial<Record<string, string>>> = {
  [FONT.button]: '700 19px Display',
  [FONT.label]: '700 16px Display',
  [FONT.body]: '500 19px Text',
  [FONT.small]: '500 17px Text',
};

export const SPACE = { s: 8, m: 16, l: 24 } as const;
export const RADIUS = { key: 4, control: 8, card: 14 } as const;
export const CONTROL_HEIGHT = 44;

/** The picture, in the units that all drawing uses whatever the window's size. */
export const SCREEN = new Rect(0, 0, 1024, 768);

/** The regions that screens share. */
export const REGION = {
  header: new Rect(24, 12, 976, 40),
  footer: new Rect(24, 720, 976, 40),
  page: new Rect(24, 72, 976, 636),
  /** Of a page that has a column of cards beside its main part. */
  main: new Rect(24, 72, 688, 552),
  side: new Rect(728, 72, 272, 636),
} as const;
