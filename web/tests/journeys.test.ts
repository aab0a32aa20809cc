// By touch on a phone, and by mouse on a laptop.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { project } from '../tools/content.ts';
import {
  finishTheFirstLesson,
  follow,
  lostGame,
  placeAMan,
  pointsThatAre,
  seriousFaultsOfAccess,
  setUp,
  solveALinkedPuzzle,
  useTheFullView,
} from './learner.ts';
import { laptop, phone, until, type Visitor } from './visitor.ts';

function onTheDesktop(visitor: Visitor, ...words: string[]): string {
  return execFileSync(join(project, 'build/release/bin/millwright-cli'), words, {
    env: { ...process.env, MILLWRIGHT_HOME: join(visitor.folder, 'desktop') },
    encoding: 'utf8',
  });
}

function fileWith(visitor: Visitor, name: string, bytes: Buffer): string {
  writeFileSync(join(visitor.folder, name), bytes);
  return join(visitor.folder, name);
}

for (const [name, device] of Object.entries({ phone, laptop })) {
  test(`${name}: a lesson, a puzzle, a game with a hint, and its review`, async (t) => {
    const [visitor, host] = await setUp(t, device);
    await visitor.visit(host.url);
    if (device === laptop) await visitor.press('keeper.pause');
    await finishTheFirstLesson(visitor);
    await useTheFullView(visitor);
    await solveALinkedPuzzle(visitor);

    await visitor.open('play');
    await visitor.press('d6');
    for (let move = 0; move < 5; ++move) await placeAMan(visitor);
    assert.match((await visitor.page.locator('#news').textContent()) ?? '', /Black placed a man on/);
    for (let rung = 0; rung < 3; ++rung) await visitor.press('action.hint');
    await visitor.sees(/Hint/);
    assert.match(await visitor.board(), /Arrows show/);
    assert.deepEqual(await seriousFaultsOfAccess(visitor), []);
    await visitor.press('action.resign', 'action.confirm', 'play.review');
    await visitor.sees(/accuracy/);
    await visitor.press('action.next');
    await visitor.sees(/Proven/);
    assert.deepEqual(await seriousFaultsOfAccess(visitor), []);
  });

  test(`${name}: records come in and go out, and a profile goes to the desktop and back`, async (t) => {
    const [visitor, host] = await setUp(t, device);
    host.loseTheTables();
    await visitor.visit(host.url);
    await useTheFullView(visitor);
    const record = (white: string, moves: string): string => `[White "${white}"]\n[Black "王"]\n\n${moves}\n`;
    await visitor.open('review');
    await visitor.choose('library.open', [
      fileWith(visitor, 'old.pgn', Buffer.from(record('Jürgen', 'd6 d2'), 'latin1')),
    ]);
    await visitor.sees(/Windows-1252, which the desktop program reads/);
    const two = `\uFEFF${record('Jürgen', lostGame)}\n${record('Nguyễn', 'd6 d2 f4')}`;
    await visitor.choose('library.open', [fileWith(visitor, 'club.pgn', Buffer.from(two, 'utf16le'))]);
    await visitor.sees(/Jürgen/);
    await visitor.settle();
    await visitor.press('library.export');
    assert.match((await visitor.receive('files.save')).text, /\[White "Nguyễn"\]\n\[Black "王"\]/);

    await visitor.open('settings');
    const copy = await visitor.receive('web.export');
    renameSync(copy.path, join(visitor.folder, 'Ada.millwright'));
    onTheDesktop(visitor, 'profile', 'import', join(visitor.folder, 'Ada.millwright'));
    assert.match(onTheDesktop(visitor, 'games', 'list', '--learner', 'Ada'), /Jürgen/);
    const back = join(visitor.folder, 'Bea.millwright');
    onTheDesktop(visitor, 'profile', 'export', back, '--learner', 'Ada');
    await visitor.press('page.learners');
    await visitor.choose('class.collect', [back]);
    await visitor.sees(/Bea/);
  });

  test(`${name}: every page is accessible, scrolls, and leads back`, async (t) => {
    const [visitor, host] = await setUp(t, device);
    host.loseTheTables();
    await visitor.visit(host.url);
    await useTheFullView(visitor);
    for (const page of ['learn', 'puzzles', 'play', 'review', 'explore', 'progress', 'settings']) {
      await visitor.open(page);
      assert.deepEqual(await seriousFaultsOfAccess(visitor), [], page);
      for (const tab of (await visitor.names()).filter((each) => each.startsWith('tab.'))) {
        await visitor.press(tab);
        assert.deepEqual(await seriousFaultsOfAccess(visitor), [], tab);
      }
    }
    const [x, y] = await visitor.centreOf('settings.text.2');
    await visitor.scroll(x, y, 100);
    assert.ok((await visitor.centreOf('settings.text.2'))[1] < y - 40);
    assert.equal(
      await visitor.target('settings.text.0').getAttribute('aria-pressed'),
      'true',
      'a swipe presses nothing',
    );

    await visitor.open('home');
    await visitor.open('learn');
    await visitor.open('play');
    for (const page of ['learn', 'home']) {
      await visitor.page.goBack();
      await until(page, async () => (await visitor.shownPage()) === page);
    }
    await visitor.page.goBack();
    assert.equal(visitor.page.url(), 'about:blank');
  });

  test(`${name}: a man is dragged, a field is typed in, and links and the clipboard carry a position`, async (t) => {
    const [visitor, host] = await setUp(t, { ...device, permissions: ['clipboard-read', 'clipboard-write'] });
    host.loseTheTables();
    await visitor.visit(`${host.url}#position=nonsense`);
    await visitor.sees(/This link cannot be opened/);
    await visitor.press('notice.dismiss');
    await follow(visitor, 'assignment=eJzLSM3JyQcA');
    await visitor.sees(/cut short/);
    await visitor.press('notice.dismiss');

    await follow(visitor, 'position=WW./.W./W../....../BB./.B./B.. w 0 0');
    await visitor.drag(await visitor.centreOf('d7'), await visitor.centreOf('g7'));
    await visitor.settle();
    assert.ok((await pointsThatAre(visitor, 'White')).includes('g7'));
    const dragged = await visitor.board();
    await visitor.page
      .getByRole('button', { name: 'Position', exact: true })
      .evaluate((tab: HTMLElement) => tab.click());
    await visitor.press('web.copy-link');
    await until('the link', () => visitor.page.getByText('The link is copied.').isVisible());
    const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
    await visitor.press('explore.copy', 'explore.start', 'explore.paste');
    assert.equal(await visitor.board(), dragged);

    await visitor.press('explore.text');
    assert.ok(
      await visitor
        .target('explore.text')
        .evaluate((field) => field === document.activeElement && field instanceof HTMLInputElement),
    );
    await visitor.page.keyboard.press('Control+A');
    await visitor.page.keyboard.type('WWW/.../.../....../.../.../BBB w 0 0\n');
    await visitor.settle();
    assert.match(await visitor.board(), /^White on .*a7/);
    await visitor.page.goto('about:blank');
    await visitor.visit(link);
    assert.equal(await visitor.board(), dragged);
  });
}

