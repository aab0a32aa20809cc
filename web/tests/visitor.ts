// Somebody with a browser of their own. They find things as a screen reader does, and press where those are drawn.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
  type Worker,
} from 'playwright-core';

export const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const laptop: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };

/** Long, as only a fault runs into it. */
const patience = Number(process.env.MILLWRIGHT_PATIENCE ?? 120_000);

export async function until<Found>(
  what: string,
  look: () => Found | Promise<Found>,
  limit = patience,
): Promise<NonNullable<Found>> {
  for (const start = performance.now(); performance.now() - start < limit; await pause(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

const executablePath =
  process.env.MILLWRIGHT_CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const args = ['--ignore-certificate-errors', '--enable-unsafe-swiftshader'];

function peakMegabytesOf(id: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

function descendantsOf(id: number): number[] {
  const children = globSync(`/proc/${id}/task/*/children`).flatMap(
    (file) => readFileSync(file, 'utf8').match(/\d+/g) ?? [],
  );
  return children.map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
}

export class Visitor {
  /** What the page complained of. */
  readonly errors: string[] = [];
  readonly folder = mkdtempSync(join(tmpdir(), 'millwright-visitor-'));
  readonly #device: BrowserContextOptions;
  context!: BrowserContext;
  page!: Page;

  constructor(device: BrowserContextOptions) {
    this.#device = device;
  }

  /** Again with all that it has stored, after the browser has ended. */
  async launch(): Promise<this> {
    this.context = await chromium.launchPersistentContext(join(this.folder, 'browser'), {
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...this.#device,
      executablePath,
      args,
    });
    this.context.setDefaultTimeout(patience);
    this.context.on('weberror', (fault) => this.errors.push(fault.error().message));
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
    return this;
  }

  async leave(): Promise<void> {
    await this.context.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** The ids of this browser's processes of one type: "browser", "renderer" or "GPU". */
  async processes(wanted: string): Promise<number[]> {
    const session = await this.context.browser()?.newBrowserCDPSession();
    assert.ok(session);
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await session.detach();
    return processInfo.filter(({ type }) => type === wanted).map(({ id }) => id);
  }

  /** The most that the tab's process has had resident, with the browser's own code. */
  async megabytesInUse(): Promise<number> {
    return Math.max(...(await this.processes('renderer')).map(peakMegabytesOf));
  }

  /** The same of a visit that no tool watches, as the browser keeps what is fetched for such a tool to look at. */
  async unobserved(url: string, isOver: () => boolean): Promise<number> {
    await this.context.close();
    const quiet = [
      '--headless',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ];
    const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const own = [
      `--user-data-dir=${join(this.folder, 'browser')}`,
      '--window-size=1280,800',
      '--remote-debugging-port=0',
    ];
    const browser = spawn(executablePath, [...args, ...quiet, ...asRoot, ...own, url], { stdio: 'ignore' });
    await until('the visit to end', isOver);
    await pause(3000);
    const isATab = (id: number): boolean => readFileSync(`/proc/${id}/cmdline`, 'utf8').includes('--type=renderer');
    const peak = Math.max(
      ...descendantsOf(browser.pid ?? 0)
        .filter(isATab)
        .map(peakMegabytesOf),
    );
    browser.kill();
    await once(browser, 'exit');
    await this.launch();
    return peak;
  }

  /** The worker in which the program runs. */
  program(): Worker {
    const worker = this.page.workers().find((each) => each.url().endsWith('program.js'));
    assert.ok(worker);
    return worker;
  }

  async visit(url: string): Promise<void> {
    await this.page.goto(url);
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Until nothing moves or is being worked out. */
  async settle(): Promise<void> {
    const isSettled = (): Promise<boolean> =>
      this.page.evaluate(() => document.getElementById('app')?.dataset.settled === 'true').catch(() => false);
    await until('the page to settle', isSettled);
  }

  target(name: string): Locator {
    return this.page.locator(`[data-name="${name}"]:not([aria-disabled])`).first();
  }

  async has(name: string): Promise<boolean> {
    return (await this.target(name).count()) > 0;
  }

  async names(): Promise<string[]> {
    return this.page
      .locator('[data-name]:not([aria-disabled])')
      .evaluateAll((all) => all.map((each) => each.dataset.name ?? ''));
  }

  async text(): Promise<string> {
    return (await this.page.locator('#parts > :not([data-name^="a1"])').allTextContents()).join('\n');
  }

  async sees(words: RegExp): Promise<void> {
    await until(String(words), async () => words.test(await this.text())).catch(async () =>
      assert.match(await this.text(), words),
    );
  }

  async board(): Promise<string> {
    return (await this.target('board').getAttribute('aria-label')) ?? '';
  }

  async shownPage(): Promise<string | null> {
    return this.page.locator('#app').getAttribute('data-page');
  }

  /** A swipe, or the wheel. */
  async scroll(x: number, y: number, down: number): Promise<void> {
    if (this.#device.hasTouch) {
      await this.drag([x, y], [x, y - down]);
    } else {
      await this.page.mouse.move(x, y);
      await this.page.mouse.wheel(0, down);
    }
    await this.settle();
  }

  async drag([fromX, fromY]: [number, number], [toX, toY]: [number, number]): Promise<void> {
    const steps = 6;
    if (!this.#device.hasTouch) {
      await this.page.mouse.move(fromX, fromY);
      await this.page.mouse.down();
      await this.page.mouse.move(toX, toY, { steps });
      return this.page.mouse.up();
    }
    const session = await this.context.newCDPSession(this.page);
    for (let step = 0; step <= steps; ++step) {
      const touchPoints = [{ x: fromX + ((toX - fromX) * step) / steps, y: fromY + ((toY - fromY) * step) / steps }];
      await session.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }

  async centreOf(name: string): Promise<[number, number]> {
    const target = this.target(name);
    await target
      .waitFor({ state: 'attached' })
      .catch(async () => assert.fail(`no ${name} among ${(await this.names()).join(' ')}`));
    if (((await target.boundingBox())?.height ?? 0) < 20) {
      await target.focus(); // which scrolls to it
      await until(`${name} to come into view`, async () => ((await target.boundingBox())?.height ?? 0) > 1);
      await this.settle();
    }
    const box = await target.boundingBox();
    assert.ok(box);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** Without waiting for what comes of it. */
  async hit(name: string): Promise<void> {
    const [x, y] = await this.centreOf(name);
    await (this.#device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.hit(name);
      await this.settle();
    }
  }

  /** By the rail, the bar or More. */
  async open(page: string): Promise<void> {
    if (await this.has(`page.${page}`)) return this.press(`page.${page}`);
    await this.press('page.more', `more.${page}`);
  }

  /** Presses what asks for files, and chooses these. */
  async choose(name: string, files: string[]): Promise<void> {
    const dialog = this.page.waitForEvent('filechooser');
    await this.hit(name);
    await (await dialog).setFiles(files);
    await this.settle();
  }

  /** Presses what saves a file. */
  async receive(name: string): Promise<{ path: string; text: string }> {
    const arriving = this.page.waitForEvent('download');
    await this.press(name);
    const download = await arriving;
    const path = join(this.folder, download.suggestedFilename());
    await download.saveAs(path);
    return { path, text: readFileSync(path, 'utf8') };
  }
}
