// Which numbered file has which name. Files 0 and 1 take turns to hold the list, so a crash leaves one of them whole,
// and any change of names happens in one step.
import type { NumberedFiles } from './numbered-files.ts';

/** A folder holds, by name, files' numbers and other folders. */
export type Folder = [string, number | Folder][];

interface Saved {
  format: number;
  turn: number;
  root: Folder;
}

const format = 1;
export const firstFreeNumber = 2;

function checksum(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; ++at) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return String(sum);
}

function read(files: NumberedFiles, file: number): Saved[] {
  const bytes = new Uint8Array(files.size(file));
  files.read(file, 0, bytes);
  const [sum, text = ''] = new TextDecoder().decode(bytes).split('\n');
  return sum === checksum(text) ? [JSON.parse(text) as Saved] : [];
}

export class NameList {
  readonly root: Folder;
  readonly #files: NumberedFiles;
  #turn: number;

  constructor(files: NumberedFiles) {
    const [latest] = [...read(files, 0), ...read(files, 1)].sort((one, other) => other.turn - one.turn);
    if (latest && latest.format > format) throw new Error('a newer Millwright has stored its files here');
    this.root = latest?.root ?? [];
    this.#files = files;
    this.#turn = latest?.turn ?? 0;
  }

  save(root: Folder): void {
    const turn = this.#turn + 1;
    const text = JSON.stringify({ format, turn, root } satisfies Saved);
    this.#files.write(turn % 2, 0, new TextEncoder().encode(`${checksum(text)}\n${text}\n`));
    this.#files.flush(turn % 2);
    this.#turn = turn;
  }
}
