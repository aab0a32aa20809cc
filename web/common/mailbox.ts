// Shared memory through which a worker asks, and waits for the answer.

const [idle, asked, answered] = [0, 1, 2];

export class Mailbox {
  /** Of a question or an answer, which are few numbers and perhaps some bytes. */
  readonly numbers: Float64Array;
  readonly bytes: Uint8Array;
  readonly #state: Int32Array<SharedArrayBuffer>;

  static memoryFor(bytes: number): SharedArrayBuffer {
    return new SharedArrayBuffer(64 + bytes);
  }

  constructor(memory: SharedArrayBuffer) {
    this.#state = new Int32Array(memory, 0, 2); // and a lock
    this.numbers = new Float64Array(memory, 8, 7);
    this.bytes = new Uint8Array(memory, 64);
  }

  /** For when several ask. */
  alone<Result>(work: () => Result): Result {
    while (Atomics.compareExchange(this.#state, 1, 0, 1) !== 0) Atomics.wait(this.#state, 1, 1);
    try {
      return work();
    } finally {
      Atomics.store(this.#state, 1, 0);
      Atomics.notify(this.#state, 1, 1);
    }
  }

  /** Returns the answer. `tell` is for somebody who does not wait in awaitQuestion(). */
  ask(question: number[], tell?: () => void): number {
    this.numbers.set(question);
    Atomics.store(this.#state, 0, asked);
    Atomics.notify(this.#state, 0);
    tell?.();
    while (Atomics.load(this.#state, 0) === asked) Atomics.wait(this.#state, 0, asked);
    Atomics.store(this.#state, 0, idle);
    return this.numbers[0] ?? 0;
  }

  awaitQuestion(): number[] {
    for (let state; (state = Atomics.load(this.#state, 0)) !== asked;) Atomics.wait(this.#state, 0, state);
    return [...this.numbers];
  }

  answer(result: number): void {
    this.numbers[0] = result;
    Atomics.store(this.#state, 0, answered);
    Atomics.notify(this.#state, 0);
  }
}
