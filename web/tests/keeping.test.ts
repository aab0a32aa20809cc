// Nothing is lost.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, globSync, mkdirSync, writeFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { project } from '../tools/content.ts';
import { finishTheFirstLesson, placeAMan, pointsThatAre, setUp, useTheFullView } from './learner.ts';
import { phone, until, type Visitor } from './visitor.ts';

async function beginAGame(visitor: Visitor): Promise<void> {
  await useTheFullView(visitor);
  await visitor.open('play');
  await visitor.press('d6');
}

test('a move that was shown survives 20 kills of the tab or the whole browser', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  host.loseTheTables();
  await visitor.visit(host.url);
  await beginAGame(visitor);
  for (let kills = 0; kills < 20; ++kills) {
    if ((await pointsThatAre(visitor, 'White')).length >= 2) await visitor.press('action.undo');
    const before = await pointsThatAre(visitor, 'White');
    const empty = await pointsThatAre(visitor, 'empty');
    const point = empty[kills % empty.length] ?? '';
    const ids = await visitor.processes('renderer');
    const whole = kills % 2 === 1 ? await visitor.processes('browser') : [];
    await visitor.hit(point);
    await visitor.page.waitForFunction(
      (name) => document.querySelector(`[data-name=${name}]`)?.textContent.includes('White'),
      point,
    );
    // Some fall while the reply is being saved.
    if (kills >= 10) await pause(40 * (kills - 10));
    for (const id of [...whole, ...ids]) process.kill(id, 'SIGKILL');
    await visitor.context.close();
    await visitor.launch();
    await visitor.visit(host.url);
    assert.deepEqual((await pointsThatAre(visitor, 'White')).sort(), [...before, point].sort(), `kill ${kills}`);
    assert.equal(await visitor.has('notice.dismiss'), false);
  }
});

test('a second tab waits, takes over when asked, and has all that the first did', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  await visitor.visit(host.url);
  await beginAGame(visitor);
  const first = visitor.page;
  const second = await visitor.context.newPage();
  await second.goto(host.url);
  await second.getByText('open in another tab').waitFor();
  assert.equal(second.workers().length, 0);
  await first.bringToFront();
  await placeAMan(visitor);
  const board = await visitor.board();

  for (const [taking, giving] of [
    [second, first],
    [first, second],
  ] as const) {
    await taking.bringToFront();
    await taking.getByRole('button', { name: 'Use it here' }).click();
    await giving.getByText('open in another tab').waitFor();
    visitor.page = taking;
    await until(
      'the game',
      async () => (await visitor.has('board').catch(() => false)) && (await visitor.board()) === board,
    );
  }
});

test('an update takes over at the next start, whole or not at all, and loses nothing', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  await visitor.visit(host.url);
  await beginAGame(visitor);
  const board = await visitor.board();

  const [program, newer] = [join(visitor.folder, 'program'), join(visitor.folder, 'newer')];
  mkdirSync(program);
  cpSync(join(project, 'build/web/millwright.wasm'), join(program, 'millwright.wasm'));
  writeFileSync(
    join(program, 'millwright.js'),
    `${readFileSync(join(project, 'build/web/millwright.js'), 'utf8')}\n// newer`,
  );
  execFileSync(process.execPath, [join(project, 'web/tools/build.ts'), program, newer]);
  const [folder = ''] = globSync('app-*', { cwd: newer });
  const runsTheNewer = (): boolean => visitor.page.workers().some((worker) => worker.url().includes(folder));
  const lookForAnUpdate = (): Promise<string> =>
    visitor.page.evaluate(async () => {
      const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
      return (installing ?? waiting)?.state ?? '';
    });
  host.site = newer;
  host.fault = (name) => (name.endsWith('puzzles.txt') ? 404 : undefined);
  assert.equal(await lookForAnUpdate(), 'redundant');
  await visitor.reload();
  assert.equal(runsTheNewer(), false);

  host.fault = () => undefined;
  await lookForAnUpdate();
  // It takes over once the earlier worker is idle, so that must not be asked for anything.
  await until('the update', () =>
    visitor.page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return !installing && !waiting;
    }),
  );
  host.stop();
  // The tab goes on in its own release, whose files the host no longer has.
  assert.equal(runsTheNewer(), false);
  const script = visitor.page.workers()[0]?.url() ?? '';
  assert.ok(await visitor.page.evaluate(async (url) => (await fetch(url)).ok, script));
  await visitor.reload();
  assert.ok(runsTheNewer());
  assert.equal(await visitor.board(), board);
  await until('the earlier release to go', () => visitor.page.evaluate(async () => (await caches.keys()).length === 1));
});

test('storage that may be cleared, or is full, is said, and a copy can be saved', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  await visitor.visit(host.url);
  await finishTheFirstLesson(visitor);
  await visitor.open('home');
  await visitor.sees(/may clear it one day/);
  await visitor.press('notice.dismiss');
  await useTheFullView(visitor);

  const session = await visitor.context.newCDPSession(visitor.page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.url).origin, quotaSize: 1000 });
  await visitor.reload();
  await visitor.sees(/cannot be written: the disk is full/);
  await visitor.press('notice.dismiss');
  await visitor.sees(/storage is full/);
  assert.match((await visitor.receive('web.export')).text, /^SQLite format 3/);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.url).origin });
  await visitor.reload();
  await visitor.open('settings');
  assert.equal(await visitor.target('settings.view.2').getAttribute('aria-pressed'), 'true');
});
