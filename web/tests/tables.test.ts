// How the tables reach a browser, from hosts good and bad.
import assert from 'node:assert/strict';
import { globSync } from 'node:fs';
import { test } from 'node:test';
import { builtSite, type Host } from './host.ts';
import { finishTheFirstLesson, follow, lostGame, setUp, useTheFullView } from './learner.ts';
import { laptop, phone, until } from './visitor.ts';

function piecesAsked(host: Host): string[] {
  return host.requests.filter(({ name, range }) => name.startsWith('tables/') && !range).map(({ name }) => name);
}

test('on a laptop they come by themselves, go on after a kill and a lost connection, and then serve offline', async (t) => {
  const [visitor, host] = await setUp(t, laptop);
  host.line = { bitsPerSecond: 200e6, delay: 0 };
  await visitor.visit(host.url);
  await visitor.sees(/Getting your coach ready: \d+ of 596 MB/);
  await until('some pieces', () => piecesAsked(host).length > 30);
  for (const id of await visitor.processes('renderer')) process.kill(id, 'SIGKILL');
  await visitor.context.close();
  await visitor.launch();
  await visitor.visit(host.url);
  await until('more pieces', () => piecesAsked(host).length > 60);
  host.stop();
  await visitor.sees(/Waiting for a connection/);
  host.line = undefined;
  await host.start();
  await useTheFullView(visitor);
  await visitor.sees(/The game is solved/);
  assert.ok(piecesAsked(host).length <= globSync('tables/*/*', { cwd: builtSite }).length + 3);

  host.stop();
  await visitor.reload();
  await follow(visitor, `game=${lostGame}`);
  await visitor.press('action.next-error');
  await visitor.sees(/Proven/);
  assert.doesNotMatch(await visitor.text(), /once its tables are downloaded/);
});

test('on a phone they come by one tap, with the size said and Pause in view', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  await visitor.visit(host.url);
  await finishTheFirstLesson(visitor);
  await visitor.open('home');
  await visitor.sees(/download of 596 MB/);
  assert.deepEqual(piecesAsked(host), []);
  host.line = { bitsPerSecond: 50e6, delay: 0 };
  await visitor.press('keeper.build');
  await until('some pieces', () => piecesAsked(host).length > 5);
  assert.ok(((await visitor.target('keeper.pause').boundingBox())?.height ?? 0) >= 44);
  await visitor.press('keeper.pause');
  const asked = piecesAsked(host).length;
  await visitor.reload();
  await visitor.sees(/Paused at [1-9]\d* of 596 MB/);
  assert.ok(piecesAsked(host).length <= asked + 1);
});

test('reads that fail or are garbled are made again, and a review that began offline becomes exact', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  await visitor.visit(host.url);
  await useTheFullView(visitor);
  host.stop();
  await follow(visitor, `game=${lostGame}`);
  await visitor.sees(/This is an estimate/);
  let reads = 0;
  host.fault = (_, body) => (++reads % 40 === 0 ? 503 : reads === 55 ? Buffer.alloc(body.length) : undefined);
  await host.start();
  await visitor.sees(/accuracy/);
  await visitor.settle();
  await visitor.press('action.next-error');
  await visitor.sees(/Proven/);
  assert.ok(reads > 100);
  assert.equal(await visitor.has('notice.dismiss'), false);
});

test('a host without ranges, or a site without tables, works and says what is estimated', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  host.servesRanges = false;
  await visitor.visit(host.url);
  await useTheFullView(visitor);
  await follow(visitor, `game=${lostGame}`);
  await visitor.sees(/This is an estimate.*once the tables are downloaded/);
  assert.ok(host.bytesSent(/^tables/) < 1e6);

  host.loseTheTables();
  await visitor.reload();
  await follow(visitor, `game=${lostGame}`);
  await visitor.sees(/This is an estimate.*this site has no solution tables/);
  await visitor.open('settings');
  await visitor.sees(/Hints and reviews are estimates/);
});
