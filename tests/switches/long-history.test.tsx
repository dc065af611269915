// After years of play, a victory and home read only what they show.
import { screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { writeSave } from '@/lib/platform/game-store';
import { addResults, pendingResults } from '@/lib/platform/results';
import { addDays } from '@/lib/shared/dates';
import { english } from '@/lib/shared/english';
import { range } from '@/lib/shared/lists';
import { switches } from '@/lib/switches/definition';
import { CHAPTERS } from '@/lib/switches/path';
import { dailyPuzzle, levelPuzzle } from '@/lib/switches/puzzle';
import { shortestSolution } from '@/lib/switches/solver';
import { click, open, press } from './play-page';
import { ATTEMPT, win } from './support';

it('finds that a level has finished its chapter, and reads no result from outside that', async () => {
  const [{ levels, name }] = CHAPTERS;
  await addResults([win({ id: 'another-board' })]);
  const reads = ['getAll', 'openCursor'].flatMap((method) =>
    [IDBIndex, IDBObjectStore].map(({ prototype }) => vi.spyOn(prototype, method)),
  );
  // The last level is won first, so only the stored results can tell that the chapter is whole.
  for (const level of levels.toReversed()) {
    await open(`?level=${level}`);
    press(shortestSolution(levelPuzzle(level).start));
    await waitFor(() => expect(pendingResults()).toEqual([]));
  }
  await screen.findByText(`You won all of “${english(name)}”!`);
  const read = reads.flatMap(({ mock }) => mock.results.flatMap(({ value }) => value.result ?? []));
  expect(new Set(read.map(({ level }) => level))).toEqual(new Set(levels));
});

it('lists the latest 250 unfinished games on home, and the rest after Show more', async () => {
  const dates = range(255).map((days) => addDays('2020-01-01', days));
  for (const date of dates) {
    writeSave(switches, {
      puzzle: dailyPuzzle('classic', date),
      attempt: { ...ATTEMPT, id: date },
      moves: [0],
      undone: [],
    });
  }
  const links = () => [...document.querySelectorAll('[data-unfinished]')];
  const listed = () => links().map(({ search }) => new URLSearchParams(search).get('daily'));
  await open('?home');
  await screen.findByText('Show more', {}, { timeout: 20_000 });
  expect(listed()).toEqual(dates.slice(5).reverse());
  await click('Show more');
  await waitFor(() => expect(listed()).toEqual(dates.toReversed()));
  expect([screen.queryByText('Show more'), document.activeElement]).toEqual([null, links()[249]]);
});
