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

  #ask(operation: number, file: number, at = 0, bytes: Uint8Array = new Uint8Array()): number {
    const mailbox = this.#mailbox;
    const answer = mailbox.alone(() => {
      if (operation === operations.write) mailbox.bytes.set(bytes);
      const result = mailbox.ask([operation, file, at, bytes.length]);
      if (operation === operations.read && result > 0) bytes.set(mailbox.bytes.subarray(0, result));
      return result;
    });
    return answer < 0 ? this.#fail(answer === failures.full) : answer;
  }

  size(file: number): number {
    return this.#ask(operations.size, file);
  }

  truncate(file: number, size: number): void {
    this.#ask(operations.truncate, file, size);
  }

  flush(file: number): void {
    this.#ask(operations.flush, file);
  }

  /** Returns how much there was. */
  read(file: number, at: number, into: Uint8Array): number {
    const most = this.#mailbox.bytes.length;
    let done = 0;
    for (let count = most; done < into.length && count === most; done += count)
      count = this.#ask(operations.read, file, at + done, into.subarray(done, done + most));
    return done;
  }

  write(file: number, at: number, from: Uint8Array): void {
    const most = this.#mailbox.bytes.length;
    for (let done = 0; done < from.length; done += most)
      this.#ask(operations.write, file, at + done, from.subarray(done, done + most));
  }
}
