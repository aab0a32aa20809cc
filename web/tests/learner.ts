// What a learner does in more than one test.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import type { AxeResults } from 'axe-core';
import type { BrowserContextOptions } from 'playwright-core';
import { project } from '../tools/content.ts';
import { Host } from './host.ts';
import { Visitor } from './visitor.ts';

/** Black's third move loses. */
export const lostGame = 'd6 d2 f4 b4 d7 d5 f6 f2 b6xf2 f2 b2 c5 e5 c4 a4 c3xb2 a1 b2xa1 d7-g7 c3-d3';

/** Both end with the test, which fails if the page has complained. */
export async function setUp(test: TestContext, device: BrowserContextOptions): Promise<[Visitor, Host]> {
  const [visitor, host] = await Promise.all([new Visitor(device).launch(), new Host().start()]);
  test.after(async () => {
    await visitor.leave();
    host.stop();
    assert.deepEqual(visitor.errors, []);
  });
  return [visitor, host];
}

export async function follow(visitor: Visitor, fragment: string): Promise<void> {
  await visitor.page.evaluate(
    (link) =>
      new Promise((done) => {
        addEventListener('popstate', done, { once: true });
        location.hash = link;
      }).then(() => undefined),
    fragment,
  );
  await visitor.settle();
}

export async function useTheFullView(visitor: Visitor): Promise<void> {
  await visitor.open('settings');
  await visitor.press('settings.view.2');
}

export async function pointsThatAre(visitor: Visitor, what: string): Promise<string[]> {
  const labels = await visitor.page.locator('#parts > button[tabindex="-1"]').allTextContents();
  return labels
    .filter((label) => /^[a-g][1-7], /.test(label) && label.split(', ').includes(what))
    .map((label) => label.slice(0, 2));
}

/** As White, while men are placed: where it is lit, or anywhere. */
export async function placeAMan(visitor: Visitor): Promise<void> {
  const [lit, empty] = [await pointsThatAre(visitor, 'lit'), await pointsThatAre(visitor, 'empty')];
  await visitor.press(empty.find((point) => lit.includes(point)) ?? empty[0] ?? '');
  const [victim] = await pointsThatAre(visitor, 'can be taken');
  if (victim) await visitor.press(victim);
}

export async function finishTheFirstLesson(visitor: Visitor): Promise<void> {
  await visitor.press('home.start');
  while (!(await visitor.has('action.next'))) {
    await visitor.press('action.hint');
    await placeAMan(visitor);
  }
  await visitor.press('action.next');
}

/** Returns its line. */
export async function followALinkToAPuzzle(visitor: Visitor): Promise<string[]> {
  const { puzzles } = JSON.parse(readFileSync(join(project, 'puzzles/collection.json'), 'utf8')) as {
    puzzles: { id: string; goal: { type: string; moves?: number }; line?: string[] }[];
  };
  const puzzle = puzzles.find(({ goal, line }) => goal.type === 'capture' && goal.moves === 2 && line?.length === 3);
  assert.ok(puzzle?.line);
  await follow(visitor, `puzzle=${puzzle.id}`);
  await visitor.sees(/to play and win a man in 2/);
  return puzzle.line;
}

export async function solveALinkedPuzzle(visitor: Visitor): Promise<void> {
  const line = await followALinkToAPuzzle(visitor);
  for (const move of [line[0], line[2]]) await visitor.press(...(move?.split(/[-x]/) ?? []));
  await visitor.sees(/Solved|Well done|Yes!/);
}

export async function seriousFaultsOfAccess(visitor: Visitor): Promise<string[]> {
  await visitor.page.evaluate(readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8'));
  const { violations, passes } = await visitor.page.evaluate<AxeResults>('axe.run()');
  assert.ok(passes.some(({ id }) => id === 'button-name'));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
