// A machine's speaker: a square wave, at whatever pitch its pin has.

const VOLUME = 0.04;
let context;
let voice;

function makeVoice() {
  const wave = new OscillatorNode(context, { type: "square" });
  const cone = new BiquadFilterNode(context, { frequency: 2600 });
  const level = new GainNode(context, { gain: 0 });
  wave.connect(cone).connect(level).connect(context.destination);
  wave.start();
  return { wave, level };
}

function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  voice ??= makeVoice();
  context.resume();
}

/** Browsers allow sound only once somebody has touched the page. */
export function allowSound() {
  context ??= new AudioContext(); // too slow to leave until the first click
  for (const name of ["click", "keyup"]) addEventListener(name, wake);
}

export function sound(hz) {
  if (!voice) return;
  if (hz) voice.wave.frequency.value = hz;
  voice.level.gain.setTargetAtTime(hz ? VOLUME : 0, context.currentTime, 0.004);
}
