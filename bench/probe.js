// Preloaded into the real product to note when each frame is presented, so that the product needs
// no hooks. SIGUSR2 prints the frames since the previous one, each as its time, the top
// of the left paddle, the CPU time used so far, and how long after the latest poll it was shown and was ready.
let frames = [];
let polledAt = 0;
const now = () => Number(process.hrtime.bigint()) / 1e6;

function paddleTop(pixels, stride) {
  for (let y = 66; y < 706; y++) if (pixels[y * stride + 41 * 4] > 0x80) return y;
  return 0;
}

const { dlopen } = process;
process.dlopen = (module, path, ...rest) => {
  dlopen(module, path, ...rest);
  const render = module.exports.window_render;
  if (!render) return;
  const poll = module.exports.events_poll;
  module.exports.events_poll = (handler) => {
    polledAt = now();
    poll(handler);
  };
  module.exports.window_render = (...args) => {
    const ready = now() - polledAt;
    render(...args);
    const { user, system } = process.cpuUsage();
    const top = process.env.PROBE_PADDLE ? paddleTop(args[5], args[3]) : 0;
    frames.push([now(), top, (user + system) / 1000, now() - polledAt, ready]);
  };
};

process.on('SIGUSR2', () => {
  console.log(JSON.stringify(frames));
  frames = [];
});
