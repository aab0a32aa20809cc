// Makes one folder of Emscripten's file system last. Each call returns only when the browser has the change, so the
// program and SQLite can rely on it as they do on a disk.
import type { FileSystem, Node, NodeOperations, Stream, StreamOperations } from './emscripten.ts';
import { firstFreeNumber, type Folder, NameList } from './name-list.ts';
import { NumberedFiles } from './numbered-files.ts';

const [inputOutputError, noSpace] = [29, 51];
const [fileMode, folderMode] = [0o100666, 0o40777];

interface StoredFile {
  number: number;
  /** Its name, and the streams that have it open. */
  holders: number;
}

export interface FolderNews {
  full(): void;
  /** A file in it has been replaced or removed. */
  changed(folder: string): void;
}

function bytesOf(array: Int8Array | Uint8Array, offset: number, length: number): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset + offset, length);
}

export class DataFolder {
  readonly #fs: FileSystem;
  readonly #news: FolderNews;
  readonly #files: NumberedFiles;
  readonly #names: NameList;
  readonly #root: Node;
  /** Those of a folder in memory, which keep the tree. */
  readonly #plain: NodeOperations;
  readonly #stored = new Map<Node, StoredFile>();
  readonly #taken = new Set<number>();

  constructor(fs: FileSystem, path: string, memory: SharedArrayBuffer, news: FolderNews) {
    this.#fs = fs;
    this.#news = news;
    this.#files = new NumberedFiles(memory, (isFull) => {
      if (isFull) news.full();
      throw new fs.ErrnoError(isFull ? noSpace : inputOutputError);
    });
    this.#names = new NameList(this.#files);
    this.#root = fs.lookupPath(path).node;
    this.#plain = this.#root.node_ops;
    this.#restore(this.#root, this.#names.root);
  }

  #restore(parent: Node, folder: Folder): void {
    this.#adoptFolder(parent);
    for (const [name, entry] of folder) {
      if (typeof entry === 'number') this.#adoptFile(this.#plain.mknod(parent, name, fileMode, 0), entry);
      else this.#restore(this.#plain.mknod(parent, name, folderMode, 0), entry);
    }
  }

  /** Saves the names as they will be once `gone` has left its place, and `added` has come to one. */
  #saveNames(gone?: Node, added?: { parent: Node; name: string; entry: Node | number | Folder }): void {
    const describe = (node: Node): number | Folder => {
      const file = this.#stored.get(node);
      if (file) return file.number;
      const children = new Map(
        Object.entries(node.contents)
          .filter(([, child]) => child !== gone)
          .map(([name, child]) => [name, describe(child)]),
      );
      if (added?.parent === node) {
        const { name, entry } = added;
        children.set(name, typeof entry === 'number' || Array.isArray(entry) ? entry : describe(entry));
      }
      return [...children];
    };
    this.#names.save(describe(this.#root) as Folder);
  }

  #adoptFolder(folder: Node): void {
    folder.node_ops = {
      ...this.#plain,
      mknod: (parent, name, mode) => this.#create(parent, name, mode),
      rename: (node, parent, name) => {
        const replaced = parent.contents[name];
        if (replaced && this.#fs.isDir(replaced.mode) && Object.keys(replaced.contents).length > 0)
          throw new this.#fs.ErrnoError(inputOutputError);
        this.#saveNames(node, { parent, name, entry: node });
        this.#plain.rename(node, parent, name);
        this.#letGo(replaced);
        this.#news.changed(this.#fs.getPath(parent));
      },
      unlink: (parent, name) => {
        const node = parent.contents[name];
        this.#saveNames(node);
        this.#plain.unlink(parent, name);
        this.#letGo(node);
        this.#news.changed(this.#fs.getPath(parent));
      },
      rmdir: (parent, name) => {
        this.#plain.rmdir(parent, name);
        this.#saveNames();
      },
    };
  }

  #create(parent: Node, name: string, mode: number): Node {
    if (this.#fs.isDir(mode)) {
      this.#saveNames(undefined, { parent, name, entry: [] });
      const folder = this.#plain.mknod(parent, name, mode, 0);
      this.#adoptFolder(folder);
      return folder;
    }
    let number = firstFreeNumber;
    while (this.#taken.has(number)) ++number;
    this.#files.truncate(number, 0); // a crash may have left something in it
    this.#saveNames(undefined, { parent, name, entry: number });
    return this.#adoptFile(this.#plain.mknod(parent, name, mode, 0), number);
  }

  #letGo(node: Node | undefined): void {
    const file = node && this.#stored.get(node);
    if (!file || --file.holders > 0) return;
    this.#stored.delete(node);
    this.#taken.delete(file.number);
    this.#files.truncate(file.number, 0);
  }

  #adoptFile(node: Node, number: number): Node {
    const file = { number, holders: 1 };
    const files = this.#files;
    this.#stored.set(node, file);
    this.#taken.add(number);
    node.rdev = number; // for the threads to read it by

    // A file is opened only when it is first needed.
    let size: number | undefined;
    Object.defineProperty(node, 'usedBytes', { get: () => (size ??= files.size(number)) });
    const plain = node.node_ops;
    node.node_ops = {
      ...plain,
      setattr: (target, change) => {
        plain.setattr(target, { ...change, size: undefined });
        if (change.size === undefined) return;
        files.truncate(number, change.size);
        size = change.size;
      },
    };
    const hold = (): void => {
      ++file.holders;
    };
    node.stream_ops = {
      llseek: node.stream_ops.llseek.bind(node.stream_ops),
      open: hold,
      dup: hold,
      close: (stream: Stream) => this.#letGo(stream.node),
      read: (_, into, offset, length, position) => files.read(number, position, bytesOf(into, offset, length)),
      write: (_, from, offset, length, position) => {
        const before = node.usedBytes;
        size = undefined; // should only a part be written
        files.write(number, position, bytesOf(from, offset, length));
        size = Math.max(before, position + length);
        node.mtime = Date.now();
        return length;
      },
      fsync: () => {
        files.flush(number);
        return 0;
      },
    } satisfies StreamOperations;
    return node;
  }
}
