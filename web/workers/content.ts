// The lessons, puzzles and languages. A bundle has a line for each file: its path, a tab, and its text.
import type { FileSystem } from './emscripten.ts';

export const contentFolder = '/content';

export async function fetchBundle(name: string): Promise<Uint8Array> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} cannot be fetched`);
  return new Uint8Array(await response.arrayBuffer());
}

export function unpack(fs: FileSystem, bundle: Uint8Array): void {
  for (let start = 0, end; start < bundle.length; start = end + 1) {
    const tab = bundle.indexOf(9, start);
    end = bundle.indexOf(10, tab);
    const path = `${contentFolder}/${new TextDecoder().decode(bundle.subarray(start, tab))}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    fs.writeFile(path, bundle.subarray(tab + 1, end), { canOwn: true });
  }
}

/** However long that takes: the connection may go before the first visit is over. */
export async function fetchInTheEnd(name: string): Promise<Uint8Array> {
  for (let pause = 1000; ; pause = Math.min(2 * pause, 30_000)) {
    try {
      return await fetchBundle(name);
    } catch {
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}
