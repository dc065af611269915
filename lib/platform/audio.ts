import { isIdle } from './idle';
import { listenFirst } from './pointers';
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

/** A context that has been asked to suspend still reports that it is running for a moment, so the request is noted. */
let isSuspended = false;

/** Smashicon's road and a shown solution make sounds by themselves, but not once the player has left them alone. */
const isWanted = (): boolean => soundOn.get() && !isIdle.get();

/** Adds the listeners that start and stop the audio context, for as long as the page lasts. */
export function manageAudio(): void {
  // Browsers let sound start at the end of a tap, not at its beginning.
  for (const gesture of ['pointerup', 'keydown'] as const) listenFirst(gesture, wakeAudio);
  // This one runs after the page's own handlers, so that the tap on Unmute counts too.
  window.addEventListener('click', wakeAudio);
  document.addEventListener('visibilitychange', closeAudio);
  for (const store of [soundOn, isIdle]) store.subscribe(suspendIfUnwanted);
}

/**
 * Makes the audio context, or resumes it. A phone call or an app switch can suspend or close it, and browsers let it
 * start again only after a tap or a key.
 */
export function wakeAudio(): void {
  if (!isWanted() || typeof AudioContext === 'undefined' || waiting) return;
  if (context && context.state !== 'closed') return resume(context);
  waiting = [];
  // Making a context takes longer than a whole press does, so it waits until the press has been painted.
  requestAnimationFrame(() => setTimeout(openContext));
}

/** A running context sends silence to the speaker, which keeps a Bluetooth one awake. */
function suspendIfUnwanted(): void {
  if (isWanted()) return;
  stopTones();
  isSuspended = true;
  context?.suspend().catch(() => undefined);
}

/** A suspended context's clock stands still, so a tone that is scheduled before it has resumed is heard in full. */
function resume(audio: AudioContext): void {
  if (isSuspended || audio.state !== 'running') audio.resume().catch(() => undefined);
  isSuspended = false;
}

/**
 * After the screen has been locked or the app switched, iOS can report a context as running although it makes no sound.
 * So the context is closed whenever the page is hidden or shown, and the next tap makes a new one.
 */
function closeAudio(): void {
  stopTones();
  context?.close().catch(() => undefined);
  context = undefined;
}

function openContext(): void {
  const tones = waiting ?? [];
  waiting = context = undefined;
  // The tap that asked for the context may have been the one on Mute.
  if (!isWanted()) return;
  try {
    context = new AudioContext();
  } catch {
    return;
  }
  playTones(tones);
}

export function playTones(tones: readonly Tone[]): void {
  if (!isWanted()) return;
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
