import { expect, vi } from 'vitest';
import { wakeAudio } from '@/lib/platform/audio';

/** Installs the fake, and gives the context that a first touch opens. */
export async function openAudio() {
  vi.stubGlobal('AudioContext', FakeAudioContext);
  FakeAudioContext.instances.splice(0).forEach((context) => (context.state = 'closed'));
  wakeAudio();
  await vi.waitFor(() => expect(FakeAudioContext.instances).toHaveLength(1), { interval: 5 });
  return FakeAudioContext.instances[0];
}

/** Enough of Web Audio to see which tones were started and stopped. */
export class FakeAudioContext {
  static instances = [];
  state = 'running';
  currentTime = 0;
  oscillators = [];

  constructor() {
    FakeAudioContext.instances.push(this);
  }

  resume = () => this.become('running');
  suspend = () => this.become('suspended');

  /** A real context goes on reporting its old state until its audio thread has answered. */
  async become(state) {
    await Promise.resolve();
    if (this.state === 'closed') throw new DOMException('Closed', 'InvalidStateError');
    this.state = state;
  }

  async close() {
    this.state = 'closed';
  }

  createGain() {
    return { gain: parameter(), connect() {} };
  }

  createOscillator() {
    const oscillator = {
      frequency: parameter(),
      connect() {},
      start: (time) => (oscillator.startsAt = time),
      stop: (time = this.currentTime) => (oscillator.stopsAt = time),
    };
    this.oscillators.push(oscillator);
    return oscillator;
  }
}

function parameter() {
  return {
    setValueAtTime(value) {
      this.value = value;
    },
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime() {},
  };
}
