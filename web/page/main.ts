// Gets the page ready to run the program: under the service worker, and in one tab alone.
import { lowerCurtain, systemLanguage } from './shell.ts';
import { Tab } from './tab.ts';

const lockName = 'millwright';
const timeForAReload = 1000; // the page before it may still hold the lock

function reload(): void {
  location.reload();
}

function canRun(): boolean {
  return (
    'serviceWorker' in navigator &&
    'locks' in navigator &&
    'transferControlToOffscreen' in HTMLCanvasElement.prototype &&
    'any' in AbortSignal
  );
}

/** Returns whether it got there. */
function activated(worker: ServiceWorker): Promise<boolean> {
  return new Promise((answer) => {
    const look = (): void => {
      if (worker.state === 'activated' || worker.state === 'redundant') answer(worker.state === 'activated');
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

async function comeUnderTheServiceWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service.js');
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await activated(worker))) throw new Error('the service worker was not installed');
  // A browser that goes round it would reload for ever.
  const last = Number(sessionStorage.getItem('millwright.reloaded'));
  sessionStorage.setItem('millwright.reloaded', String(Date.now()));
  if (Date.now() - last < 2000) lowerCurtain('unsupported', ['again', reload]);
  else reload();
}

// Everything is saved as it is done, so a tab loses nothing by giving way.
function runInOneTab(takesOver: boolean): void {
  const giveUp = new AbortController();
  const offer = (press: () => void): void => lowerCurtain('other-tab', ['use-here', press]);
  const timer = setTimeout(offer, timeForAReload, () => {
    giveUp.abort();
    runInOneTab(true);
  });
  let tab: Tab | undefined;
  const hold = (): Promise<never> => {
    clearTimeout(timer);
    lowerCurtain('loading');
    tab = new Tab();
    return new Promise(() => undefined);
  };
  navigator.locks.request(lockName, takesOver ? { steal: true } : { signal: giveUp.signal }, hold).catch(() => {
    if (giveUp.signal.aborted) return;
    tab?.stop();
    offer(() => {
      sessionStorage.setItem('millwright.takes-over', 'yes');
      reload();
    });
  });
}

function begin(): void {
  document.documentElement.lang = systemLanguage();
  lowerCurtain('loading');
  if (!canRun()) return lowerCurtain('unsupported');
  if (!navigator.serviceWorker.controller) {
    comeUnderTheServiceWorker().catch((error: unknown) => {
      const isRefused = error instanceof DOMException && error.name === 'SecurityError';
      lowerCurtain(isRefused ? 'unsupported' : 'not-loaded', ['again', reload]);
    });
    return;
  }
  if (!crossOriginIsolated) return lowerCurtain('unsupported');
  const takesOver = sessionStorage.getItem('millwright.takes-over') !== null;
  sessionStorage.removeItem('millwright.takes-over');
  runInOneTab(takesOver);
}

begin();
