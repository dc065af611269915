import { expect, it } from 'vitest';
import { KEYS as SWITCHES } from '@/app/(switches)/_board/board';
import { KEYS as BULBS } from '@/app/light-m-up/game-screen';
import { KEYS as QUADULO } from '@/app/quadulo/board';
import { KEYS as SIMON } from '@/app/simon/use-simon';
import { KEYS as SMASHICON } from '@/app/smashicon/run-screen';
import { handleKey } from '@/lib/platform/keys';
import { letterKeysOn } from '@/lib/platform/preferences';
import { english } from '@/lib/shared/english';
import { verbatim } from '@/lib/shared/messages';

function answerTo(keys, event) {
  let answer;
  const handlers = Object.fromEntries(
    Object.keys(keys).map((action) => [
      action,
      (_, index) =>
        (answer = action === 'move' ? 'up left down right'.split(' ')[index % 4] : english(keys[action].label)),
    ]),
  );
  handleKey(new KeyboardEvent('keydown', event), keys, handlers);
  return answer;
}

it.each([
  ['Russian', 'г', 'KeyU', 'Undo', SWITCHES],
  ['Russian', 'Р', 'KeyH', 'Hint', SWITCHES],
  ['Russian', 'с', 'KeyC', 'Clues', BULBS],
  ['Russian', 'ц', 'KeyW', 'up', QUADULO],
  ['Greek', 'σ', 'KeyS', 'Start', SIMON],
  ['Hindi', 'ज', 'KeyP', 'Pause, Resume', SMASHICON],
  ['AZERTY', 'z', 'KeyW', 'up', QUADULO],
  ['AZERTY', 'q', 'KeyA', 'left', QUADULO],
  ['AZERTY', 'w', 'KeyZ', undefined, QUADULO],
  ['AZERTY', 'q', 'KeyA', 'Left', SMASHICON],
  ['AZERTY', 'a', 'KeyQ', undefined, SMASHICON],
  ['AZERTY', 'm', 'Semicolon', 'Marks', SWITCHES],
  ['AZERTY', ',', 'KeyM', undefined, SWITCHES],
  ['AZERTY', 'é', 'Digit2', 'Jump to a lane', SMASHICON],
  ['QWERTZ', 'z', 'KeyY', 'Undo', SWITCHES],
  ['Colemak', 'r', 'KeyS', 'down', QUADULO],
])('%s: %s, at %s, gives %s', (_, key, code, action, keys) => {
  expect(answerTo(keys, { key, code })).toBe(action);
});

it.each([
  ['Russian', 'я', 'KeyZ'],
  ['AZERTY', 'z', 'KeyW'],
])('%s: Ctrl+Z undoes', (_, key, code) => {
  for (const keys of [SWITCHES, QUADULO]) expect(answerTo(keys, { key, code, ctrlKey: true })).toBe('Undo');
});

it('repeats a held key by its binding, whatever its label says', () => {
  const held = { key: 'u', code: 'KeyU', repeat: true };
  expect(answerTo({ undo: { ...SWITCHES.undo, label: verbatim('Deshacer') } }, held)).toBe('Deshacer');
  expect(answerTo({ other: { label: verbatim('Undo'), keys: ['u'] } }, held)).toBeUndefined();
});

it('turns letters off in any script, and those that go by place too', () => {
  letterKeysOn.set(false);
  for (const [key, code] of [
    ['г', 'KeyU'],
    ['z', 'KeyW'],
  ])
    expect(answerTo(QUADULO, { key, code })).toBeUndefined();
});
