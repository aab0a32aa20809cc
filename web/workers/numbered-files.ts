// The disk worker's files, to be used as if they were at hand.
import { failures, operations } from '../common/disk.ts';
import { Mailbox } from '../common/mailbox.ts';

export class NumberedFiles {
  readonly #mailbox: Mailbox;
  readonly #fail: (isFull: boolean) => never;

  constructor(memory: SharedArrayBuffer, fail: (isFull: boolean) => never) {
    this.#mailbox = new Mailbox(memory);
    this.#fail = fail;
  }

  #ask(...question: number[]): number {
    const answer = this.#mailbox.ask(question);
    return answer < 0 ? this.#fail(answer === failures.full) : answer;
  }

  size(file: number): number {
    return this.#ask(operations.size, file, 0, 0);
  }

  truncate(file: number, size: number): void {
    this.#ask(operations.truncate, file, size, 0);
  }

  flush(file: number): void {
    this.#ask(operations.flush, file, 0, 0);
  }

  /** Returns how much there was. */
  read(file: number, at: number, into: Uint8Array): number {
    const { bytes } = this.#mailbox;
    let done = 0;
    for (let count = bytes.length; done < into.length && count === bytes.length; done += count) {
      count = this.#ask(operations.read, file, at + done, Math.min(bytes.length, into.length - done));
      into.set(bytes.subarray(0, count), done);
    }
    return done;
  }

  write(file: number, at: number, from: Uint8Array): void {
    const { bytes } = this.#mailbox;
    for (let done = 0; done < from.length; done += bytes.length) {
      const some = from.subarray(done, done + bytes.length);
      bytes.set(some);
      this.#ask(operations.write, file, at + done, some.length);
    }
  }
}
