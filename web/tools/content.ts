// What the site takes from the project's lessons, puzzles and languages.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const project = join(import.meta.dirname, '../..');

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(join(project, path), 'utf8'));
}

/** As workers/content.ts reads it. No string in JSON spans lines, so the lines of a file can be joined. */
export function bundle(patterns: string[], exclude: string[] = []): string {
  return globSync(patterns, { cwd: project, exclude: ['**/schema.json', ...exclude] })
    .sort()
    .map((path) => `${path}\t${readFileSync(join(project, path), 'utf8').replace(/\s*\n\s*/g, '')}\n`)
    .join('');
}

/** Those that the page says itself, by language. */
export function shellSentences(): Record<string, Record<string, string> | undefined> {
  const ofTheShell = (all: [string, string | undefined][]): Record<string, string> =>
    Object.fromEntries(
      all.flatMap(([key, text]) => (key.startsWith('shell.') && text ? [[key.slice('shell.'.length), text]] : [])),
    );
  const sentences: Record<string, Record<string, string>> = {
    en: ofTheShell(Object.entries(readJson('engine/text/en/web.json') as Record<string, string>)),
  };
  for (const code of globSync('*', { cwd: join(project, 'languages') })) {
    const { passages } = readJson(`languages/${code}/sentences.json`) as {
      passages: Record<string, { text?: string }>;
    };
    sentences[code] = ofTheShell(Object.entries(passages).map(([key, { text }]) => [key, text]));
  }
  return sentences;
}
