// What a page lets go of when nobody is playing. Simon is the example, since it has both sound and a Wake Lock.
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { playTones } from '@/lib/platform/audio';
import { soundOn } from '@/lib/platform/preferences';
import { vibrate } from '@/lib/platform/vibration';
import { FakeAudioContext, openAudio } from '../fake-audio';
import { fakeWakeLock } from '../fake-wake-lock';
import { click, open, pad, settle, state, wait } from '../simon/page';

const MINUTE = 60_000;

function tap(element) {
  for (const fire of [fireEvent.pointerDown, fireEvent.pointerUp, fireEvent.click]) fire(element);
}

async function openWithSound() {
  fireEvent.click(document.body);
  const audio = await openAudio();
  open('?seed=abc&levels=5');
  tap(pad(1));
  return audio;
}

async function stateOf(audio) {
  await settle();
  return audio.state;
}

describe('audio', () => {
  it('is suspended between one and two minutes after the last input, and the next tap is heard', async () => {
    const audio = await openWithSound();
    wait(MINUTE);
    fireEvent.keyDown(document.body, { key: 'Shift' });
    wait(MINUTE);
    expect(await stateOf(audio)).toBe('running');
    wait(MINUTE);
    expect(await stateOf(audio)).toBe('suspended');

    tap(pad(2));
    expect(await stateOf(audio)).toBe('running');
    expect(audio.oscillators.at(-1)).toMatchObject({ frequency: { value: 310 }, startsAt: 0, stopsAt: 0.24 });
  });

  it('is not woken by a game that runs on by itself, which does not vibrate either', async () => {
    const audio = await openWithSound();
    wait(2 * MINUTE);
    vi.stubGlobal('navigator', { vibrate: vi.fn(), userActivation: { hasBeenActive: true } });
    playTones([{ hertz: 440, length: 50 }]);
    vibrate(8);
    expect([await stateOf(audio), audio.oscillators.length]).toEqual(['suspended', 1]);
    expect(navigator.vibrate).not.toHaveBeenCalled();
  });

  it('is suspended at once by Mute, stays so through taps, and comes back with Unmute', async () => {
    const audio = await openWithSound();
    click('Mute');
    tap(pad(2));
    expect([await stateOf(audio), audio.oscillators[0].stopsAt]).toEqual(['suspended', 0]);
    click('Unmute');
    expect(await stateOf(audio)).toBe('running');
  });

  it('comes back from an Unmute that is quicker than the browser’s suspend', async () => {
    const audio = await openWithSound();
    click('Mute');
    click('Unmute');
    expect(await stateOf(audio)).toBe('running');
  });

  it('is suspended by a Mute in another tab', async () => {
    const audio = await openWithSound();
    localStorage.setItem('switches:preference:sound', 'false');
    fireEvent(window, new StorageEvent('storage', { key: 'switches:preference:sound' }));
    expect(await stateOf(audio)).toBe('suspended');
  });

  it('never starts if the first tap is on Mute', async () => {
    (await openWithSound()).state = 'closed';
    tap(screen.getByRole('button', { name: 'Mute' }));
    wait(100);
    expect([soundOn.get(), FakeAudioContext.instances.length]).toEqual([false, 1]);
  });
});

describe('the Wake Lock', () => {
  it('ends between one and two minutes after the last input, and the next tap takes it again', async () => {
    const held = fakeWakeLock();
    open('');
    click('Play');
    wait(MINUTE);
    expect(await held()).toBe(1);
    wait(MINUTE);
    expect([state(), await held()]).toEqual(['listening', 0]);
    tap(document.body);
    expect(await held()).toBe(1);
  });

  it('is asked for again on a tap after a refusal, but not while it is held', async () => {
    const held = fakeWakeLock(vi.fn().mockReturnValueOnce(true));
    open('');
    click('Play');
    const counts = [await held()];
    for (let taps = 0; taps < 2; taps++) {
      tap(document.body);
      counts.push(await held());
    }
    expect(counts).toEqual([0, 1, 1]);
  });

  it('is let go even if the game ends before the browser has granted it', async () => {
    const held = fakeWakeLock();
    open('');
    click('Play');
    click('Power');
    expect(await held()).toBe(0);
  });
});
