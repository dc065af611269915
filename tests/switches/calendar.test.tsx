import { render, screen, within } from '@testing-library/react';
import { afterEach, expect, it } from 'vitest';
import { Calendar } from '@/app/(switches)/daily/calendar';
import { Week } from '@/app/(switches)/daily/days';
import { translator } from '@/lib/platform/language';
import { compileEnglish, english } from '@/lib/shared/english';
import { createTranslator } from '@/lib/shared/translator';

afterEach(() => translator.set(english));

// 1 March 2027 is a Monday.
const TODAY = '2027-03-31';

it.each([
  ['en', 'Mon', ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']],
  ['ja', '日', ['月', '火', '水', '木', '金', '土', '日']],
  ['ar', 'س', ['ن', 'ث', 'ر', 'خ', 'ج', 'س', 'ح']],
])('in %s starts the week on %s, and puts each date under its weekday', (language, first, fromMonday) => {
  translator.set(createTranslator(language, {}, compileEnglish));
  const { container } = render(<Calendar today={TODAY} marked={new Map()} results={[]} />);
  const list = container.querySelector('ol');
  const headings = [...list.previousElementSibling.children].map(({ textContent }) => textContent);
  expect(headings[0]).toBe(first);
  const headingsAbove = [...list.children].map(({ style }) => headings[style.gridColumnStart - 1]);
  expect(headingsAbove).toEqual(Array.from({ length: 31 }, (_, index) => fromMonday[index % 7]));

  render(<Week days={new Map()} date={TODAY} today={TODAY} />);
  const week = within(screen.getByRole('list', { name: 'The week' }));
  const todaysPlace = week.getAllByRole('listitem').indexOf(week.getByRole('listitem', { current: 'date' }));
  expect(headings[todaysPlace]).toBe(fromMonday[2]);
});
