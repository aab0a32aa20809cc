// Times the site beside the desktop's command: node bench.ts CLI DATA-FOLDER GAMES [PARTS]
// GAMES has a game on each line. Of those with 40 plies, that many are taken.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { builtSite, Host } from './host.ts';
import { laptop, phone, Visitor } from './visitor.ts';

const [cli = '', dataFolder = '', gamesFile = '', ...parts] = process.argv.slice(2);
const slowLine = { bitsPerSecond: 10e6, delay: 60 };
const games = readFileSync(gamesFile, 'utf8')
  .split('\n')
  .map((line) => line.split(' ').filter((word) => /^[a-g][1-7]/.test(word)))
  .filter((moves) => moves.length >= 40)
  .map((moves) => moves.slice(0, 40).join(' '))
  .slice(0, 7);

function report(what: string, values: number[], unit: string): void {
  const sorted = values.toSorted((one, other) => one - other).map((value) => value.toFixed(2));
  console.log(
    `${what}: median ${sorted[sorted.length >> 1] ?? ''} ${unit}, from ${sorted[0] ?? ''} to ${sorted.at(-1) ?? ''} (${values.length} runs)`,
  );
}

function run(...words: string[]): string {
  return execFileSync(cli, words, { env: { ...process.env, MILLWRIGHT_HOME: dataFolder }, encoding: 'utf8' });
}

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function visiting(host: Host, device: typeof phone, work: (visitor: Visitor) => Promise<void>): Promise<void> {
  const visitor = await new Visitor(device).launch();
  await host.start();
  host.prepare(globSync(['*.*', 'app-*/*'], { cwd: builtSite }));
  await pause(1500); // the browser's own start
  await work(visitor).finally(async () => {
    await visitor.leave();
    host.stop();
  });
}

async function waitFor(visitor: Visitor, words: string): Promise<void> {
  await visitor.page.waitForFunction(
    (wanted) => document.getElementById('parts')?.textContent.includes(wanted),
    words,
    { polling: 50, timeout: 0 },
  );
}

/** From asking for the address, through any reload. */
async function firstFrame(visitor: Visitor, url: string): Promise<number> {
  const start = Date.now();
  await visitor.page.goto(url, { waitUntil: 'commit' });
  await visitor.page.waitForSelector('[data-name=board]', { state: 'attached' });
  const shown = await visitor.page.evaluate(
    () => performance.timeOrigin + (performance.getEntriesByName('first frame')[0]?.startTime ?? NaN),
  );
  return (shown - start) / 1000;
}

async function starts(): Promise<void> {
  const [first, later, megabytes]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < 5; ++round) {
    const host = Object.assign(new Host('h2'), { line: slowLine });
    await visiting(host, phone, async (visitor) => {
      first.push(await firstFrame(visitor, host.url));
      // The puzzles are asked for after that frame.
      megabytes.push(host.bytesSent(/^(?!.*puzzles)/) / 1e6);
      await visitor.settle();
      await visitor.context.close();
      await visitor.launch();
      await pause(1500);
      later.push(await firstFrame(visitor, host.url));
    });
  }
  report('transferred before the first move', megabytes, 'MB');
  report('first frame, first visit', first, 's');
  report('first frame, later visit', later, 's');
}

async function asAClubPlayer(visitor: Visitor, host: Host): Promise<void> {
  await visitor.visit(host.url);
  await visitor.open('settings');
  await visitor.press('settings.view.2');
}

async function openGame(visitor: Visitor, game: string): Promise<void> {
  await visitor.page.evaluate((moves) => (location.hash = `game=${moves}`), game);
}

