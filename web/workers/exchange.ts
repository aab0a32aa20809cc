// Files on their way between the learner's device and the program.
import type { FileSystem } from './emscripten.ts';

const [downloads, opened] = ['/downloads', '/opened'];

export class Exchange {
  readonly #fs: FileSystem;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    fs.mkdirTree(downloads);
    fs.mkdirTree(opened);
    fs.chdir(downloads);
  }

  // A draft's name begins with a dot.
  #namesIn(folder: string): string[] {
    return this.#fs.readdir(folder).filter((name) => !name.startsWith('.'));
  }

  /** Returns their paths, in a folder of their own. The earlier ones go, unless the program may still be reading them. */
  async bringIn(files: File[], keepsEarlier: () => boolean): Promise<string[]> {
    const contents = await Promise.all(
      files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
    );
    for (const folder of keepsEarlier() ? [] : this.#namesIn(opened)) {
      for (const name of this.#namesIn(`${opened}/${folder}`)) this.#fs.unlink(`${opened}/${folder}/${name}`);
      this.#fs.rmdir(`${opened}/${folder}`);
    }
    const folder = `${opened}/${this.#namesIn(opened).length + 1}`;
    this.#fs.mkdirTree(folder);
    return contents.map(([name, bytes], number) => {
      const plain = name.replace(/^\.+/, '_');
      const path = this.#fs.analyzePath(`${folder}/${plain}`).exists
        ? `${folder}/${number} ${plain}`
        : `${folder}/${plain}`;
      this.#fs.writeFile(path, bytes, { canOwn: true });
      return path;
    });
  }

  /** What the program has written since the last time. */
  *takeDownloads(): Generator<{ name: string; bytes: Uint8Array<ArrayBuffer> }> {
    for (const name of this.#namesIn(downloads)) {
      const bytes = this.#fs.readFile(`${downloads}/${name}`);
      this.#fs.unlink(`${downloads}/${name}`);
      yield { name, bytes };
    }
  }
}
