import { renderHook } from '@testing-library/react';
import { expect, it } from 'vitest';
import { useTip } from '@/components/tips';

function isShown(occasion, rule = 'rule') {
  const { result, unmount } = renderHook(() => useTip(rule, occasion));
  unmount();
  return result.current;
}

const begun = (id) => ({ id, hasBegun: true });

it('shows a tip on three occasions, however often each is opened, and counts each rule by itself', () => {
  expect([...'aabbccdc'].map((id) => isShown(begun(id)))).toEqual([true, true, true, true, true, true, false, true]);
  expect([isShown(undefined), isShown(begun('d'), 'other')]).toEqual([false, true]);
});

it('counts and stores nothing for looking', () => {
  expect([...'abcde'].map((id) => isShown({ id, hasBegun: false }))).not.toContain(false);
  expect([isShown(undefined), { ...localStorage }]).toEqual([true, {}]);
});
