import { soundOn } from './preferences';

export interface Tone {
  hertz: number;
  /** Milliseconds, as is `delay`. */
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

/** Seconds. A tone that starts or stops faster than this clicks. */
const RAMP = 0.008;

let context: AudioContext | undefined;
const sounding = new Set<OscillatorNode>();

/** Tones that wait for the context to be made. */
let waiting: Tone[] | undefined;

/**
 * A call or an app switch leaves the context suspended, interrupted or closed, and only a tap may revive it.
 * The shell calls this on every tap and key.
 */
export function wakeAudio(): void {
  if (!soundOn.get() || typeof AudioContext === 'undefined' || waiting) return;
  if (context && context.state !== 'closed') return resume();
  waiting = [];
  // Making one takes longer than a press does, so the press is painted first.
  requestAnimationFrame(() => setTimeout(openContext));
}

/** After a lock or an app switch, iOS can call a silent context running. The next tap then makes a new one. */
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

/** Also cancels tones that have yet to start. */
export function stopTones(): void {
  waiting &&= [];
  sounding.forEach((oscillator) => oscillator.stop());
  sounding.clear();
}

/** The mute covers haptics too. Browsers refuse, and complain, until the page has been touched. */
export function vibrate(pattern: number | number[]): void {
  if (soundOn.get() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
