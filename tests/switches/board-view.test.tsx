import { expect, it } from 'vitest';
import { mountBoard } from '@/app/(switches)/_board/view';
import { compileEnglish, english } from '@/lib/shared/english';
import { messageKeyOf } from '@/lib/shared/message-key.js';
import { createTranslator } from '@/lib/shared/translator';
import { knownBoard } from '@/lib/switches/board-link';

const data = { board: knownBoard('ring') };

const labelsIn = (root) =>
  [root, root.querySelector('[data-cell]')].map((element) => element.getAttribute('aria-label'));

it('names its lights once it has a translator', () => {
  const root = document.createElement('div');
  const view = mountBoard(root, data);
  expect(labelsIn(root)).toEqual([null, null]);
  view.show({ ...data, pressed: [0], hintCell: 0 }, english);
  view.destroy();
  expect(labelsIn(root)).toEqual(['Lights, 5×5', 'row 1, column 1, dark, pressed, hint']);
});

it('redraws its labels when it is given another translator', () => {
  const catalogue = {
    [messageKeyOf('Lights, {shape}')]: compileEnglish('Lichter, {shape}'),
    [messageKeyOf('dark', 'state of a light')]: 'dunkel',
  };
  const root = document.createElement('div');
  const view = mountBoard(root, data, english);
  view.show(data, createTranslator('de', catalogue, compileEnglish));
  expect(labelsIn(root)).toEqual(['Lichter, 5×5', 'row 1, column 1, dunkel']);
  view.destroy();
});
