import { answerAsGitHub, FAILURES, GITHUB_ADDRESSES } from '../../scripts/github-stand-in.js';
import { button, expect, expectState, expectUsable, test } from './support';

test.use({ translated: true });

const COPY_KEY = 'switches:cache:smashicon:fans-1';

/** A request that `answer` gives nothing for is left waiting. */
function standIn(page, answer = answerAsGitHub) {
  return page.route(GITHUB_ADDRESSES, (route) => {
    const reply = answer(route.request().url());
    return reply && route.fulfill(reply);
  });
}

async function open(page, query) {
  await page.goto(`/smashicon/?${query}`);
  await expectState(page, 'idle');
}

/** Starts a run in which time moves only by `page.clock.runFor`. */
async function playWithClockStopped(page, query) {
  await page.clock.install({ time: 0 });
  await open(page, query);
  await page.clock.pauseAt(600_000);
  await page.keyboard.press('Enter');
  await expectState(page, 'playing');
}

test.beforeEach(({ page }) => standIn(page));

test('the form, its failures and its dialogs are accessible and fit a small phone', async ({ page }) => {
  await open(page, 'user=fans-1');
  await expectUsable(page);
  for (const name of ['Play', 'Finish', 'New game']) await button(page, name).click();
  for (const name of ['Saved', 'Rules']) {
    await button(page, name).click();
    await expectUsable(page);
    await page.keyboard.press('Escape');
  }
  await standIn(page, () => FAILURES.limited);
  await button(page, 'Play').click();
  await expect(button(page, 'Use the saved copy')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Use the saved copy').click();
  await expectState(page, 'playing');
});

test('a run is accessible and fits a small phone in every state', async ({ page }) => {
  await standIn(page, (address) => (address.endsWith('&page=2') ? FAILURES.limited : answerAsGitHub(address, 1)));
  await open(page, 'user=fans-2&interval=100');
  await button(page, 'Play').click();
  await expectState(page, 'finished');
  await expectUsable(page);
  await button(page, 'Share').click();
  await expectUsable(page);

  await open(page, 'interval=1000');
  await button(page, 'Practice').click();
  await expectUsable(page);
  await button(page, 'Pause').click();
  await expectUsable(page);
});

test('a tap just after the finish line opens no profile, even with reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await playWithClockStopped(page, 'user=fans-2&interval=100');
  // The moment in which taps are ignored is an animation, so it is held still however busy the machine is.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.clock.runFor(4000);
  await expectState(page, 'finished');
  const takesTaps = (control) =>
    control.evaluate((element) => {
      const { x, y } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + 20, y + 20));
    });
  const controls = [page.locator('a[href^="https://github.com"]').first(), button(page, 'New game')];
  expect(await Promise.all(controls.map(takesTaps))).toEqual([false, false]);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect.poll(() => Promise.all(controls.map(takesTaps))).toEqual([true, true]);
});

test('loading is accessible, and can be cancelled or reloaded', async ({ page }) => {
  await standIn(page, () => undefined);
  // Puts off the time-out, which would otherwise end the state under inspection.
  await page.addInitScript(() => {
    const later = window.setTimeout;
    window.setTimeout = (task, delay) => later(task, delay === 10_000 ? 600_000 : delay);
  });
  await open(page, 'user=fans-1');
  await button(page, 'Play').click();
  await expectUsable(page);
  await expectState(page, 'loading');
  await button(page, 'Cancel').click();
  await expectState(page, 'idle');
  await button(page, 'Play').click();
  await page.reload();
  await expectState(page, 'idle');
});

test('a perfect run needs only the keyboard and what is announced', async ({ page }) => {
  await playWithClockStopped(page, 'user=fans-1&interval=300');
  await expect(button(page, 'Pause')).toBeFocused();
  for (const state of ['paused', 'playing']) {
    await page.keyboard.press('p');
    await expectState(page, state);
  }
  await page.clock.runFor(100);
  for (let step = 0; step < 21; step++) {
    const announced = await page.locator('main [role=status]').textContent();
    await page.keyboard.press(/\d/.exec(announced)[0]);
    await page.clock.runFor(300);
  }
  await expectState(page, 'finished');
  await expect(page.getByText('100%')).toBeVisible();
  await expect(button(page, 'Play again')).toBeFocused();
});

