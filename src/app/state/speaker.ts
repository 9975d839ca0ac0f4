import type { Sound } from '../model/play/sound.ts';

// Every sound is a few struck notes, made as it is wanted.

interface Stroke {
  /** In seconds: when it is struck, and how long it rings. */
  readonly at: number;
  readonly ring: number;
  readonly hertz: number;
  readonly loudness: number;
}

/** Wood on wood: a low note and two overtones that are out of tune with it, all soon gone. */
const knock = (at: number, hertz: number, loudness: number): Stroke[] => [
  { at, hertz, loudness, ring: 0.09 },
  { at, hertz: 2.4 * hertz, loudness: loudness / 2, ring: 0.05 },
  { at, hertz: 5.3 * hertz, loudness: loudness / 4, ring: 0.025 },
];

const chime = (at: number, hertz: number, ring: number): Stroke[] => [
  { at, hertz, ring, loudness: 0.07 },
  { at, hertz: 2 * hertz, ring: ring / 2, loudness: 0.015 },
];

const STROKES: Readonly<Record<Sound, readonly Stroke[]>> = {
  move: knock(0, 260, 0.18),
  capture: [...knock(0, 390, 0.15), ...knock(0.06, 230, 0.2)],
  check: [...knock(0, 260, 0.16), ...chime(0.05, 880, 0.4)],
  end: [...knock(0, 260, 0.16), ...chime(0.08, 659, 0.6), ...chime(0.24, 523, 0.6), ...chime(0.4, 392, 1)],
};

const ATTACK = 0.003;
const SILENCE = 0.0001;
const LATEST_MS = 400;

function strike(context: BaseAudioContext, { at, ring, hertz, loudness }: Stroke): void {
  const start = context.currentTime + at;
  const [tone, swell] = [new OscillatorNode(context, { frequency: hertz }), new GainNode(context, { gain: 0 })];
  swell.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + ATTACK)
    .exponentialRampToValueAtTime(SILENCE, start + ring);
  tone.connect(swell).connect(context.destination);
  tone.start(start);
  tone.stop(start + ring);
}

let speaker: AudioContext | undefined;

/** A browser lets sound begin only from something that the user does. */
export async function wake(): Promise<void> {
  speaker ??= new AudioContext();
  await speaker.resume();
}

/** A sound that cannot begin at once is dropped, or all that had waited would be heard together. */
export async function play(sound: Sound): Promise<void> {
  const asked = performance.now();
  await wake();
  if (performance.now() - asked < LATEST_MS) for (const stroke of STROKES[sound]) strike(speaker!, stroke);
}
