// Walks through every screen of the app in English. Each tour calls `see` with a name whenever it has reached a screen.
import { chase, solveByChasing } from '@/lib/switches/chase';
import { dailyBoard, levelPuzzle } from '@/lib/switches/puzzle';
import { shortestSolution } from '@/lib/switches/solver';
import { answerAsGitHub, FAILURES, GITHUB_ADDRESSES } from '../../scripts/github-stand-in.js';
import simon from '../fixtures/simon/released.json' with { type: 'json' };
import { LONGER_GAME, QUERY, SHORT_GAME } from '../quadulo/known';
import { CROSS_SOLUTION } from '../switches/support';
import { button, cell, expect, expectState, open, pressCells } from './support';

async function seeDialogs(page, see, game, names) {
  for (const name of names) {
    await button(page, name).click();
    await expect(page.getByRole('dialog').last()).toBeVisible();
    await see(`${game}: ${name}`);
    await page.keyboard.press('Escape');
  }
}

async function seePages(page, see, links) {
  for (const link of links) {
    await page.goto(link);
    await expect(button(page, 'Menu')).toBeEnabled();
    await see(link);
  }
}

async function switches(page, see) {
  await seePages(page, see, ['/', '/?board=01111-11111-11111-11111-11111', '/?level=60&beat=40']);
  await button(page, 'Hint').click();
  await see('a hint');
  await seeDialogs(page, see, 'Switches', ['Rules']);
  await button(page, 'Menu').click();
  await see('the top of the menu');
  await page.getByText(/^Build /).scrollIntoViewIfNeeded();
  await see('Settings');
  await seePages(page, see, [
    '/?board=knight-h000h-00000-00h00-00000-h000h&wrap=1&states=3&beat=40',
    '/?level=126',
    '/?board=wired-22122&states=4&wires=0-1.2.3-0-3.4.5-0',
    '/?daily=twist-2027-01-17',
  ]);
  await pressCells(await open(page, '/?level=21'), Array(12).fill(0));
  await see('stuck');
  await seePages(page, see, ['/?level=21']);
  await pressCells(await open(page, '/?level=10'), chase(levelPuzzle(10).start));
  await see('a finished chase');
  await seeDialogs(page, see, 'Switches', ['Show the table']);
}

async function victories(page, see) {
  await pressCells(await open(page, '/?level=1'), shortestSolution(levelPuzzle(1).start));
  await see('a level won at par');
  await pressCells(await open(page, '/?board=cross&beat=8'), [0, 0, ...CROSS_SOLUTION]);
  await see('a win over par');
  await seeDialogs(page, see, 'a win', ['Share', 'Review']);
  await open(page, '/?board=cross&beat=5');
  await see('a reply to a challenge');
  await pressCells(await open(page, '/?daily=today'), solveByChasing(dailyBoard('2027-01-26')));
  await expect(page.locator('[data-readout=streak]')).toBeVisible();
  await see('a daily won');
  await button(page, 'Go for par').click();
  await see('Go for par');
  await page.goto('/?home');
  await expect(page.locator('a[data-unfinished]')).toBeVisible();
  await see('home');
  await seePages(page, see, ['/daily/', '/levels/']);
  await page.locator('details').evaluateAll((chapters) => chapters.forEach((chapter) => (chapter.open = true)));
  await see('every level');
}

async function pages(page, see) {
  await seePages(page, see, [
    ...[1, 2, 3, 4, 5].map((lesson) => `/learn/?lesson=${lesson}`),
    '/ladder/?seed=a&beat=12',
  ]);
  await seeDialogs(page, see, 'Ladder', ['Rules']);
  await pressCells(page, [0, 1, 0]);
  await expectState(page, 'over');
  await see('a ladder that is over');
  await seePages(page, see, ['/free/', '/games/', '/nowhere/', '/move/']);
  await seeDialogs(page, see, 'Move progress', ['Copy', 'Paste']);
  for (const file of ['export', 'export-replays', 'export-new-rules']) {
    await page.locator('input[type=file]').setInputFiles(`tests/fixtures/${file}.json`);
    await expect(page.getByText(/^Imported/)).toBeVisible();
  }
  await see('an import');
  await page.goto('/?home');
  await expect(page.locator('a[data-unfinished]').first()).toBeVisible();
  await see('home with many games');
  await button(page, 'Menu').click();
  await seeDialogs(page, see, 'Menu', ['Open a link']);
  await page.goto('/stats/');
  await expect(page.locator('[data-readout=games]')).toBeVisible();
  await see('Statistics');
  await seeDialogs(page, see, 'Statistics', ['Erase']);
}

