// The parts of Emscripten's module that are used here.

export interface Node {
  mode: number;
  mtime: number;
  rdev: number;
  usedBytes: number;
  contents: Record<string, Node>;
  node_ops: NodeOperations;
  stream_ops: StreamOperations;
}

export interface NodeOperations {
  getattr(node: Node): unknown;
  setattr(node: Node, change: { size?: number | undefined }): void;
  mknod(parent: Node, name: string, mode: number, device: number): Node;
  rename(node: Node, parent: Node, name: string): void;
  unlink(parent: Node, name: string): void;
  rmdir(parent: Node, name: string): void;
}

export interface Stream {
  node: Node;
}

export interface StreamOperations {
  llseek(stream: Stream, offset: number, whence: number): number;
  open?(stream: Stream): void;
  dup?(stream: Stream): void;
  close?(stream: Stream): void;
  fsync?(stream: Stream): number;
  read?(stream: Stream, into: Int8Array | Uint8Array, offset: number, length: number, position: number): number;
  write?(stream: Stream, from: Int8Array | Uint8Array, offset: number, length: number, position: number): number;
}

export interface FileSystem {
  ErrnoError: new (code: number) => Error;
  isDir(mode: number): boolean;
  lookupPath(path: string): { node: Node };
  analyzePath(path: string): { exists: boolean };
  getPath(node: Node): string;
  destroyNode(node: Node): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  unlink(path: string): void;
  rmdir(path: string): void;
}

export interface Module {
  FS: FileSystem;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
  _start(message: number): number;
  _receive(message: number): void;
  _frame(): number;
  _draw_anew(): void;
}

/** What library.js finds in the module. */
export interface Bridge {
  canvas: OffscreenCanvas;
  call(message: string): string | undefined;
  wake(): void;
}

export type CreateModule = (settings: {
  bridge: Bridge;
  wasmMemory: WebAssembly.Memory;
  mainScriptUrlOrBlob: string;
}) => Promise<Module>;
