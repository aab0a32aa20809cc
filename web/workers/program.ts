// Runs the program. It draws from this worker, where it may wait for the disk, so what a frame shows as done is saved.
import { Mailbox } from '../common/mailbox.ts';
import type { FromPage, FromProgram, Start, Surroundings, ToPage, ToProgram } from '../common/messages.ts';
import type { TableList } from '../common/site.ts';
import { contentFolder, fetchBundle, fetchInTheEnd, unpack } from './content.ts';
import { DataFolder } from './data-folder.ts';
import type { CreateModule, Module } from './emscripten.ts';
import { Exchange } from './exchange.ts';
import { drawLetter } from './letters.ts';
import { TableHost } from './table-host.ts';

declare const tables: TableList;

const dataFolder = '/data';
const wasmPage = 65536;
const [memoryToSolve, memoryToLearn] = [2 ** 31, 2 ** 29];

function post(message: ToPage): void {
  postMessage(message);
}

async function spareDisk(): Promise<number> {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  return Math.max(0, quota - usage);
}

// Shared memory is reserved at its largest, which a phone may refuse.
function memoryLimit(phone: boolean): number {
  const { deviceMemory = 8 } = navigator as { deviceMemory?: number };
  return phone || deviceMemory < 4 ? memoryToLearn : memoryToSolve;
}

// Emscripten starts the threads' workers, and has no way to give them anything.
function shareWithEveryThread(disk: SharedArrayBuffer): void {
  globalThis.Worker = class extends Worker {
    constructor(script: string | URL, options?: WorkerOptions) {
      super(script, options);
      this.postMessage(disk);
    }
  };
}

class Program {
  readonly #start: Start;
  readonly #memory: WebAssembly.Memory;
  readonly #host: TableHost;
  readonly #fetches = new Map<number, AbortController>();
  #surroundings: Surroundings;
  #running: { module: Module; exchange: Exchange } | undefined;
  #early: FromPage[] = [];
  #passed = 0;
  #alarm: number | undefined;
  #isFrameDue = false;
  #hasDrawn = false;
  #isWorking = false;

  constructor(start: Start) {
    this.#start = start;
    this.#surroundings = start.surroundings;
    this.#memory = new WebAssembly.Memory({ initial: 512, maximum: memoryLimit(start.phone) / wasmPage, shared: true });
    const store = (bytes: Uint8Array, address: number): void => this.#bytesAt(address, bytes.length).set(bytes);
    this.#host = new TableHost(tables, new URL('..', import.meta.url), store, () => this.#tellOfTheConnection());
  }

