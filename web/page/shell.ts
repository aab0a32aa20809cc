// What the page itself says: before the program runs, and in passing.

/** The catalogue's sentences that begin with "shell.", by language. */
declare const sentences: Record<string, Record<string, string> | undefined>;

export type Sentence =
  | 'loading'
  | 'other-tab'
  | 'use-here'
  | 'unsupported'
  | 'no-graphics'
  | 'not-loaded'
  | 'stopped'
  | 'again'
  | 'link-copied'
  | 'no-clipboard'
  | 'too-large';

export function find<Found extends HTMLElement>(selector: string, kind: new () => Found): Found {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

export function plainLanguage(code: string): string {
  return code.toLowerCase().replace(/[-_].*/, '');
}

export function systemLanguage(): string {
  return navigator.languages.map(plainLanguage).find((code) => code in sentences) ?? 'en';
}

function say(key: Sentence, values: Record<string, string | number> = {}): string {
  const sentence = sentences[plainLanguage(document.documentElement.lang)]?.[key] ?? sentences.en?.[key] ?? '';
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function lowerCurtain(key: Sentence, offer?: [Sentence, () => void]): void {
  for (const mirrored of ['#parts', 'nav']) find(mirrored, HTMLElement).replaceChildren();
  find('#curtain', HTMLElement).hidden = false;
  find('#curtain p', HTMLElement).textContent = say(key);
  const button = find('#curtain button', HTMLButtonElement);
  button.hidden = !offer;
  button.textContent = offer ? say(offer[0]) : '';
  button.onclick = offer?.[1] ?? null;
}

export function raiseCurtain(): void {
  find('#curtain', HTMLElement).hidden = true;
}

let toastTimer: number | undefined;

export function toast(key: Sentence, values?: Record<string, string | number>): void {
  const box = find('#toast', HTMLElement);
  const words = say(key, values);
  box.textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 2000 + 60 * words.length);
}
