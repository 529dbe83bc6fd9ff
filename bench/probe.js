// Preloaded into the real product to note when each frame is presented, so that the product needs
// no hooks. SIGUSR2 prints the frames since the previous one, each as its time, the top
// of the left paddle, the CPU time used so far, and how long after the latest poll it was shown and was ready.
import Module from 'node:module';

let frames = [];
let polledAt = 0;
const now = () => Number(process.hrtime.bigint()) / 1e6;

function paddleTop(pixels, stride) {
  for (let y = 66; y < 706; y++) if (pixels[y * stride + 41 * 4] > 0x80) return y;
  return 0;
}

function noted(present, pixelsOf) {
  return (...args) => {
    const ready = now() - polledAt;
    const answer = present(...args);
    const { user, system } = process.cpuUsage();
    const top = process.env.PROBE_PADDLE ? paddleTop(pixelsOf(args), 4096) : 0;
    frames.push([now(), top, (user + system) / 1000, now() - polledAt, ready]);
    return answer;
  };
}

const { dlopen } = process;
process.dlopen = (module, path, ...rest) => {
  dlopen(module, path, ...rest);
  const { window_render: render, events_poll: poll } = module.exports;
  if (!render) return;
  module.exports.events_poll = (handler) => {
    polledAt = now();
    poll(handler);
  };
  module.exports.window_render = noted(render, (args) => args[5]);
};

// Changed tiles are presented through koffi.
const { _load: load } = Module;
Module._load = (name, ...rest) => {
  const loaded = load(name, ...rest);
  if (name !== 'koffi') return loaded;
  let surface;
  const probed = (library) => ({
    func(...signature) {
      const call = library.func(...signature);
      return signature[0].includes('SDL_UpdateWindowSurfaceRects')
        ? noted(call, () => new Uint8Array(surface))
        : call;
    },
  });
  return {
    ...loaded,
    load: (path) => probed(loaded.load(path)),
    view: (...args) => (surface = loaded.view(...args)),
  };
};

process.on('SIGUSR2', () => {
  console.log(JSON.stringify(frames));
  frames = [];
});