test("it follows the system's language and theme, reads aloud with a voice of the device's own, and sleeps", async (t) => {
  const [visitor, host] = await setUp(t, { ...phone, locale: 'de-AT', colorScheme: 'dark' });
  await visitor.context.addInitScript(() => {
    const voices = [
      { lang: 'de-DE', name: 'far away', localService: false, default: true },
      { lang: 'de-DE', name: 'own', localService: true },
    ];
    const heard: string[] = [];
    Object.assign(globalThis, {
      heard,
      SpeechSynthesisUtterance: function (this: { text: string }, text: string) {
        this.text = text;
      },
    });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, voice }: SpeechSynthesisUtterance) => heard.push(`${voice?.name ?? ''}: ${text}`),
    });
  });
  await visitor.visit(host.url);
  assert.equal(
    await visitor.page.evaluate(
      () => `${document.documentElement.lang} ${getComputedStyle(document.body).backgroundColor}`,
    ),
    'de rgb(25, 23, 21)',
  );
  await visitor.press('home.start', 'web.read-aloud', 'action.hint');
  const heard = await visitor.page.evaluate<string[]>('heard');
  assert.ok(heard.every((sentence) => sentence.startsWith('own: ')));
  assert.match(heard.join(), /Mühle.*Tipp/);

  const worker = visitor.program();
  const frames = await worker.evaluate<number>(`new Promise((done) => {
    let count = 0;
    const ask = requestAnimationFrame;
    setTimeout(() => (self.requestAnimationFrame = (draw) => (++count, ask(draw))), 1000);
    setTimeout(() => done(count), 4000);
  })`);
  assert.equal(frames, 0);
});

test('the keyboard alone, and clicks without a pointer as a screen reader makes them, play a game', async (t) => {
  const [visitor, host] = await setUp(t, laptop);
  host.loseTheTables();
  await visitor.visit(host.url);
  while ((await visitor.page.evaluate(() => (document.activeElement as HTMLElement).dataset.name)) !== 'home.start')
    await visitor.page.keyboard.press('Tab');
  await visitor.page.keyboard.press('Enter');
  await visitor.settle();
  await visitor.page.keyboard.type('d6');
  await visitor.settle();
  const [empty = ''] = await pointsThatAre(visitor, 'empty');
  await visitor.page.getByRole('button', { name: `${empty}, empty` }).evaluate((point: HTMLElement) => point.click());
  await visitor.settle();
  assert.deepEqual((await pointsThatAre(visitor, 'White')).sort(), ['d6', empty].sort());
});

test("a teacher's link puts the homework on a pupil's phone", async (t) => {
  const [teacher, host] = await setUp(t, { ...laptop, permissions: ['clipboard-read', 'clipboard-write'] });
  host.loseTheTables();
  await teacher.visit(host.url);
  await teacher.press('home.several', 'set-homework.title', 'set-homework.name');
  await teacher.page.keyboard.type('Für Montag');
  await teacher.settle();
  await teacher.press('set-homework.set', 'web.copy-link');
  const link = await until('the link', () => teacher.page.evaluate(() => navigator.clipboard.readText()));

  const [pupil] = await setUp(t, phone);
  await pupil.visit(link);
  await pupil.sees(/Für Montag[^]*0 of 6 done/);
});

test('the picture comes back after the system has taken the graphics away', async (t) => {
  const [visitor, host] = await setUp(t, phone);
  await visitor.visit(host.url);
  const worker = visitor.program();
  await worker.evaluate(`{
    const { prototype } = WebGL2RenderingContext, draw = prototype.drawElements;
    prototype.drawElements = function (...all) {
      self.control ??= this.getExtension('WEBGL_lose_context');
      draw.apply(this, all);
    };
  }`);
  await visitor.open('learn');
  const before = await visitor.page.screenshot();
  const isAsBefore = async (): Promise<boolean> => before.equals(await visitor.page.screenshot());
  await visitor.open('play');
  await worker.evaluate('control.loseContext()');
  await visitor.open('learn');
  assert.equal(await isAsBefore(), false);
  await worker.evaluate('control.restoreContext()');
  await until('the picture to come back', isAsBefore);
});
