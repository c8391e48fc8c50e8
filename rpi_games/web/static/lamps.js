// A real cabinet's lamps cannot be read back, so the page runs the frames that they were given.

import { onChange } from "./dom.js";

export function lampRunner(changed) {
  let timer;
  const runner = { lit: [], stop: () => clearInterval(timer) };
  runner.run = onChange(({ frames, frame_s: frameS }) => {
    let frame = 0;
    runner.stop();
    runner.lit = frames[0];
    if (frames.length === 1) return;
    timer = setInterval(() => {
      frame = (frame + 1) % frames.length;
      runner.lit = frames[frame];
      changed();
    }, frameS * 1000);
  });
  return runner;
}
