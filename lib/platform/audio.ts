import { soundOn } from './preferences';

export interface Tone {
  hertz: number;
  /** In milliseconds, as is `delay`. */
  length: number;
  delay?: number;
  wave?: OscillatorType;
  /** From 0 to 1. */
  volume?: number;
  /** The pitch that the tone glides to. */
  toHertz?: number;
  /** Holds its volume to the end, like a buzzer, instead of dying away like a bell. */
  sustain?: boolean;
}

/** How many seconds a tone takes to fade in or out. Any faster, and the speaker makes a click. */
const RAMP = 0.008;

let context: AudioContext | undefined;
const sounding = new Set<OscillatorNode>();

/** Defined only while a context is about to be made. It holds the tones that were asked for in the meantime. */
let waiting: Tone[] | undefined;

/**
 * Makes the audio context, or resumes it. A phone call or an app switch can suspend or close it, and browsers let it
 * start again only after a tap or a key. So the shell calls this for every one of those.
 */
export function wakeAudio(): void {
  if (!soundOn.get() || typeof AudioContext === 'undefined' || waiting) return;
  if (context && context.state !== 'closed') return resume();
  waiting = [];
  // Making a context takes longer than a whole press does, so it waits until the press has been painted.
  requestAnimationFrame(() => setTimeout(openContext));
}

/**
 * After the screen has been locked or the app switched, iOS can report a context as running although it makes no sound.
 * So the context is closed whenever the page is hidden or shown, and the next tap makes a new one.
 */
export function closeAudio(): void {
  stopTones();
  context?.close().catch(() => undefined);
  context = undefined;
}

function resume(): void {
  if (context?.state !== 'running') context?.resume().catch(() => undefined);
}

function openContext(): void {
  const tones = waiting ?? [];
  waiting = context = undefined;
  try {
    context = new AudioContext();
  } catch {
    return;
  }
  playTones(tones);
}

export function playTones(tones: readonly Tone[]): void {
  if (!soundOn.get()) return;
  wakeAudio();
  if (waiting) waiting.push(...tones);
  else if (context) schedule(context, tones);
}

function schedule(audio: AudioContext, tones: readonly Tone[]): void {
  for (const { hertz, length, delay = 0, wave = 'sine', volume = 0.12, toHertz, sustain } of tones) {
    const start = audio.currentTime + delay / 1000;
    const end = start + length / 1000;
    const oscillator = audio.createOscillator();
    const amplifier = audio.createGain();
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hertz, start);
    if (toHertz) oscillator.frequency.exponentialRampToValueAtTime(toHertz, end);
    amplifier.gain.setValueAtTime(0, start);
    amplifier.gain.linearRampToValueAtTime(volume, start + RAMP);
    if (sustain) amplifier.gain.setValueAtTime(volume, end - RAMP);
    amplifier.gain.exponentialRampToValueAtTime(0.0001, end);
    oscillator.connect(amplifier);
    amplifier.connect(audio.destination);
    oscillator.onended = () => sounding.delete(oscillator);
    sounding.add(oscillator);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

/** Notes of equal length, one every `step` milliseconds. */
export function melody(pitches: readonly number[], step: number, voice: Omit<Tone, 'hertz'>): Tone[] {
  return pitches.map((hertz, index) => ({ ...voice, hertz, delay: (voice.delay ?? 0) + index * step }));
}

/** Stops the tones that are sounding, and cancels those that have yet to start. */
export function stopTones(): void {
  waiting &&= [];
  sounding.forEach((oscillator) => oscillator.stop());
  sounding.clear();
}

/** Mute turns vibration off too. Before the first tap a browser would refuse to vibrate, and log a warning. */
export function vibrate(pattern: number | number[]): void {
  if (soundOn.get() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
