// Preloaded into the real product to note when each frame is presented, so that the product needs
// no hooks. SIGUSR2 prints the frames since the previous one, as [milliseconds, top of the paddle].
let frames = [];

function paddleTop(pixels, stride) {
  for (let y = 66; y < 706; y++) if (pixels[y * stride + 41 * 4 + 2] > 0x80) return y;
  return 0;
}

const { dlopen } = process;
process.dlopen = (module, path, ...rest) => {
  dlopen(module, path, ...rest);
  const render = module.exports.window_render;
  if (!render) return;
  module.exports.window_render = (...args) => {
    render(...args);
    frames.push([
      Number(process.hrtime.bigint()) / 1e6,
      process.env.PROBE_PADDLE ? paddleTop(args[5], args[3]) : 0,
    ]);
  };
};

process.on('SIGUSR2', () => {
  console.log(JSON.stringify(frames));
  frames = [];
});