test('the canvas shows the true identicon ten rows ahead, and a tap picks a lane', async ({ page }) => {
  const profile = { ...answerAsGitHub('https://api.github.com/users/fans-0'), body: '{"id":6150328,"login":"known"}' };
  await standIn(page, (address) => (address.includes('/followers') ? { ...profile, body: '[]' } : profile));
  await playWithClockStopped(page, 'user=known');
  const drawn = () =>
    page.locator('canvas').evaluate((canvas) => {
      const [across, down] = [canvas.width / 5, canvas.height / 12];
      const isBlock = (row, lane) =>
        canvas
          .getContext('2d')
          .getImageData((lane + 0.5) * across, (row + 0.5) * down, 1, 1)
          .data.join() === '119,173,225,255';
      const five = [0, 1, 2, 3, 4];
      return five.map((row) => five.map((lane) => Number(isBlock(row, lane))).join('')).join('-');
    });
  await expect.poll(drawn).toBe('10101-00100-10101-10001-11111');
  await page.locator('canvas').click({ position: { x: 5, y: 100 } });
  await expect(page.locator('[data-lane]')).toHaveAttribute('data-lane', '1');
});

test('the road is in the middle of every screen, and takes two thirds of an upright phone', async ({ page }) => {
  await playWithClockStopped(page, 'user=fans-30');
  for (const [width, height, share] of [
    [320, 568, 2 / 3],
    [390, 664, 2 / 3],
    [430, 932, 2 / 3],
    [568, 320, 1 / 3],
    [1280, 800, 1 / 6],
  ]) {
    await page.setViewportSize({ width, height });
    const road = await page.locator('canvas').boundingBox();
    expect(road.width / width).toBeGreaterThan(share);
    expect(road.x + road.width / 2).toBeCloseTo(width / 2, 0);
  }
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  // A headless browser has no pull to refresh. It begins as a pan, which the page would hear of as a cancelled pointer.
  test('a downward swipe on the road is not given to the browser', async ({ page, context }) => {
    await playWithClockStopped(page, 'user=fans-30');
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
    await page.evaluate(() => {
      for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => (window.ending = type));
    });
    const session = await context.newCDPSession(page);
    const touch = (type, y) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 195, y }] : [] });
    await touch('touchStart', 200);
    for (const y of [250, 320, 400, 500]) await touch('touchMove', y);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => window.ending)).toBe('pointerup');
  });
});

test('a reload in any state of a run gives back the filled form', async ({ page }) => {
  await open(page, 'user=fans-30&interval=900');
  for (const presses of [['Play'], ['Play', 'Pause'], ['Play', 'Finish']]) {
    for (const name of presses) await button(page, name).click();
    await expect(page.locator('[data-readout=score]')).toBeVisible();
    await page.reload();
    await expectState(page, 'idle');
    await expect(page.getByLabel('GitHub name')).toHaveValue('fans-30');
    await expect(page.getByLabel('Speed')).toHaveValue('900');
  }
});

test('very fast tapping sends one request and loses no change of lane', async ({ page }) => {
  const tap = (name, times) =>
    button(page, name).evaluate((target, count) => Array.from({ length: count }, () => target.click()), times);
  const profiles = [];
  page.on('request', (request) => request.url().endsWith('/fans-30') && profiles.push(request));
  await open(page, 'user=fans-30');
  await tap('Play', 10);
  await tap('Left', 50);
  await tap('Right', 3);
  await expect(page.locator('[data-lane]')).toHaveAttribute('data-lane', '4');
  expect(profiles).toHaveLength(1);
});

for (const [kind, text, after] of [
  ['a damaged copy is replaced', '{"version":1,"data":', /follower-1/],
  ['a newer copy is left alone', '{"version":99}', /^{"version":99}$/],
]) {
  test(kind, async ({ page }) => {
    await open(page, 'user=fans-1');
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [COPY_KEY, text]);
    await button(page, 'Saved').click();
    await expect(page.getByText('Nothing is saved yet.')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Play').click();
    await expectState(page, 'playing');
    expect(await page.evaluate((key) => localStorage.getItem(key), COPY_KEY)).toMatch(after);
  });
}
