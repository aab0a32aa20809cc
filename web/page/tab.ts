// Starts the workers, and joins them to the page.
import { Mailbox } from '../common/mailbox.ts';
import type { Frame, FromPage, Start, ToPage } from '../common/messages.ts';
import { BackButton } from './back-button.ts';
import { answerWithTheClipboard, clipboardBytes, copy } from './clipboard.ts';
import { chooseFiles, download, takeDrops } from './files.ts';
import { listenForInput } from './input.ts';
import { linkTo, takeLink } from './links.ts';
import { Mirror } from './mirror.ts';
import { find, lowerCurtain, raiseCurtain, systemLanguage, toast } from './shell.ts';
import { playSound } from './sound.ts';
import { Speech } from './speech.ts';
import { isAPhone, SurroundingsWatch } from './surroundings.ts';

declare const releaseFolder: string;

const diskBytes = 1 << 20;

export class Tab {
  readonly #root = find('#app', HTMLElement);
  readonly #canvas = find('canvas', HTMLCanvasElement);
  readonly #disk = new Worker(`${releaseFolder}/disk.js`);
  readonly #program = new Worker(`${releaseFolder}/program.js`, { type: 'module' });
  readonly #clipboard = Mailbox.memoryFor(clipboardBytes);
  readonly #surroundings = new SurroundingsWatch(this.#root, this.#canvas, (now) => this.#send(now));
  readonly #mirror = new Mirror((kind, id, text = '') => this.#send({ type: 'deed', kind, id, text }));
  readonly #back = new BackButton(
    () => this.#send({ type: 'back' }),
    () => this.#openLink(),
  );
  readonly #speech = new Speech();
  #state: 'starting' | 'loading' | 'shown' | 'stopped' = 'starting';
  #sent = 0;
  #opening: Promise<void> | undefined;
  #isWorking = false;

  constructor() {
    const memory = Mailbox.memoryFor(diskBytes);
    this.#disk.onmessage = ({ data: stores }: MessageEvent<boolean>) => this.#start(stores ? memory : undefined);
    this.#disk.postMessage(memory);
    this.#program.onmessage = ({ data }: MessageEvent<ToPage>) => this.#hear(data);
    this.#disk.onerror = this.#program.onerror = () => this.#fail(this.#state === 'shown' ? 'stopped' : 'not-loaded');
    addEventListener('beforeunload', (event) => {
      if (this.#isWorking) event.preventDefault();
    });
  }

  stop(): void {
    this.#state = 'stopped';
    this.#isWorking = false;
    this.#program.terminate();
    this.#disk.terminate();
  }

  #start(disk: SharedArrayBuffer | undefined): void {
    if (!disk) this.#surroundings.noteTrouble('not-at-all');
    const canvas = this.#canvas.transferControlToOffscreen();
    const start: Start = {
      type: 'start',
      canvas,
      disk,
      clipboard: this.#clipboard,
      language: systemLanguage(),
      phone: isAPhone(),
      surroundings: this.#surroundings.now(),
    };
    this.#program.postMessage(start, [canvas]);
    this.#state = 'loading';
  }

  #fail(why: 'no-graphics' | 'not-loaded' | 'stopped'): void {
    this.stop();
    lowerCurtain(why, ['again', () => location.reload()]);
  }

  /** Returns how many have been sent. */
  #send(message: FromPage): number {
    if (this.#state === 'starting' || this.#state === 'stopped') return this.#sent;
    this.#root.dataset.settled = 'false';
    this.#program.postMessage(message);
    return ++this.#sent;
  }

  #openLink(): void {
    this.#opening = takeLink()?.then((link) => {
      this.#opening = undefined;
      this.#send({ type: 'link', ...link });
    });
  }

  #comeToLife(): void {
    this.#state = 'shown';
    raiseCurtain();
    performance.mark('first frame');
    navigator.serviceWorker.controller?.postMessage(releaseFolder);
    listenForInput(this.#root, this.#mirror, (message) => this.#send(message));
    takeDrops((files) => this.#send({ type: 'chosen', files }));
    this.#openLink();
  }

  #show(frame: Frame): void {
    if (this.#state === 'loading') this.#comeToLife();
    const { documentElement: html } = document;
    html.lang = frame.language.replace('_', '-');
    document.title = `${frame.title} · Millwright`;
    for (const [name, colour] of Object.entries(frame.colours)) html.style.setProperty(`--${name}`, colour);
    html.style.setProperty('--scale', String(frame.scale / devicePixelRatio));
    find('meta[name=theme-color]', HTMLMetaElement).content = frame.colours.page ?? '';
    this.#root.style.cursor = frame.hand ? 'pointer' : 'default';
    this.#root.dataset.page = frame.page;
    this.#root.dataset.settled = String(frame.settled && frame.heard === this.#sent && !this.#opening);
    this.#isWorking = frame.working;
    this.#mirror.show(frame);
    this.#back.follow(frame);
    this.#speech.follow(frame);
  }

  #hear(message: ToPage): void {
    if (this.#state === 'stopped') return;
    switch (message.type) {
      case 'frame':
        return this.#show(message);
      case 'sound':
        return playSound(message.samples, message.rate);
      case 'copy':
        return void copy(message.text);
      case 'copy-link':
        return void linkTo(message.kind, message.text)
          .then(copy)
          .then((isCopied) => isCopied && toast('link-copied'));
      case 'read-clipboard':
        return void answerWithTheClipboard(new Mailbox(this.#clipboard));
      case 'choose-files':
        return chooseFiles(message.several, (files) => this.#send({ type: 'chosen', files }));
      case 'download':
        return download(message.name, message.bytes);
      case 'keep':
        return void this.#surroundings.askForLastingStorage();
      case 'warned':
        return this.#surroundings.noteWarned();
      case 'full':
        return this.#surroundings.noteTrouble('full');
      case 'failed':
        return this.#fail(message.why);
    }
  }
}
