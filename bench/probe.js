// Preloaded into the real product to note when each frame is presented, so that the product needs
// no hooks. SIGUSR2 prints the frames since the previous one, each as its time, the top
// of the left paddle, and the CPU time used so far.
let frames = [];

function paddleTop(pixels, stride) {
  for (let y = 66; y < 706; y++) if (pixels[y * stride + 41 * 4] > 0x80) return y;
  return 0;
}

const { dlopen } = process;
process.dlopen = (module, path, ...rest) => {
  dlopen(module, path, ...rest);
  const render = module.exports.window_render;
  if (!render) return;
  module.exports.window_render = (...args) => {
    render(...args);
    const { user, system } = process.cpuUsage();
    const top = process.env.PROBE_PADDLE ? paddleTop(args[5], args[3]) : 0;
    frames.push([Number(process.hrtime.bigint()) / 1e6, top, (user + system) / 1000]);
  };
};

process.on('SIGUSR2', () => {
  console.log(JSON.stringify(frames));
  frames = [];
});
