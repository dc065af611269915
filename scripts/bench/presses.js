import { setTimeout as sleep } from 'node:timers/promises';
import { againstFloor, atFullSpeed, inTurns, onSlowPhone } from './phone.js';

/** @typedef {import('./phone.js').Page} Page */
/** @typedef {import('./phone.js').Session} Session */
/** @typedef {{ link: string, begin?: string, target: (turn: number) => string }} Scene */

const PRESSES = 12;
/** Milliseconds: how long a thumb stays down, and how long it is until the next. */
const [CONTACT, PAUSE] = [60, 200];

/** @type {Scene['target']} */
export const aLight = (turn) => `[data-cell="${(turn * 7) % 25}"]`;

/** @type {Record<string, Scene>} */
const SWITCHES = {
  Switches: { link: '?board=ring', target: aLight },
  'Switches, 9×9': { link: '?level=57', target: aLight },
};

/** @type {Record<string, Scene>} */
const OTHERS = {
  "Light 'm Up": {
    link: 'light-m-up/?seed=bench',
    target: (turn) =>
      turn % 5 < 4
        ? `[aria-label=Colours] button:nth-child(${(turn % 6) + 1})`
        : `[aria-label$="check row ${Math.ceil(turn / 5)}"]`,
  },
  Quadulo: { link: 'quadulo/?board=1110-1010-0011-1011', target: () => '[data-pickable]' },
  // Before Start the pads light and sound as in a game, with no round to wait for.
  Simon: { link: 'simon/?seed=bench', target: (turn) => `[data-pad="${(turn % 4) + 1}"]` },
  Smashicon: {
    link: 'smashicon/',
    begin: 'Practice',
    target: (turn) => `[data-press-on-down]:nth-last-child(${(turn % 2) + 1})`,
  },
};

/**
 * @param {Session} session
 * @param {() => Promise<unknown>} action
 * @returns {Promise<number>} how many milliseconds the main thread worked meanwhile
 */
export async function workDuring(session, action) {
  /** @type {() => Promise<number>} */
  const worked = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  await session.send('Performance.enable');
  const before = await worked();
  await action();
  return 1000 * ((await worked()) - before);
}

/**
 * @param {Page} page
 * @param {Session} session
 * @param {string} selector
 * @param {number} [pause] how many milliseconds to allow for all to be still
 * @returns {Promise<number>} the main thread's milliseconds, from the finger's landing until all is still
 */
export async function timeTap(page, session, selector, pause = PAUSE) {
  // Not a locator, whose own script would weigh on the slowed processor.
  const box = await page.evaluate(
    (wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON(),
    selector,
  );
  if (!box) throw new Error(`${selector} is not on screen.`);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  return workDuring(session, async () => {
    const landed = session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await sleep(CONTACT);
    await Promise.all([landed, session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })]);
    await sleep(pause);
  });
}

/**
 * @param {import('./phone.js').Bench} bench
 * @param {Page} page
 * @param {Session} session
 * @param {Scene} scene
 * @returns {Promise<{ wait: number, work: number }>} for the first press, and the mean for the rest
 */
async function timePresses(bench, page, session, { link, begin, target }) {
  await atFullSpeed(bench, session, async () => {
    await page.goto(link);
    await page.waitForSelector('main[data-state]');
    if (begin) await page.getByRole('button', { name: begin, exact: true }).tap();
  });
  await sleep(500);

  // Event Timing, from a touch to the next paint. It rounds to 8 ms, and says nothing under 16.
  const waits = await page.evaluateHandle(() => {
    const times = [16];
    const observer = new PerformanceObserver((list) => times.push(...list.getEntries().map((one) => one.duration)));
    observer.observe(/** @type {PerformanceObserverInit} */ ({ type: 'event', durationThreshold: 16 }));
    return { times, observer };
  });
  await timeTap(page, session, target(0));
  await sleep(500);
  const wait = await waits.evaluate(({ times, observer }) => (observer.disconnect(), Math.max(...times)));

  let work = 0;
  for (let turn = 1; turn <= PRESSES; turn++) {
    work += await timeTap(page, session, target(turn));
    // A game that runs by itself works between presses too, and that is no part of a press.
    if (begin) work -= await workDuring(session, () => sleep(CONTACT + PAUSE));
  }
  return { wait, work: work / PRESSES };
}

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function presses(bench) {
  const scenes = { ...SWITCHES, ...(bench.otherGames && OTHERS) };
  const [floor, ...games] = await inTurns(
    bench,
    [{ link: bench.floorUrl, target: aLight }, ...Object.values(scenes)],
    (scene) => onSlowPhone(bench, (page, session) => timePresses(bench, page, session, scene), { timesLoading: false }),
  );
  return Object.keys(scenes).flatMap((name, index) => {
    /** @type {(what: string, figure: 'wait' | 'work') => import('./phone.js').Row} */
    const row = (what, figure) => {
      const [times, floorTimes] = [games[index], floor].map((runs) => runs.map((run) => run[figure]));
      return againstFloor(`${what}, ${name}`, times, floorTimes);
    };
    if (name in OTHERS) return row('Work for a press', 'work');
    return [row('Work for a press', 'work'), row('Wait for the first press', 'wait')];
  });
}
