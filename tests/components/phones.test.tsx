// Stand-ins for what phones do. None of this has met a real one.
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { Shell } from '@/components/shell/shell';
import { playTones } from '@/lib/platform/audio';
import { startOfflineSupport } from '@/lib/platform/updates';
import { FakeAudioContext, openAudio } from '../fake-audio';

const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' };
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';
const MAC_SAFARI = { userAgent: `${MAC} Version/17.4 Safari/605.1.15`, maxTouchPoints: 0 };

const click = async (name) => fireEvent.click(await screen.findByRole('button', { name }));

async function openMenu(navigator) {
  vi.stubGlobal('navigator', navigator);
  render(<Shell />);
  await click('Menu');
  return screen.findByRole('dialog');
}

it.each([
  ['an iPhone', IPHONE, 'Add to Home Screen', /Share.*seven days.*keeps its own saves.*Export/],
  ['an iPad', { ...MAC_SAFARI, maxTouchPoints: 5 }, 'Add to Home Screen', /Share/],
  ['Safari on a Mac', MAC_SAFARI, 'Add to Dock', /File menu.*keeps its own saves/],
  [
    'Firefox for Android',
    { userAgent: 'Mozilla/5.0 (Android 15; Mobile) Firefox/140.0' },
    'Add to Home Screen',
    /⋮.*Add\.$/,
  ],
])('gives the steps to install on %s', async (_, navigator, name, steps) => {
  await openMenu(navigator);
  await click(name);
  expect(screen.getByRole('dialog').textContent).toMatch(steps);
});

it.each([
  ['an installed iPhone app whose display mode says otherwise', { ...IPHONE, standalone: true }],
  ['Safari 16 on a Mac', { userAgent: `${MAC} Version/16.6 Safari/605.1.15` }],
  ['Chrome on a Mac', { userAgent: `${MAC} Chrome/150.0.0.0 Safari/537.36` }],
])('gives no steps in %s', async (_, navigator) => {
  expect((await openMenu(navigator)).textContent).not.toContain('Add to');
});

it.each([
  [true, IPHONE],
  [false, MAC_SAFARI],
])('says that silent mode mutes and nothing vibrates: %s', async (says, navigator) => {
  expect(/silent mode.*does not vibrate/.test((await openMenu(navigator)).textContent)).toBe(says);
});

it.each([
  [true, { ...IPHONE, standalone: true }],
  [false, IPHONE],
])('says that an installed app lets the screen sleep before iOS 18.4: %s', async (says, navigator) => {
  expect(/Before iOS 18\.4.*sleep/.test((await openMenu(navigator)).textContent)).toBe(says);
});

describe('the switch for vibration', () => {
  const ANDROID = { userAgent: 'Android Chrome', vibrate() {}, maxTouchPoints: 5 };
  const vibration = () => screen.queryByRole('checkbox', { name: 'Vibration' });

  it.each([
    ['an iPhone', { ...IPHONE, maxTouchPoints: 5 }],
    ['Chrome on a desktop', { ...ANDROID, maxTouchPoints: 0 }],
  ])('is missing on %s, which cannot vibrate', async (_, navigator) => {
    await openMenu(navigator);
    expect(vibration()).toBeNull();
  });

  it('stays on through Mute', async () => {
    await openMenu(ANDROID);
    await click('Mute');
    expect(vibration().checked).toBe(true);
  });

  it('starts off for a player who muted a release that had one switch, and stays off through Unmute', async () => {
    localStorage.setItem('switches:preference:sound', 'false');
    await openMenu(ANDROID);
    expect(vibration().checked).toBe(false);
    await click('Unmute');
    expect(vibration().checked).toBe(false);
  });
});

it.each([
  [false, /Not ready.*https/],
  [true, /Not ready.*does not allow/],
])('says why there is no offline play without a service worker, where isSecureContext is %s', async (secure, why) => {
  vi.stubGlobal('isSecureContext', secure);
  const menu = await openMenu(IPHONE);
  act(startOfflineSupport);
  expect(menu.textContent).toMatch(why);
});

it('plays through a new audio context after an app switch, though the old one claims to run', async () => {
  render(<Shell />);
  const old = await openAudio();
  fireEvent(document, new Event('visibilitychange'));
  playTones([{ hertz: 440, length: 50 }]);
  await waitFor(() => expect(FakeAudioContext.instances.map(({ oscillators }) => oscillators.length)).toEqual([0, 1]));
  expect(old.state).toBe('closed');
});
