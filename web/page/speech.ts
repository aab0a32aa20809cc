// Announces what a lesson or the coach has newly said: to a screen reader, and aloud if that is wished.
import type { Frame } from '../common/messages.ts';
import { find, plainLanguage } from './shell.ts';

const mostAnnouncements = 6;

/** The others would send the words to their maker. */
export function ownVoices(): SpeechSynthesisVoice[] {
  return 'speechSynthesis' in window ? speechSynthesis.getVoices().filter((voice) => voice.localService) : [];
}

function readAloud(sentences: string[], language: string): void {
  const voices = ownVoices().filter((each) => plainLanguage(each.lang) === plainLanguage(language));
  const voice =
    voices.find((each) => each.default) ?? voices.find((each) => each.lang === navigator.language) ?? voices[0];
  if (!voice) return;
  speechSynthesis.cancel();
  for (const sentence of sentences)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang }));
}

function announce(sentences: string[]): void {
  const news = find('#news', HTMLElement);
  news.append(...sentences.map((textContent) => Object.assign(document.createElement('p'), { textContent })));
  while (news.childElementCount > Math.max(mostAnnouncements, sentences.length)) news.firstElementChild?.remove();
}

export class Speech {
  #said = new Set<string>();
  #move = '';
  #wasAloud = false;

  follow({ elements, move, aloud, language }: Frame): void {
    const shown = new Set(elements.filter((part) => part.spoken).map((part) => part.label));
    const fresh = [...shown].filter((sentence) => !this.#said.has(sentence));
    const news = move && move !== this.#move ? [move, ...fresh] : fresh;
    if (news.length > 0) announce(news);

    const isCutOff = shown.size === 0 && this.#said.size > 0;
    if (aloud && !this.#wasAloud) readAloud([...shown], language);
    else if (aloud && fresh.length > 0) readAloud(fresh, language);
    else if (this.#wasAloud && (!aloud || isCutOff)) readAloud([], language);
    [this.#said, this.#move, this.#wasAloud] = [shown, move, aloud];
  }
}
