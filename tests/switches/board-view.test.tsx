import { afterEach, expect, it, vi } from 'vitest';
import { mountBoard } from '@/app/(switches)/_board/view';
import { compileEnglish, english } from '@/lib/shared/english';
import { createTranslator } from '@/lib/shared/translator';
import { knownBoard } from '@/lib/switches/board-link';

const data = { board: knownBoard('ring') };

const labelsIn = (root) =>
  [root, root.querySelector('[data-cell]')].map((element) => element.getAttribute('aria-label'));

afterEach(() => vi.restoreAllMocks());

it('labels a plain board without Intl, whose first use stalls a slow phone', () => {
  const spies = [
    vi.spyOn(Intl.PluralRules.prototype, 'select'),
    vi.spyOn(Intl.NumberFormat.prototype, 'format', 'get'),
  ];
  const root = document.createElement('div');
  mountBoard(root, { ...data, pressed: [0], hintCell: 0 }, english).destroy();
  expect(labelsIn(root)).toEqual(['Lights, 5×5', 'row 1, column 1, dark, pressed, hint']);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

it('redraws its labels when it is given another translator', () => {
  const catalogue = { 'Lights, {shape}': compileEnglish('Lichter, {shape}'), 'state of a light\u0004dark': 'dunkel' };
  const root = document.createElement('div');
  const view = mountBoard(root, data, english);
  view.show(data, createTranslator('de', catalogue, compileEnglish));
  expect(labelsIn(root)).toEqual(['Lichter, 5×5', 'row 1, column 1, dunkel']);
  view.destroy();
});
