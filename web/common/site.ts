// What the build knows of the site, and writes into its scripts.

export interface TableList {
  /** Below the site's own. */
  folder: string;
  piece: number;
  /** By file name. Empty if the site has none. */
  sizes: Record<string, number>;
}

export interface Release {
  /** Holds the program. Its name changes with anything in it. */
  folder: string;
  /** Each file's digest. The first frame needs all but the later ones. */
  first: Record<string, string>;
  later: Record<string, string>;
  page: string;
}

export function pieceName(file: string, number: number): string {
  return `${file.replace('.mwt', '')}-${String(number).padStart(3, '0')}.bin`;
}
