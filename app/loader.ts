// Downloads and runs the page's scripts. `scripts/site/pages.js` removes Next's own script tags and inlines this file
// in every page instead, so that a download that fails is tried again, and the player is told if it keeps failing.
import type { Language } from '@/lib/shared/languages';
import { messageKeyOf } from '@/lib/shared/message-key.js';
import type { Catalogue } from '@/lib/shared/translator';

/** The build fills this in with the addresses of the page's chunks, and of Turbopack's runtime, which starts them. */
declare const SCRIPTS: { chunks: string[]; runtime: string };

/** How long to wait before each retry of a script. When these are used up, the script has failed. */
const RETRY_DELAYS_MS = [300, 1000, 3000];
/** A stalled connection may never report an error, so the warning also shows when no script arrives for this long. */
const STALL_MS = 20_000;

/** This exists only on the front page, where an inline script may already have drawn a board that can be played. */
const firstPaintState = window.firstPaint;
/**
 * The scripts that have run or are still loading. One that fails is removed, so that the next `load` asks for it again.
 */
const requests = new Map<string, Promise<void>>();
let warning: HTMLElement | undefined;
let stallTimer: ReturnType<typeof setTimeout> | undefined;

/** The head script starts to download this in the first frame. The warning is in English if that download fails too. */
let catalogue: Catalogue = {};
requestAnimationFrame(async () => {
  const download = window.catalogues?.[document.documentElement.dataset.language as Language];
  catalogue = (await download?.catch(() => undefined)) ?? {};
});

/** The warning's messages have no placeholders, so every page is spared an inline copy of the formatter. */
const t = (source: string): string => String(catalogue[messageKeyOf(source)] ?? source);

function runScript(src: string, retries = 0): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = () => {
      restartStallTimer();
      resolve();
    };
    script.onerror = () => {
      script.remove();
      if (retries < RETRY_DELAYS_MS.length) {
        setTimeout(() => resolve(runScript(src, retries + 1)), RETRY_DELAYS_MS[retries]);
        return;
      }
      requests.delete(src);
      reject(new Error(`${src} did not load.`));
    };
    document.head.append(script);
  });
}

function runOnce(source: string): Promise<void> | undefined {
  if (!requests.has(source)) requests.set(source, runScript(source));
  return requests.get(source);
}

function restartStallTimer(): void {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(showWarning, STALL_MS);
}

async function load(): Promise<void> {
  warning?.remove();
  restartStallTimer();
  try {
    await Promise.all(SCRIPTS.chunks.map(runOnce));
    // The runtime runs last. If a chunk failed while it was running, it would give up for good, even if a retry
    // succeeded.
    await runOnce(SCRIPTS.runtime);
    clearTimeout(stallTimer);
    warning?.remove();
  } catch {
    showWarning();
  }
}

function showWarning(): void {
  warning?.remove();
  warning = document.createElement('div');
  warning.className =
    'card fixed inset-x-3 bottom-3 z-30 mx-auto flex max-w-lg items-center gap-3 p-3 text-sm shadow-xl sideways:left-1/2 roomy:bottom-9 roomy:text-base';
  warning.innerHTML =
    '<p role="alert" class="flex-1"><b class="block"></b> <span></span></p><button type="button" class="button" data-primary></button>';
  warning.querySelector('b')?.append(t('The game could not load.'));
  warning
    .querySelector('span')
    ?.append(firstPaintState?.view ? t('Your presses are kept.') : t('Check your connection.'));
  warning.querySelector('button')?.append(t('Reload'));
  // The page's own words may never come now, and the prerendered English is better than none.
  document.documentElement.removeAttribute('data-awaits-words');
  warning.lastChild?.addEventListener('click', onReloadClick);
  document.body.append(warning);
}

function onReloadClick(): void {
  // Presses that the browser refused to store exist only in this page's memory, and a reload would lose them. So in
  // that case only the missing scripts are fetched again.
  if (firstPaintState?.unsavedWrites.size) void load();
  else location.reload();
}

function start(): void {
  // The runtime runs after the chunks. Without a preload, its download would not even begin until they had all arrived.
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', href: SCRIPTS.runtime }),
  );
  void load();
  window.addEventListener('online', () => {
    if (warning?.isConnected) void load();
  });
}

// If a board has been drawn, the downloads start only after it has been painted, because on a slow phone they would
// delay that frame. A hidden tab gets no animation frames, so it starts them at once.
if (firstPaintState?.view && !document.hidden) requestAnimationFrame(() => setTimeout(start));
else start();
