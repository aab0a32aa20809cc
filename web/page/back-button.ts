// Keeps one entry in the browser's history for each step that the program can go back.
import type { Frame } from '../common/messages.ts';

function stepsHere(): number {
  return (history.state as { steps?: number } | null)?.steps ?? 0;
}

export class BackButton {
  #entries = stepsHere();
  #wanted = 0;
  #lastAsked = 0;
  #isTravelling = false;

  /** `goBack` returns its message's number. */
  constructor(goBack: () => number, openLink: () => void) {
    addEventListener('popstate', () => {
      if (location.hash) {
        // A link that is followed in this tab makes an entry.
        history.replaceState({ steps: ++this.#entries }, '');
        openLink();
        return;
      }
      const lost = this.#isTravelling ? 0 : this.#entries - stepsHere();
      this.#entries = stepsHere();
      this.#isTravelling = false;
      for (let step = 0; step < lost; ++step) this.#lastAsked = goBack();
      if (lost <= 0) this.#catchUp();
    });
  }

  follow({ steps, heard }: Frame): void {
    this.#wanted = steps;
    if (heard >= this.#lastAsked && !this.#isTravelling) this.#catchUp();
  }

  #catchUp(): void {
    while (this.#entries < this.#wanted) history.pushState({ steps: ++this.#entries }, '');
    this.#isTravelling = this.#entries > this.#wanted;
    if (this.#isTravelling) history.go(this.#wanted - this.#entries);
  }
}
