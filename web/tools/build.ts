// Writes the site: node build.ts PROGRAM-FOLDER SITE [TABLES]
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { build, type BuildOptions } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Release } from '../common/site.ts';
import { bundle, project, shellSentences } from './content.ts';
import { publishTables } from './tables.ts';

type Files = Record<string, string | Uint8Array>;

async function compiled(
  entry: string,
  constants: Record<string, unknown> = {},
  format: BuildOptions['format'] = 'iife',
): Promise<string> {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles } = await build({
    entryPoints: [join(project, 'web', entry)],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    format,
    define,
    external: ['./millwright.js'],
  });
  return outputFiles.map((file) => file.text).join('');
}

function digest(content: string | Uint8Array): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

function mapped<From, To>(
  all: Record<string, From>,
  change: (name: string, value: From) => [string, To],
): Record<string, To> {
  return Object.fromEntries(Object.entries(all).map(([name, value]) => change(name, value)));
}

async function forInstalling(logo: string, description: string): Promise<Files> {
  await initWasm(readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
  // Each system cuts its own shape from it.
  const toTheEdges = logo.replace('viewBox="0 0 64 64"', 'viewBox="-6 -6 76 76"');
  const png = (value: number): Uint8Array =>
    new Resvg(toTheEdges, { fitTo: { mode: 'width', value }, background: '#1c7466' }).render().asPng();
  const icons = [
    { src: 'icon.svg', sizes: 'any' },
    ...[192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, purpose: 'any maskable' })),
  ];
  const manifest = {
    name: 'Millwright',
    description,
    start_url: '.',
    display: 'standalone',
    background_color: '#f5f0e7',
    theme_color: '#f5f0e7',
    icons,
  };
  return {
    'icon.svg': logo,
    'icon-192.png': png(192),
    'icon-512.png': png(512),
    'manifest.json': JSON.stringify(manifest),
  };
}

async function pageFor(releaseFolder: string, logo: string): Promise<string> {
  const sentences = shellSentences();
  const script = await compiled('page/main.ts', { releaseFolder, sentences });
  const style = await compiled('page/page.css');
  const parts: Record<string, string | undefined> = {
    '{policy}': `default-src 'self'; script-src 'self' '${digest(script)}'; style-src '${digest(style)}'; form-action 'none'; base-uri 'none'`,
    '{about}': sentences.en?.about,
    '{unsupported}': sentences.en?.unsupported,
    '<!-- logo -->': logo.replace('<svg', '<svg aria-hidden="true"'),
    '<!-- style -->': `<style>${style}</style>`,
    '<!-- script -->': `<script>${script}</script>`,
  };
  return readFileSync(join(project, 'web/page/index.html'), 'utf8').replace(
    /\{\w+\}|<!-- \w+ -->/g,
    (mark) => parts[mark] ?? mark,
  );
}

async function writeSite(program: string, site: string, tablesFolder: string | undefined): Promise<void> {
  rmSync(site, { recursive: true, force: true });
  const tables = publishTables(tablesFolder, site);
  const own: Files = {
    'millwright.js': readFileSync(join(program, 'millwright.js')),
    'millwright.wasm': readFileSync(join(program, 'millwright.wasm')),
    'program.js': await compiled('workers/program.ts', { tables }, 'esm'),
    'thread.js': await compiled('workers/thread.ts', {}, 'esm'),
    'disk.js': await compiled('workers/disk.ts'),
    'course.txt': bundle(['lessons/**/*.json', 'languages/**/*.json'], ['lessons/openings/**']),
    'puzzles.txt': bundle(['puzzles/*.json', 'lessons/openings/*.json']),
  };
  const folder = `app-${createHash('sha256').update(Object.values(own).map(digest).join()).digest('hex').slice(0, 12)}`;
  const logo = readFileSync(join(project, 'packaging/millwright.svg'), 'utf8');
  const files = {
    ...mapped(own, (name, content) => [`${folder}/${name}`, content]),
    ...(await forInstalling(logo, shellSentences().en?.about ?? '')),
  };
  const release: Release = { folder, first: {}, later: {}, page: await pageFor(folder, logo) };
  for (const [name, content] of Object.entries(files))
    release[/puzzles\.txt$|\.png$/.test(name) ? 'later' : 'first'][name] = digest(content);

  // GitHub Pages would otherwise build the folder as a blog.
  const all: Files = {
    ...files,
    'index.html': release.page,
    'service.js': await compiled('workers/service.ts', { release }),
    '.nojekyll': '',
  };
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), content);
  }
}

const [program, site, tables] = process.argv.slice(2);
if (!program || !site) throw new Error('usage: node build.ts PROGRAM-FOLDER SITE [TABLES]');
await writeSite(program, site, tables);
