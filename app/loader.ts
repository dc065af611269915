// Inlined in every page by scripts/site/pages.js. It loads the framework, and speaks up if it cannot.

declare const SCRIPTS: { chunks: string[]; runtime: string };

/** Milliseconds before each further try. */
const PAUSES = [300, 1000, 3000];
/** A connection that delivers no script for this long may never say that it has failed. */
const STALL_MS = 20_000;

const early = window.firstPaint;
/** Those that have run or are on their way. */
const requests = new Map<string, Promise<void>>();
let warning: HTMLElement | undefined;
let stall: ReturnType<typeof setTimeout> | undefined;

function runScript(src: string, tries = 0): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = () => {
      watchForStall();
      resolve();
    };
    script.onerror = () => {
      script.remove();
      if (tries < PAUSES.length) return void setTimeout(() => resolve(runScript(src, tries + 1)), PAUSES[tries]);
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

function watchForStall(): void {
  clearTimeout(stall);
  stall = setTimeout(warn, STALL_MS);
}

async function load(): Promise<void> {
  warning?.remove();
  watchForStall();
  try {
    await Promise.all(SCRIPTS.chunks.map(runOnce));
    // Last, because it gives up for good on a chunk that fails once it is running.
    await runOnce(SCRIPTS.runtime);
    clearTimeout(stall);
    warning?.remove();
  } catch {
    warn();
  }
}

function warn(): void {
  warning?.remove();
  warning = document.createElement('div');
  warning.className =
    'card fixed inset-x-3 bottom-3 z-30 mx-auto flex max-w-lg items-center gap-3 p-3 text-sm shadow-xl sideways:left-1/2 roomy:bottom-9 roomy:text-base';
  const kept = early?.view ? 'Your presses are kept.' : 'Check your connection.';
  warning.innerHTML = `<p role="alert" class="flex-1"><b class="block">The game could not load.</b> ${kept}</p><button type="button" class="button" data-primary>Reload</button>`;
  // Presses that the browser would not store exist only in this page.
  warning.lastChild?.addEventListener('click', () => (early?.unsavedWrites.size ? load() : location.reload()));
  document.body.append(warning);
}

function start(): void {
  // Without this, the runtime's download would begin only after the chunks'.
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', href: SCRIPTS.runtime }),
  );
  void load();
  window.addEventListener('online', () => warning?.isConnected && load());
}

// On a slow phone the requests would hold back the frame that shows a drawn game.
if (early?.view && !document.hidden) requestAnimationFrame(() => setTimeout(start));
else start();

export {};
