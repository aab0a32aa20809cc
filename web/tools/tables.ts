// Cuts the tables into pieces that any host takes, and that a download can go on from.
import { createHash } from 'node:crypto';
import { globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pieceName, type TableList } from '../common/site.ts';

const piece = 2 << 20;

export function publishTables(from: string | undefined, site: string): TableList {
  const list: TableList = { folder: 'tables', piece, sizes: {} };
  if (from === undefined) return list;
  const draft = join(site, 'tables/draft');
  const edition = createHash('sha256');
  mkdirSync(draft, { recursive: true });
  for (const file of globSync('*.mwt', { cwd: from }).sort()) {
    const bytes = readFileSync(join(from, file));
    list.sizes[file] = bytes.length;
    edition.update(bytes.subarray(-16)); // the checksum of its checksums
    for (let at = 0; at < bytes.length; at += piece)
      writeFileSync(join(draft, pieceName(file, at / piece)), bytes.subarray(at, at + piece));
  }
  if (Object.keys(list.sizes).length === 0) throw new Error(`${from} holds no tables`);
  list.folder = `tables/${edition.digest('hex').slice(0, 8)}`;
  renameSync(draft, join(site, list.folder));
  return list;
}
