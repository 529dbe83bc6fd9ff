const PLACES = [...'QWERTYUIOPASDFGHJKL', 'SEMICOLON', ...'ZXCVBNM', 'COMMA', 'PERIOD', 'SLASH'];
const rows = (labels) => Object.fromEntries(PLACES.map((place, index) => [place, labels[index]]));

/** Keyboard layouts, as the window reports them. */
export const LAYOUTS = {
  us: {},
  mac: { F11: '' },
  swapped: { CAPSLOCK: 'ESCAPE', ESCAPE: 'CAPSLOCK' },
  azerty: rows('AZERTYUIOPQSDFGHJKLMWXCVBN,;:!'),
  colemak: rows('QWFPGJLUY;ARSTDHNEIOZXCVBKM,./'),
  dvorak: rows("',.PYFGCRLAOEUIDHTNS;QJKXBMWVZ"),
  workman: rows('QDRWBJFUP;ASHTGYNEOIZXMCVKL,./'),
  bepo: { ...rows("BÉPOÈ^VDLJAUIE,CTSRNÀYX.K'QGHF"), LEFTBRACKET: 'Z', APOSTROPHE: 'M' },
  german: { Y: 'Z', Z: 'Y', MINUS: 'SS', SLASH: '-' },
  russian: rows('ЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬБЮ.'),
};
