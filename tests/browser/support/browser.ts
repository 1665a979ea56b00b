import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchChromium, SOFTWARE_GL } from '../../../scripts/chromium.mjs';
import { paintStageOnlyWhenWatched } from './stage-paint.ts';

/** Warnings that only say that drawing is done in software. */
const HARMLESS = /GPU stall|software WebGL|GroupMarkerNotSet|CONTEXT_LOST_WEBGL/;

/** Otherwise the page's own layers go through the emulated GPU too, which keeps a core busy for every open page. */
const PLAIN_COMPOSITING = ['--disable-gpu-compositing'];

/** Otherwise ANGLE compiles each shader ahead for a guessed state, and again when it draws. In software that is slow. */
const COMPILE_ONCE = '--disable-angle-features=warmUpPipelineCacheAtLink,supportsGraphicsPipelineLibrary';

const launch = (flags) => launchChromium([...SOFTWARE_GL, COMPILE_ONCE, ...flags], { prefersShell: true });
/** A browser and its first page take seconds to start, so a worker's test files share one. It ends with the worker. */
let usualBrowser;

/**
 * Gives a test file a browser, which is its own if it has `flags`. Each test's pages close after it, and any error that
 * they logged fails it.
 */
export function useBrowser(flags) {
  let browser;
  const contexts = [];
  const errors = [];
  beforeAll(async () => {
    if (!flags && !usualBrowser?.isConnected()) usualBrowser = await launch(PLAIN_COMPOSITING);
    browser = flags ? await launch(flags) : usualBrowser;
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expectNoErrors(errors.splice(0));
  });
  if (flags) afterAll(() => browser.close());

  /** A fresh profile. Options are Playwright's. */
  async function newContext(options = {}) {
    const context = await browser.newContext({
      baseURL: inject('origin'),
      viewport: { width: 1000, height: 640 },
      ...options,
    });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (event) => errors.push(event.error().stack));
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type()) && !HARMLESS.test(message.text())) errors.push(message.text());
    });
    contexts.push(context);
    await context.addInitScript(paintStageOnlyWhenWatched);
    return context;
  }

  return {
    newContext,
    /** What the pages have logged. A test that expects an error takes it out. */
    errors,
    /** Opens the site at an address such as `#/snow`, in a context or with options for a new one. */
    async openSite(address = '', contextOrOptions = {}) {
      const context = contextOrOptions.newPage ? contextOrOptions : await newContext(contextOrOptions);
      const page = await context.newPage();
      await page.goto(`/${address}`);
      await page.waitForSelector('body[data-scene]');
      return page;
    },
    /** Opens `harness.html`. */
    async openHarness(options = {}) {
      const page = await (await newContext(options)).newPage();
      await page.goto('/tests/browser/support/harness.html');
      await page.waitForFunction(() => window.harnessReady);
      return page;
    },
  };
}

function expectNoErrors(errors) {
  expect(errors, 'errors logged by the page').toEqual([]);
}

export function nextFrames(page, count = 2) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** The stage's own pixels, without the panels over it: `{ width, height, data }`. */
export async function stagePixels(page) {
  // The page draws first in each frame, so its picture is still in the canvas here.
  const url = await page.evaluate(async () => {
    window.isStageWatched = true;
    await new Promise(requestAnimationFrame);
    window.isStageWatched = false;
    return document.querySelector('#stage canvas').toDataURL();
  });
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
}

/** How many pixels of two pictures differ by more than a tolerance in some channel. */
export function countDifferences(a, b, tolerance = 0) {
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  let count = 0;
  const differs = (at) => Math.abs(a.data[at] - b.data[at]) > tolerance;
  for (let i = 0; i < a.data.length; i += 4) if (differs(i) || differs(i + 1) || differs(i + 2)) count++;
  return count;
}