  async load(): Promise<void> {
    const { canvas, disk, language, phone } = this.#start;
    if (disk) shareWithEveryThread(disk);
    const script = import(new URL('millwright.js', import.meta.url).href) as Promise<{ default: CreateModule }>;
    const bridge = {
      canvas,
      wake: () => this.#wake(),
      call: (text: string) => JSON.stringify(this.#serve(JSON.parse(text) as FromProgram)) as string | undefined,
    };
    const [module, course, room] = await Promise.all([
      script.then(({ default: create }) =>
        create({ bridge, wasmMemory: this.#memory, mainScriptUrlOrBlob: new URL('thread.js', import.meta.url).href }),
      ),
      fetchBundle('course.txt'),
      disk ? spareDisk() : 0,
    ]);
    unpack(module.FS, course);
    module.FS.mkdirTree(dataFolder);
    if (disk)
      new DataFolder(module.FS, dataFolder, disk, {
        full: () => post({ type: 'full' }),
        changed: (folder) => this.#noteChange(folder),
      });

    const memory = disk && memoryLimit(phone) === memoryToSolve ? memoryToSolve : 0;
    const settings = {
      data: dataFolder,
      content: contentFolder,
      language,
      phone,
      memory,
      disk: room,
      tables: tables.sizes,
      piece: tables.piece,
    };
    if (!module._start(module.stringToNewUTF8(JSON.stringify(settings))))
      return post({ type: 'failed', why: 'no-graphics' });
    this.#running = { module, exchange: new Exchange(module.FS) };
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => {
      module._draw_anew();
      this.#wake();
    });
    this.#tell(this.#surroundings);
    this.#tellOfTheConnection();
    for (const message of this.#early.splice(0)) this.hear(message);
  }

  hear(message: FromPage): void {
    if (!this.#running) {
      this.#early.push(message);
    } else if (message.type === 'chosen') {
      void this.#running.exchange
        .bringIn(message.files, () => this.#isWorking)
        .then((paths) => this.#pass({ type: 'files', paths }));
    } else if (message.type === 'surroundings') {
      const before = this.#surroundings;
      this.#surroundings = message;
      if (message.online !== before.online && this.#lacksTables()) void this.#host.look();
      if (message.hidden !== before.hidden) this.#isFrameDue = false;
      this.#pass(message);
      this.#tellOfTheConnection();
    } else {
      this.#pass(message);
    }
  }

  #bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, address, length);
  }

  /** For the page's messages, which are counted. */
  #pass(message: ToProgram): void {
    this.#tell({ ...message, number: ++this.#passed });
  }

  #tell(message: ToProgram & { number?: number }): void {
    if (!this.#running) return;
    const { module } = this.#running;
    const text = module.stringToNewUTF8(
      JSON.stringify(message, (_, value: unknown) => (typeof value === 'string' ? value.toWellFormed() : value)),
    );
    module._receive(text);
    module._free(text);
    if (message.type !== 'fetched') this.#wake();
  }

  #tellOfTheConnection(): void {
    this.#tell({ type: 'connection', service: this.#host.service, metered: this.#surroundings.metered });
  }

  #lacksTables(): boolean {
    return Object.keys(tables.sizes).some(
      (name) => !this.#running?.module.FS.analyzePath(`${dataFolder}/tables/${name}`).exists,
    );
  }

  // It is noticed in the midst of the program's own call.
  #noteChange(folder: string): void {
    if (/^\/data\/(lessons|puzzles)/.test(folder)) setTimeout(() => this.#tell({ type: 'own-content' }));
    if (folder === `${dataFolder}/tables`)
      setTimeout(() => void spareDisk().then((disk) => this.#tell({ type: 'room', disk })), 500);
  }

  // A hidden tab gets no animation frames, but its imports and downloads go on.
  #wake(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    if (this.#surroundings.hidden) setTimeout(() => this.#draw(), 200);
    else requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    if (!this.#isFrameDue || !this.#running) return;
    this.#isFrameDue = false;
    const { canvas } = this.#start;
    const { width, height } = this.#surroundings;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pause = this.#running.module._frame();
    clearTimeout(this.#alarm);
    if (pause === 0) this.#wake();
    if (pause > 0) this.#alarm = setTimeout(() => this.#wake(), pause);
    for (const download of this.#running.exchange.takeDownloads()) post({ type: 'download', ...download });
  }

  // What would have held up the first frame.
  async #fetchTheRest(): Promise<void> {
    if (this.#lacksTables()) void this.#host.look();
    const puzzles = await fetchInTheEnd('puzzles.txt');
    if (this.#running) unpack(this.#running.module.FS, puzzles);
    this.#tell({ type: 'puzzles' });
  }

  async #fetch(id: number, work: (cancel: AbortSignal) => Promise<boolean>): Promise<void> {
    const control = new AbortController();
    this.#fetches.set(id, control);
    const arrived = await work(control.signal);
    this.#fetches.delete(id);
    this.#tell({ type: 'fetched', id, arrived });
  }

  // The browser may ask the learner first, and the program waits for that.
  #readClipboard(): string {
    const mailbox = new Mailbox(this.#start.clipboard);
    const length = mailbox.ask([], () => post({ type: 'read-clipboard' }));
    return new TextDecoder().decode(mailbox.bytes.slice(0, length));
  }

  #serve(message: FromProgram): unknown {
    switch (message.type) {
      case 'fetch-ranges':
        return void this.#fetch(message.id, (cancel) => this.#host.fetchRanges(message.ranges, cancel));
      case 'fetch-piece':
        return void this.#fetch(message.id, (cancel) =>
          this.#host.fetchPiece(message.file, message.number, message.into, cancel),
        );
      case 'cancel-fetch':
        return this.#fetches.get(message.id)?.abort();
      case 'draw-letter':
        return drawLetter(message, this.#bytesAt(message.into, message.side ** 2));
      case 'read-clipboard':
        return this.#readClipboard();
      case 'play':
        return post({
          type: 'sound',
          samples: new Float32Array(this.#memory.buffer, message.from, message.count).slice(),
          rate: message.rate,
        });
      case 'frame':
        this.#isWorking = message.working;
        if (!this.#hasDrawn) setTimeout(() => void this.#fetchTheRest());
        this.#hasDrawn = true;
        return post(message);
      default:
        return post(message);
    }
  }
}

let program: Program | undefined;

onmessage = ({ data }: MessageEvent<Start | FromPage>) => {
  if (data.type !== 'start') return program?.hear(data);
  program = new Program(data);
  program.load().catch((error: unknown) => {
    console.error(error);
    post({ type: 'failed', why: 'not-loaded' });
  });
};