async function editor(page, see) {
  await seePages(page, see, ['/editor/']);
  await seeDialogs(page, see, 'the editor', ['Rules']);
  await cell(page, 0).click();
  await see('a drawing');
  await button(page, 'Show why').click();
  await page.locator('summary').click();
  await see('a proof, and the fields for rules');
  await button(page, 'Turning cubes').click();
  await page.getByLabel('Wires', { exact: true }).check();
  await see('wires');
  await button(await open(page, '/editor/?board=010-111-010&goal=off'), 'Show solution').click();
  await see('a solution');
  await page.getByLabel('Paste a board').fill('●○●\n○○●\n●●○');
  await see('a paste');
  await page.getByLabel('Paste a board').fill('010\n111\n01');
  await see('a bad paste');
}

async function lightMUp(page, see) {
  // The seed "lamp" hides 5421.
  await seePages(page, see, ['/light-m-up/?seed=lamp&repeats=2', '/light-m-up/?seed=lamp']);
  await page.keyboard.type('1234\n3456\nc2142\n');
  await see('a repeated colour');
  await seeDialogs(page, see, 'Light ’m Up', ['Rules', 'Menu', 'Give up', 'New game']);
  await (await open(page, '/light-m-up/?seed=lamp&repeats=1')).keyboard.type('1111\n'.repeat(9));
  await see('a lost code');
  await seeDialogs(page, see, 'Light ’m Up', ['Review', 'Share']);
  await seePages(page, see, ['/light-m-up/?repeats=0&match=abc']);
  await page.keyboard.type('6135\n1234\n');
  await see('a match');
  await page.keyboard.type('6135\n');
  await see('the end of a round');
}

async function quadulo(page, see) {
  await seePages(page, see, ['/quadulo/?board=1110', '/quadulo/', `/quadulo/?${QUERY}&beat=30`]);
  await pressCells(page, LONGER_GAME.slice(0, 18));
  await button(page, 'Hint').click();
  await see('Quadulo with a hint');
  await seeDialogs(page, see, 'Quadulo', ['Rules', 'New game', 'Share', 'Restart']);
  await page.evaluate(() => localStorage.clear());
  await pressCells(await open(page, `/quadulo/?${QUERY}`), SHORT_GAME);
  await expect(page.getByRole('dialog')).toContainText('Game over');
  await see('Quadulo is over');
  await button(page, 'View grid').click();
  await see('the last grid');
  await button(page, 'Review').click();
  await see('Quadulo’s review');
}

async function simonSays(page, see) {
  await seePages(page, see, ['/simon/', '/simon/?seed=abc&levels=5&strict=1']);
  await seeDialogs(page, see, 'Simon', ['Rules', 'Settings', 'Share']);
  await button(page, 'Start').click();
  await expectState(page, 'listening');
  await see('Simon listens');
  await button(page, 'Menu').click();
  await button(page, 'Cheat console').click();
  await see('the cheat console');
  await button(page, 'Close').click();
  await button(page, 'Continue').click();
  await expectState(page, 'listening');
  await page.keyboard.press(String((Number(simon.links[0].steps[0]) % 4) + 1));
  await expectState(page, 'lost');
  await see('Simon is lost');
  await seePages(page, see, ['/simon/?levels=turns-3&seed=abc']);
  await button(page, 'Play').click();
  await expectState(page, 'listening');
  await page.keyboard.type('14');
  await see('Take turns');
}

async function smashicon(page, see) {
  await page.route(GITHUB_ADDRESSES, (route) => route.fulfill(answerAsGitHub(route.request().url())));
  await seePages(page, see, ['/smashicon/?user=fans-2&interval=100']);
  await button(page, 'Play').click();
  await expectState(page, 'finished');
  await see('a finished run');
  await button(page, 'New game').click();
  await seeDialogs(page, see, 'Smashicon', ['Saved', 'Rules']);
  await page.route(GITHUB_ADDRESSES, (route) => route.fulfill(FAILURES.limited));
  await button(page, 'Play').click();
  await expect(button(page, 'Use the saved copy')).toBeVisible();
  await see('GitHub refuses');
  await button(await open(page, '/smashicon/?interval=1000'), 'Practice').click();
  await see('a run');
  await button(page, 'Pause').click();
  await see('a paused run');
}

export const TOURS = { switches, victories, pages, editor, lightMUp, quadulo, simonSays, smashicon };

/** The day on which the tours expect to be run. */
export const TOUR_DATE = new Date(2027, 0, 26, 12);
