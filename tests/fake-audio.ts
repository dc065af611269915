/** Enough of Web Audio to see which tones were started and stopped. Install it with `vi.stubGlobal`. */
export class FakeAudioContext {
  static instances = [];
  state = 'running';
  currentTime = 0;
  oscillators = [];

  constructor() {
    FakeAudioContext.instances.push(this);
  }

  async resume() {
    this.state = 'running';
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
