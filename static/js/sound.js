// Quiet synthesized sounds, and a buzz to match.
let audio, noise;
const TOO_LATE = 1000;

// Each part: its start and length in seconds, its source, its pitch from and to, its loudness.
const SOUNDS = {
  move: [[0, 0.07, "sine", 220, 140, 0.2]],
  card: [[0, 0.09, "noise", 2600, 1400, 0.18]],
  dice: [0, 0.07, 0.16, 0.22].map((at) => [at, 0.035, "noise", 1900 - 2000 * at, 1100, 0.3]),
  hit: [[0, 0.12, "noise", 3400, 900, 0.25], [0, 0.14, "triangle", 180, 70, 0.25]],
  crash: [[0, 0.7, "noise", 500, 70, 0.6], [0, 0.4, "sine", 80, 40, 0.35]],
  horn: [[0, 0.35, "triangle", 196, 198, 0.18], [0.3, 0.8, "triangle", 292, 294, 0.18]],
  magic: [660, 880, 1320, 1760].map((pitch, n) => [n * 0.08, 0.5, "sine", pitch, pitch, 0.07]),
};
const BUZZES = { move: 6, card: 6, dice: [8, 40, 8], hit: 20, crash: [40, 30, 60], horn: 50, magic: [10, 50, 10] };

function whiteNoise() {
  const buffer = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  buffer.getChannelData(0).forEach((_, n, samples) => (samples[n] = Math.random() * 2 - 1));
  return buffer;
}

function playPart([after, length, kind, from, to, loudness, swell = 0.012]) {
  const start = audio.currentTime + after;
  const noisy = kind === "noise";
  const source = noisy ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true }) : new OscillatorNode(audio, { type: kind });
  const pitched = noisy ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
  const volume = new GainNode(audio, { gain: 0 });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  volume.gain.setValueAtTime(0.001, start).exponentialRampToValueAtTime(loudness, start + swell);
  if (swell > 0.05) volume.gain.linearRampToValueAtTime(loudness * 0.7, start + Math.max(swell, length - 0.7));
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  pitched.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

// Browsers refuse both until the page has been touched.
const touched = () => navigator.userActivation?.hasBeenActive ?? true;

export function sound(name) {
  if (!touched() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  noise ??= whiteNoise();
  // Whatever is scheduled on a suspended context would all sound at once when it resumes.
  const asked = Date.now();
  audio.resume().then(() => Date.now() - asked < TOO_LATE && (name.startsWith("[") ? JSON.parse(name) : SOUNDS[name])?.forEach(playPart), () => {});
}

// WebKit resumes only inside a tap, and most sounds come later than that.
addEventListener("pointerup", () => audio && audio.state !== "running" && audio.resume().catch(() => {}), true);

export function buzz(name) {
  if (touched()) navigator.vibrate?.(BUZZES[name] ?? 0);
}