async function byRange(protocol: 'h2' | 'http/1.1'): Promise<void> {
  const [values, valueBytes, whole, wholeBytes]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const game of games) {
    const host = new Host(protocol);
    await visiting(host, phone, async (visitor) => {
      await asAClubPlayer(visitor, host);
      host.line = slowLine;
      const first = await seconds(() => openGame(visitor, game).then(() => waitFor(visitor, 'accuracy')));
      values.push(first);
      valueBytes.push(host.bytesSent(/^tables/) / 1e6);
      if (protocol !== 'h2') return;
      whole.push(first + (await seconds(() => visitor.page.waitForSelector('[data-settled=true]', { timeout: 0 }))));
      wholeBytes.push(host.bytesSent(/^tables/) / 1e6);
    });
  }
  report(`the values of 40 plies by range, ${protocol}`, values, 's');
  report('  transferred', valueBytes, 'MB');
  if (protocol !== 'h2') return;
  report('  with every line played out', whole, 's');
  report('  transferred', wholeBytes, 'MB');
}

async function withLocalTables(): Promise<void> {
  const [here, there]: [number[], number[]] = [[], []];
  const host = new Host('h2');
  await visiting(host, laptop, async (visitor) => {
    const pieces = globSync('tables/*/*', { cwd: builtSite }).length;
    const hasAll = (): boolean =>
      host.requests.filter(({ name, range }) => name.startsWith('tables') && !range).length >= pieces;
    report(
      "the tab's peak memory in the first visit, with the whole download",
      [await visitor.unobserved(host.url, hasAll)],
      'MB',
    );
    await asAClubPlayer(visitor, host);
    await waitFor(visitor, 'The game is solved');
    const file = join(visitor.folder, 'game.txt');
    for (const game of games) {
      writeFileSync(file, game);
      there.push(await seconds(() => run('review', file)));
      await visitor.open('settings');
      here.push(
        await seconds(async () => {
          await openGame(visitor, game);
          await visitor.page.waitForSelector('[data-name=graph]', { state: 'attached' });
          await visitor.page.waitForSelector('[data-settled=true]');
        }),
      );
      await pause(3000); // for the library's own analysis
    }
    report('a review with local tables, painted in software', here, 's');
    report("  the desktop's command", there, 's');
    report(
      '  times as long',
      here.map((time, number) => time / (there[number] ?? NaN)),
      '',
    );
    report("  the tab's peak memory after all of them", [await visitor.megabytesInUse()], 'MB');
  });
}

// In a second instance of the same program.
async function search(visitor: Visitor): Promise<void> {
  const worker = visitor.program();
  const ratios: number[] = [];
  for (let round = 0; round < 5; ++round) {
    const there = JSON.parse(run('bench', '--json', '--time', '1')) as { nodes: number; nodes_per_second: number };
    const here = await worker.evaluate<{ nodes: number; seconds: number }>(`(async () => {
      const module = await (await import(new URL('millwright.js', location.href))).default();
      const start = performance.now();
      return { nodes: module._search_for_a_while(), seconds: (performance.now() - start) / 1000 };
    })()`);
    if (here.nodes !== there.nodes) throw new Error('the two searches differ');
    ratios.push((there.nodes_per_second * here.seconds) / here.nodes);
  }
  report('the search, times as long as on the desktop', ratios, '');
}

async function withoutTables(work: (visitor: Visitor) => Promise<void>): Promise<void> {
  const host = new Host('h2');
  host.loseTheTables();
  await visiting(host, laptop, async (visitor) => {
    await asAClubPlayer(visitor, host);
    await work(visitor);
  });
}

const all: Record<string, () => Promise<void>> = {
  start: starts,
  ranges: () => byRange('h2'),
  'old-host': () => byRange('http/1.1'),
  review: withLocalTables,
  search: () => withoutTables(search),
  solve: () =>
    withoutTables(async (visitor) => {
      report(
        'solving in the browser',
        [await seconds(() => visitor.hit('keeper.build').then(() => waitFor(visitor, 'The game is solved')))],
        's',
      );
      report("  the tab's peak memory", [await visitor.megabytesInUse()], 'MB');
    }),
};
for (const [name, measure] of Object.entries(all)) if (parts.length === 0 || parts.includes(name)) await measure();
