import { Failure } from '../../../src/model/Failure.ts';
import { SdlPackage } from '../../../src/setup/SdlPackage.ts';
import { SystemPackages } from '../../../src/setup/SystemPackages.ts';

/** An X program, and the package that Debian keeps it in. */
const xProgram = (program, name, packages = {}) => ({
  name,
  packages: { dnf: program, pacman: `xorg-${program}`, zypper: program, ...packages },
  isPresent: () => SystemPackages.find(program),
});

/** All that any real-window test needs, so that one install is enough. The compiler builds `shim.c`. */
export const WINDOW_TOOLS = [
  xProgram('Xvfb', 'xvfb', {
    dnf: 'xorg-x11-server-Xvfb',
    pacman: 'xorg-server-xvfb',
    zypper: 'xorg-x11-server-Xvfb',
  }),
  xProgram('xprop', 'x11-utils'),
  xProgram('xwininfo', 'x11-utils'),
  xProgram('setxkbmap', 'x11-xkb-utils'),
  ...['openbox', 'xdotool', 'wmctrl', 'weston'].map((name) => ({ name })),
  ...SystemPackages.TO_COMPILE,
];

/** Gets the tools, and the SDL addon that `npm start` would use. It fails with what is missing. */
export async function ensureWindowTools() {
  if (process.platform !== 'linux')
    throw Failure.because(`the real-window tests need Xvfb, which ${process.platform} lacks.`);
  new SystemPackages().ensure('for the real-window tests', WINDOW_TOOLS);
  await new SdlPackage().locate();
}

/** Gives the reason why no real-window test can run here, or an empty text. */
export async function prepareWindowTests() {
  try {
    await ensureWindowTools();
    return '';
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  }
}
