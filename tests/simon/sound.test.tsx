import { fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { soundTheme, THEME_IDS, THEMES } from '@/app/simon/sounds';
import { sequenceOf } from '@/lib/simon/sequence';
import { FakeAudioContext, openAudio } from '../fake-audio';
import { clearLevels, click, hideTab, open, pad, settle, state, wait } from './page';
import { otherThan } from './support';

const LINK = '?seed=abc&levels=5';
const [FIRST] = sequenceOf('abc', 1);
const audio = () => FakeAudioContext.instances.at(-1);
const tones = () => FakeAudioContext.instances.flatMap(({ oscillators }) => oscillators);
/** The fake's clock stands still, so a tone sounds until it is stopped. */
const sounding = () => tones().filter(({ stopsAt }) => stopsAt > 0);
const pitches = () => sounding().map(({ frequency }) => frequency.value);

beforeEach(async () => void (await openAudio()));

describe('tones', () => {
  it('are the toy’s, from the moment that a finger lands', () => {
    open(LINK);
    const heard = [1, 2, 3, 4].map((number) => (fireEvent.pointerDown(pad(number)), pitches()));
    expect(heard).toEqual([[415], [310], [252], [209]]);
    expect(tones().map(({ startsAt }) => startsAt)).toEqual([0, 0, 0, 0]);
    click('Start');
    wait(900);
    expect(sounding()).toMatchObject([{ stopsAt: 0.42 }]);
    wait(1000);
    fireEvent.pointerDown(pad(otherThan(FIRST)));
    expect(pitches()).toEqual([42]);
  });

  it('wait for the first press to be painted, since opening Web Audio is slow', () => {
    audio().state = 'closed';
    open(LINK);
    fireEvent.pointerDown(pad(1));
    expect([FakeAudioContext.instances.length, pitches()]).toEqual([1, []]);
    wait(50);
    expect([FakeAudioContext.instances.length, pitches()]).toEqual([2, [415]]);
  });

  it.each(THEME_IDS.filter((id) => id !== 'mute'))('of the %s theme differ for each pad and each tune', (id) => {
    const { pad: tonesOf, cues } = THEMES[id];
    const pads = [1, 2, 3, 4].map((number) => tonesOf(number, 220));
    const all = [...pads, ...Object.values(cues)];
    expect(new Set(all.filter((tune) => tune.length > 0).map((tune) => JSON.stringify(tune))).size).toBe(9);
    for (const { delay = 0, length } of pads.flat()) expect(delay + length).toBeLessThanOrEqual(220);
    for (const { delay = 0, length } of cues.start) expect(delay + length).toBeLessThan(800);
  });

  it('follow the chosen theme, which is remembered', () => {
    open(LINK);
    click('Settings');
    fireEvent.change(screen.getByLabelText('Sound'), { target: { value: 'high' } });
    open();
    fireEvent.click(pad(1));
    expect(pitches()).toEqual([2093]);
  });
});

describe.each(['Power', 'Reset'])('%s', (name) => {
  const scenes = {
    'the starting tune': () => undefined,
    'a step': () => wait(900),
    'the buzz': () => (wait(2000), fireEvent.click(pad(otherThan(FIRST)))),
    'the winning tune': () => clearLevels(5),
  };
  it.each(Object.keys(scenes))('cuts off %s, and nothing follows', (scene) => {
    open(LINK);
    click('Start');
    scenes[scene]();
    expect(sounding()).not.toEqual([]);
    fireEvent.keyDown(document.body, { key: name === 'Power' ? 'o' : 'r' });
    expect(sounding()).toEqual([]);
    wait(20_000);
    expect(sounding()).toEqual([]);
  });
});

describe('after a call or an app switch', () => {
  it.each(['suspended', 'interrupted', 'closed'])('the next tap revives a context that is %s', async (dead) => {
    open(LINK);
    click('Start');
    wait(900);
    // A call can take the sound without hiding the page.
    if (dead === 'closed') hideTab();
    else fireEvent.keyDown(document.body, { key: 'p' });
    expect([state(), sounding()]).toEqual(['paused', []]);
    audio().state = dead;
    fireEvent.pointerUp(screen.getByRole('button', { name: 'Continue' }));
    wait(50);
    await settle();
    expect(audio().state).toBe('running');
    click('Continue');
    wait(900);
    expect(sounding()).toEqual([audio().oscillators.at(-1)]);
  });
});

describe('in silence', () => {
  const refuse = function () {
    throw new Error('No audio device');
  };
  it.each([
    ['the Mute theme', () => soundTheme.set('mute')],
    ['the app muted', () => click('Mute')],
    ['no Web Audio', () => vi.stubGlobal('AudioContext', undefined)],
    ['Web Audio that throws', () => vi.stubGlobal('AudioContext', refuse)],
  ])('the game can be won with %s', (_, silence) => {
    FakeAudioContext.instances.pop().state = 'closed';
    open(LINK);
    silence();
    click('Start');
    clearLevels(5);
    expect([state(), tones()]).toEqual(['won', []]);
  });
});
