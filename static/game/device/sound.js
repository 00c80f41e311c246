// Every sound is a few notes from an oscillator.
import { recall, remember } from "./storage.js";

const PITCHES = { absent: 262, elsewhere: 392, correct: 523 };
const FANFARE = [523, 659, 784, 1047];
let audio;

export const isMuted = () => recall("muted") ?? document.documentElement.dataset.theme !== "neon";

export function setMuted(muted) {
  remember("muted", muted);
  sounds.flip(["elsewhere", "correct"]);
}

export function listenForMute(button) {
  const show = () => button.setAttribute("aria-pressed", isMuted());
  button.addEventListener("click", () => {
    setMuted(!isMuted());
    show();
  });
  addEventListener("storage", show);
  show();
}

export const sounds = {
  key: () => note(740, { seconds: 0.04, volume: 0.06 }),
  // In step with the tiles as they turn.
  flip: (marks) => marks.forEach((mark, place) => note(PITCHES[mark], { after: 0.18 + place * 0.07 })),
  refusal: () => [165, 131].forEach((pitch, step) => note(pitch, { after: step * 0.1, wave: "sawtooth", volume: 0.07 })),
  win: () => FANFARE.forEach((pitch, step) => note(pitch, { after: 0.75 + step * 0.11, seconds: 0.5 })),
};

function note(frequency, { after = 0, seconds = 0.13, wave = "triangle", volume = 0.14 }) {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  const start = audio.currentTime + after;
  const oscillator = new OscillatorNode(audio, { type: wave, frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  // A note that starts or stops at full volume clicks.
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}
