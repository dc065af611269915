import { expect, it } from 'vitest';
import { formatKey, parseKey } from '@/lib/shared/storage-keys';

// These forms are in players' browsers and exports, so they must never change.
it.each([
  ['save:switches:board=ring', { kind: 'save', game: 'switches', name: 'board=ring' }],
  ['dropped:quadulo:17:board=1110', { kind: 'dropped', game: 'quadulo', droppedAt: 17, name: 'board=1110' }],
  ['current:light-m-up', { kind: 'current', game: 'light-m-up' }],
  ['helped:light-m-up:repeats:a:b', { kind: 'helped', game: 'light-m-up', puzzle: 'repeats:a:b' }],
  ['preference:letter-keys', { kind: 'preference', name: 'letter-keys' }],
  ['pending:abc.def:12', { kind: 'pending', id: 'abc.def:12' }],
  ['cache:smashicon:octocat', { kind: 'cache', game: 'smashicon', name: 'octocat' }],
  ['damaged:17:save:simon:seed=a', { kind: 'damaged', foundAt: 17, originalKey: 'save:simon:seed=a' }],
  ['room', { kind: 'room' }],
])('writes and reads %s', (key, parts) => {
  expect([formatKey(parts), parseKey(key)]).toEqual([key, { key, ...parts }]);
});

it.each(['', 'save', 'preference', 'saves:switches:board=ring', 'constructor:x'])('knows no key %j', (text) => {
  expect(parseKey(text)).toBeUndefined();
});
