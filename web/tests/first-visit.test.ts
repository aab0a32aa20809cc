import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  finishTheFirstLesson,
  follow,
  followALinkToAPuzzle,
  seriousFaultsOfAccess,
  setUp,
  solveALinkedPuzzle,
  useTheFullView,
} from './learner.ts';
import { phone } from './visitor.ts';

/** White fails to block. So few men take few requests. */
const shortEnding = '[FEN "W.B/.W./.../....B./..W/BB./... w 0 0"]\n\n1. a7-d7 f4-f2xd7';

test('a first visit on a phone: a lesson, a puzzle and a proven review, which are there offline', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  const asked: string[] = [];
  visitor.context.on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
  await visitor.visit(host.url);
  assert.ok(host.bytesSent(/^(?!.*puzzles)/) < 3e6);
  assert.deepEqual(await seriousFaultsOfAccess(visitor), []);
  await finishTheFirstLesson(visitor);
  await useTheFullView(visitor);
  await solveALinkedPuzzle(visitor);

  await follow(visitor, `game=${encodeURIComponent(shortEnding)}`);
  await visitor.press('action.next-error');
  await visitor.sees(/Proven/);
  assert.ok(
    host.requests.every(({ name, range }) => !name.startsWith('tables/') || range),
    'a phone downloads nothing unasked',
  );
  assert.deepEqual(
    asked.filter((request) => !request.startsWith(`GET ${host.url}`) && !request.startsWith('GET blob:')),
    [],
  );

  host.stop();
  await visitor.reload();
  await visitor.open('review');
  assert.equal((await visitor.names()).filter((name) => name.startsWith('game.')).length, 1);
  await followALinkToAPuzzle(visitor);
});
