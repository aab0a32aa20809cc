// Fetches the site's tables for the program, and keeps track of what the host will do.
import type { ByteRange, Service } from '../common/messages.ts';
import { pieceName, type TableList } from '../common/site.ts';

const mostAtOnce = 96;
const pausesBeforeTries = [0, 300, 1000, 3000]; // milliseconds, as are these:
const [longestRange, longestPiece] = [30_000, 180_000];
const [firstLookAgain, lastLookAgain] = [2000, 60_000];
const lull = 300;

class Refusal extends Error {
  readonly service: Service;

  constructor(service: Service) {
    super(service);
    this.service = service;
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

// Through one buffer where the browser can, as a download would leave hundreds of megabytes for the collector.
async function* partsOf(body: ReadableStream<Uint8Array>, size: number): AsyncGenerator<Uint8Array> {
  let reader;
  try {
    reader = body.getReader({ mode: 'byob' });
  } catch {
    yield new Uint8Array(await new Response(body).arrayBuffer());
    return;
  }
  for (let room = new ArrayBuffer(Math.min(size, 1 << 16)); ;) {
    const { value } = await reader.read(new Uint8Array(room));
    if (!value?.length) return;
    yield value;
    room = value.buffer;
  }
}

export class TableHost {
  service: Service;
  readonly #list: TableList;
  readonly #site: URL;
  readonly #store: (bytes: Uint8Array, address: number) => void;
  readonly #changed: () => void;
  #rounds = 0;
  #lastRound = 0;
  #lookAgainAfter = firstLookAgain;
  #timer: number | undefined;

  constructor(list: TableList, site: URL, store: (bytes: Uint8Array, address: number) => void, changed: () => void) {
    this.service = Object.keys(list.sizes).length > 0 ? 'any-range' : 'none';
    this.#list = list;
    this.#site = site;
    this.#store = store;
    this.#changed = changed;
  }

  #become(service: Service): void {
    clearTimeout(this.#timer);
    if (service === 'out-of-reach' && navigator.onLine) {
      this.#timer = setTimeout(() => void this.look(), this.#lookAgainAfter);
      this.#lookAgainAfter = Math.min(2 * this.#lookAgainAfter, lastLookAgain);
    }
    if (service === this.service) return;
    this.service = service;
    this.#changed();
  }

  // The browser's cache would put requests for one file in a queue, and keep a second copy.
  #get(file: string, piece: number, settings: RequestInit): Promise<Response> {
    return fetch(new URL(`${this.#list.folder}/${pieceName(file, piece)}`, this.#site), {
      ...settings,
      cache: 'no-store',
    });
  }

  /** Asks for the first bytes of the smallest table. */
  async look(): Promise<void> {
    if (this.service === 'none') return;
    try {
      const response = await this.#get('moving-3.mwt', 0, {
        headers: { Range: 'bytes=0-7' },
        signal: AbortSignal.timeout(longestRange),
      });
      const isATable = (await response.text()).startsWith('MWTABLE');
      if (response.status >= 500 || response.status === 429) this.#become('out-of-reach');
      else this.#become(!isATable ? 'none' : response.status === 206 ? 'any-range' : 'whole-pieces');
    } catch {
      this.#become('out-of-reach');
    }
  }

  async #withTries(cancel: AbortSignal, attempt: () => Promise<void>): Promise<void> {
    for (const [number, before] of pausesBeforeTries.entries()) {
      if (before > 0) await pause(before);
      try {
        await attempt();
        return;
      } catch (error) {
        if (error instanceof Refusal || cancel.aborted || !navigator.onLine || number === pausesBeforeTries.length - 1)
          throw error;
      }
    }
  }

  async #read(response: Response, size: number, into: number): Promise<void> {
    let done = 0;
    for await (const some of response.ok && response.body ? partsOf(response.body, size) : []) {
      if (done + some.length > size) throw new Error('more than was asked for');
      this.#store(some, into + done);
      done += some.length;
    }
    if (done !== size) throw new Error('less than was asked for');
  }

  async #fetchRange({ file, offset, size, into }: ByteRange, cancel: AbortSignal): Promise<void> {
    const start = offset % this.#list.piece;
    const response = await this.#get(file, Math.floor(offset / this.#list.piece), {
      headers: { Range: `bytes=${start}-${start + size - 1}` },
      signal: AbortSignal.any([cancel, AbortSignal.timeout(longestRange)]),
      priority: 'high',
    });
    if (response.status === 200) {
      await response.body?.cancel();
      throw new Refusal('whole-pieces');
    }
    await this.#read(response, size, into);
  }

  *#withinPieces(range: ByteRange): Generator<ByteRange> {
    for (let done = 0, size; done < range.size; done += size) {
      const offset = range.offset + done;
      size = Math.min(range.size - done, this.#list.piece - (offset % this.#list.piece));
      yield { file: range.file, offset, size, into: range.into + done };
    }
  }

  // Nothing is stored after it has answered.
  async #conclude(work: Promise<void>[], cancel: AbortSignal): Promise<boolean> {
    const failure = (await Promise.allSettled(work)).find((outcome) => outcome.status === 'rejected');
    if (!failure) this.#lookAgainAfter = firstLookAgain;
    else if (!cancel.aborted && this.service !== 'none')
      this.#become(failure.reason instanceof Refusal ? failure.reason.service : 'out-of-reach');
    return !failure;
  }

  async fetchRanges(ranges: ByteRange[], cancel: AbortSignal): Promise<boolean> {
    const queue = ranges.flatMap((range) => [...this.#withinPieces(range)]);
    const drain = async (): Promise<void> => {
      try {
        for (let range; (range = queue.pop());) {
          const wanted = range;
          await this.#withTries(cancel, () => this.#fetchRange(wanted, cancel));
        }
      } finally {
        queue.length = 0;
      }
    };
    ++this.#rounds;
    const arrived = await this.#conclude(Array.from({ length: Math.min(queue.length, mostAtOnce) }, drain), cancel);
    --this.#rounds;
    this.#lastRound = performance.now();
    return arrived;
  }

  /** It leaves the line to the ranges, for which somebody is waiting. */
  async fetchPiece(file: string, number: number, into: number, cancel: AbortSignal): Promise<boolean> {
    while (this.#rounds > 0 || performance.now() - this.#lastRound < lull) await pause(lull);
    const size = Math.min(this.#list.piece, (this.#list.sizes[file] ?? 0) - number * this.#list.piece);
    const attempt = async (): Promise<void> => {
      const signal = AbortSignal.any([cancel, AbortSignal.timeout(longestPiece)]);
      await this.#read(await this.#get(file, number, { signal, priority: 'low' }), size, into);
    };
    return this.#conclude([this.#withTries(cancel, attempt)], cancel);
  }
}
