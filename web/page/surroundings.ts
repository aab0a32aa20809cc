// What the program is told of the screen, the system's settings, the connection and the storage.
import type { Keeping, Surroundings } from '../common/messages.ts';
import { ownVoices } from './speech.ts';
import { plainLanguage } from './shell.ts';

const warnedKey = 'millwright.warned';
const quietAfterAWarning = 30 * 24 * 3600 * 1000;

const wishes = {
  dark: matchMedia('(prefers-color-scheme: dark)'),
  contrast: matchMedia('(prefers-contrast: more)'),
  still: matchMedia('(prefers-reduced-motion: reduce)'),
};
const { connection } = navigator as { connection?: EventTarget & { saveData?: boolean; type?: string } };

export function isAPhone(): boolean {
  return matchMedia('(pointer: coarse)').matches && Math.min(screen.width, screen.height) < 600;
}

export class SurroundingsWatch {
  readonly #root: HTMLElement;
  readonly #canvas: HTMLElement;
  readonly #changed: (now: Surroundings) => void;
  #keeping: Keeping = 'may-be-cleared';
  #warns = false;

  constructor(root: HTMLElement, canvas: HTMLElement, changed: (now: Surroundings) => void) {
    this.#root = root;
    this.#canvas = canvas;
    this.#changed = changed;
    const tell = (): void => changed(this.now());
    for (const source of [...Object.values(wishes), connection]) source?.addEventListener('change', tell);
    for (const event of ['resize', 'online', 'offline']) addEventListener(event, tell);
    document.addEventListener('visibilitychange', tell);
    if ('speechSynthesis' in window) speechSynthesis.addEventListener('voiceschanged', tell);
    // A move to another screen changes the density alone.
    const watchDensity = (): void =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        'change',
        () => {
          watchDensity();
          tell();
        },
        { once: true },
      );
    watchDensity();
    void navigator.storage.persisted().then((lasts) => this.#noteLasting(lasts), console.error);
  }

  now(): Surroundings {
    const density = devicePixelRatio;
    const box = this.#root.getBoundingClientRect();
    const [width, height] = [
      Math.max(1, Math.round(box.width * density)),
      Math.max(1, Math.round(box.height * density)),
    ];
    // One pixel of the canvas for each of the screen's, or text would blur.
    Object.assign(this.#canvas.style, { width: `${width / density}px`, height: `${height / density}px` });
    return {
      type: 'surroundings',
      width,
      height,
      density,
      scheme: wishes.contrast.matches ? 'contrast' : wishes.dark.matches ? 'dark' : 'light',
      still: wishes.still.matches,
      voices: ownVoices().map((voice) => plainLanguage(voice.lang)),
      keeping: this.#keeping,
      warns: this.#warns,
      hidden: document.hidden,
      online: navigator.onLine,
      metered: connection?.saveData === true || connection?.type === 'cellular',
    };
  }

  #noteLasting(lasts: boolean): void {
    if (lasts && this.#keeping === 'may-be-cleared') this.#keeping = 'lasting';
    this.#changed(this.now());
  }

  async askForLastingStorage(): Promise<void> {
    const lasts = await navigator.storage.persist().catch(() => false);
    this.#warns ||= Date.now() - Number(localStorage.getItem(warnedKey)) > quietAfterAWarning;
    this.#noteLasting(lasts);
  }

  noteTrouble(keeping: 'full' | 'not-at-all'): void {
    this.#keeping = keeping;
    this.#warns = true;
    this.#changed(this.now());
  }

  noteWarned(): void {
    this.#warns = false;
    if (this.#keeping === 'may-be-cleared') localStorage.setItem(warnedKey, String(Date.now()));
    this.#changed(this.now());
  }
}
