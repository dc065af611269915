import { IDBFactory } from 'fake-indexeddb';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { vi } from 'vitest';
import { CATALOGUE, DEFINITIONS } from '@/app/catalogue';
import { parseBackup } from '@/lib/shared/backup';

/** Each game of the catalogue, with the `puzzle(n)` and `move(game, n)` from its own tests' folder. */
export const GAMES = await Promise.all(
  DEFINITIONS.map(async (definition) => ({ definition, ...(await import(`../${definition.game}/player.ts`)) })),
);

/** A device with empty storage and a newly loaded platform. Only the one that was last `pickUp`ed may be used. */
export async function newDevice() {
  vi.resetModules();
  const platform = {
    ...(await import('@/lib/platform/attempts')),
    ...(await import('@/lib/platform/backup')),
    ...(await import('@/lib/platform/game-store')),
    ...(await import('@/lib/platform/local')),
    ...(await import('@/lib/platform/results')),
    ...(await import('@/lib/platform/save-handle')),
    ...(await import('@/lib/platform/store')),
  };
  const database = new IDBFactory();
  let stored = {};
  const device = {
    ...platform,
    pickUp() {
      localStorage.clear();
      Object.assign(localStorage, stored);
      vi.stubGlobal('indexedDB', database);
      return device;
    },
    async putDown() {
      await device.settle();
      stored = { ...localStorage };
    },
    /** Lets results land. */
    async settle() {
      while (platform.pendingResults().length > 0) await new Promise(setImmediate);
    },
    async importText(text) {
      const backup = parseBackup(text, DEFINITIONS).value;
      return { ...(await platform.mergeBackup(backup, DEFINITIONS)), damaged: backup.damaged };
    },
    /** The figures that Statistics shows for a game, by their labels. One that it shows as a dash is left out. */
    async figuresOf(definition) {
      await device.settle();
      const results = [...(await platform.readResults(definition)), ...platform.unfinishedScores(definition)];
      const { Statistics } = CATALOGUE.find((entry) => entry.definition.game === definition.game);
      const page = document.createElement('div');
      page.innerHTML = renderToStaticMarkup(createElement(Statistics, { results, today: platform.today() }));
      const figures = [...page.querySelectorAll('dt')].map((term) => [
        term.textContent,
        parseInt(term.nextSibling.textContent.replaceAll(',', '')),
      ]);
      return Object.fromEntries(figures.filter(([, value]) => !Number.isNaN(value)));
    },
    /** A tab that hears nothing of other tabs until it is used, as one that has been frozen. */
    openTab({ definition, move }, puzzle, beat) {
      const handle = new platform.SaveHandle(definition);
      const tab = {
        handle,
        game: handle.open(puzzle, beat).game,
        play(...moves) {
          for (const n of moves) {
            tab.game = handle.checkBeforeMove()?.game ?? tab.game;
            if (definition.stageOf(tab.game) === 'finished') break;
            const next = move(tab.game, n);
            tab.game = handle.save(next)?.game ?? next;
          }
          return tab;
        },
        /** Does what a page does once it has opened a game. */
        async checkPractice() {
          tab.game = (await handle.checkPractice()) ?? tab.game;
        },
        finish: () => tab.play(...Array(200).fill(0)),
      };
      return tab;
    },
  };
  return device.pickUp();
}
