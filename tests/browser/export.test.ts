import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { strFromU8, unzipSync } from 'fflate';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from './support/browser.ts';
import { button, effectIn, labelled, linkTo, PLAIN, STILL, transfer, type } from './support/studio.ts';

const { openSite, openHarness } = useBrowser();
const SMALL = { ...STILL, viewport: { width: 980, height: 520 } };

/** A white square at x = 20 + 100 t. With ten ticks a second, most frames fall between two ticks. */
const RUNNER = {
  version: 1,
  name: 'Runner',
  tickRate: 10,
  size: [160, 48],
  layers: [{ emit: { burst: 1, position: [20, 24] }, speed: 100, angle: 0, look: { size: 16 } }],
};
const runnerAt = (seconds) => 20 + 100 * seconds;

/** The middle of what is bright in a picture's middle row. */
function findRunner({ width, height, data }) {
  const row = Array.from({ length: width }, (_, x) => data[((height / 2) * width + x) * 4 + 1]);
  const lit = row.flatMap((green, x) => (green > 128 ? x + 0.5 : []));
  return (lit[0] + lit.at(-1)) / 2;
}
function expectPlaces(found, wanted, tolerance) {
  expect(found.length).toBe(wanted.length);
  for (const [index, place] of wanted.entries())
    expect(Math.abs(found[index] - place), `frame ${index}`).toBeLessThanOrEqual(tolerance);
}
const pixelAt = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];

const dialogOf = (page) => page.getByRole('dialog', { name: 'Export' });
async function choose(page, format, fields = {}) {
  await button(page, format).click();
  for (const [label, value] of Object.entries(fields)) await type(dialogOf(page), label, value);
}
async function save(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialogOf(page).locator('footer .primary').click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('a PNG is the current frame, with straight alpha that composites as the stage does', async () => {
  const square = (x, look) => ({ emit: { burst: 2, position: [x, 8] }, look: { size: 12, ...look } });
  const layers = [
    ...RUNNER.layers,
    square(10, { color: '#ff8000', alpha: 0.5 }),
    square(30, { color: '#402000', blend: 'add' }),
    square(50, { color: '#000000', blend: 'add' }),
  ];
  const page = await openSite(linkTo({ ...RUNNER, layers }, 'time=0.7&'), SMALL);
  await button(page, 'Export').click();
  const { name, bytes } = await save(page);
  const png = PNG.sync.read(bytes);
  expect([name, png.width, png.height, findRunner(png)]).toEqual(['runner.png', 160, 48, runnerAt(0.7)]);
  const near = (rgba) => rgba.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= 2));
  // Two coats of half cover three quarters. Light is bright and thin, and added black is nothing.
  expect(pixelAt(png, 10, 8)).toEqual(near([255, 128, 0, 191]));
  expect(pixelAt(png, 30, 8)).toEqual(near([255, 128, 0, 128]));
  expect([pixelAt(png, 50, 8)[3], pixelAt(png, 150, 40)[3]]).toEqual([0, 0]);

  await labelled(dialogOf(page), 'Background').selectOption('color');
  await labelled(dialogOf(page), 'Background colour').fill('#000080');
  await button(page, 'Keep the shape').click();
  await choose(page, 'PNG', { Width: 80, Time: 0.25 });
  const small = PNG.sync.read((await save(page)).bytes);
  expect([small.width, small.height, pixelAt(small, 79, 0)]).toEqual([80, 48, [0, 0, 128, 255]]);
  expectPlaces([findRunner(small)], [runnerAt(0.25) / 2], 0.5);
});

test('a sprite sheet loads with Assets and plays in an AnimatedSprite', async () => {
  const page = await openSite(linkTo(RUNNER), SMALL);
  await button(page, 'Export').click();
  await choose(page, 'Sprite sheet', { Start: 0.2, Length: 0.4, 'Frame rate': 25 });
  const files = unzipSync((await save(page)).bytes);
  await page.close();
  expect(Object.keys(files)).toEqual(['runner.json', 'runner.png']);
  const png = PNG.sync.read(Buffer.from(files['runner.png']));
  expect(JSON.parse(strFromU8(files['runner.json'])).meta.size).toEqual({ w: png.width, h: png.height });

  const game = await openHarness({ viewport: { width: 200, height: 200 } });
  await game.context().route('**/sheet/*', (route) => {
    const name = route.request().url().split('/').pop();
    return route.fulfill({
      body: Buffer.from(files[name]),
      contentType: name.endsWith('png') ? 'image/png' : 'text/json',
    });
  });
  const played = await game.evaluate(async () => {
    const sheet = await PIXI.Assets.load('/sheet/runner.json');
    const sprite = new PIXI.AnimatedSprite({ textures: sheet.animations.runner, autoUpdate: false });
    sprite.animationSpeed = sheet.data.meta.frameRate / 60;
    const stage = new PIXI.Container({ children: [sprite] });
    sprite.play();
    const frameOfTime = 60 / 25;
    sprite.update({ deltaTime: frameOfTime / 2 });
    return Array.from({ length: sprite.totalFrames + 1 }, () => {
      const { x, y, count } = shoot(stage).lit();
      sprite.update({ deltaTime: frameOfTime });
      return [x, y, count];
    });
  });
  expect(played).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((frame) => [40 + frame * 4, 24, 256]));
});

async function readVideo(bytes) {
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const packets = [];
  for await (const packet of new EncodedPacketSink(track).packets()) packets.push(packet);
  return { input, packets, config: await track.getDecoderConfig() };
}

/** Decodes one of a video's streams. A `video` element would not do: it says that it is ready before it can be drawn. */
function decode(page, { config, packets }, dataOf = (packet) => packet.data) {
  const chunks = packets.map((packet) => ({
    type: packet.type,
    timestamp: packet.microsecondTimestamp,
    data: dataOf(packet),
  }));
  return page.evaluate(
    async ([settings, encoded]) => {
      const frames = [];
      const output = (frame) => {
        const { displayWidth: width, displayHeight: height } = frame;
        const painter = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        painter.drawImage(frame, 0, 0);
        frame.close();
        frames.push({ width, height, data: new Uint8Array(painter.getImageData(0, 0, width, height).data) });
      };
      const decoder = new VideoDecoder({ output, error: reportError });
      decoder.configure(settings);
      for (const chunk of encoded) decoder.decode(new EncodedVideoChunk(chunk));
      await decoder.flush();
      decoder.close();
      return frames;
    },
    [config, chunks],
  );
}

test('videos and a GIF decode to the chosen size, length and rate, and move smoothly', async () => {
  const page = await openSite(linkTo(RUNNER), SMALL);
  await button(page, 'Export').click();
  const indices = [0, 1, 2, 3, 4, 5];
  const places = indices.map((index) => 2 * runnerAt(index / 24));
  for (const format of ['MP4', 'WebM']) {
    await choose(page, format, { Width: 320, Length: 0.25, 'Frame rate': 24 });
    const { name, bytes } = await save(page);
    const video = await readVideo(bytes);
    expect([name, (await video.input.getFormat()).name]).toEqual([`runner.${format.toLowerCase()}`, format]);
    expect(await video.input.computeDuration()).toBeCloseTo(0.25, 2);
    expect(video.packets.map(({ timestamp }) => timestamp)).toEqual(
      indices.map((index) => expect.closeTo(index / 24, 2)),
    );
    const frames = await decode(page, video);
    expect([frames[0].width, frames[0].height]).toEqual([320, 96]);
    expectPlaces(frames.map(findRunner), places, 1);
  }

  // Transparency is a second, grey video inside the first.
  await labelled(dialogOf(page), 'Background').selectOption('none');
  const alphas = await decode(page, await readVideo((await save(page)).bytes), ({ sideData }) => sideData.alpha);
  expectPlaces(alphas.map(findRunner), places, 1);
  expect(pixelAt(alphas[5], 310, 4)[1]).toBeLessThan(4);

  await choose(page, 'GIF', { Length: 0.2, 'Frame rate': 30 });
  const gif = new GifReader((await save(page)).bytes);
  expect([gif.width, gif.height, gif.numFrames(), gif.loopCount()]).toEqual([160, 48, 6, 0]);
  expect(indices.map((index) => gif.frameInfo(index).delay)).toEqual([3, 4, 3, 3, 4, 3]);
  const frames = indices.map((index) => {
    const frame = { width: 160, height: 48, data: new Uint8Array(160 * 48 * 4) };
    gif.decodeAndBlitFrameRGBA(index, frame.data);
    return frame;
  });
  expectPlaces(frames.map(findRunner), [0, 0.03, 0.07, 0.1, 0.13, 0.17].map(runnerAt), 0);
  expect(frames.map((frame) => pixelAt(frame, 159, 0))).toEqual(indices.map(() => [10, 14, 31, 255]));
});

test('on a phone with no codecs: others are offered, limits are said, and a cancelled export leaves no trace', async () => {
  const page = await openSite(linkTo(PLAIN), { ...STILL, viewport: { width: 360, height: 640 } });
  await page.evaluate(() => delete window.VideoEncoder);
  let downloads = 0;
  page.on('download', () => downloads++);
  await button(page, 'File').click();
  await button(page, 'Export').click();
  const dialog = dialogOf(page);
  await choose(page, 'MP4');
  await dialog.getByText(/no codec for MP4 \(H\.264/).waitFor();
  expect(await button(page, 'Export MP4').isDisabled()).toBe(true);
  expect(await dialog.getByRole('alert').getByRole('button').allInnerTexts()).toEqual(['Use GIF', 'Use Sprite sheet']);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  expect((await page.evaluate(() => window.axe.run('dialog'))).violations.map(({ id }) => id)).toEqual([]);
  expect(await dialog.locator('.content').evaluate((content) => content.scrollWidth - content.clientWidth)).toBe(0);

  await choose(page, 'Use Sprite sheet', { Length: 60 });
  await dialog.getByText('holds up to 315 frames of this size, and this is 1,800').waitFor();
  expect(await button(page, 'Export sheet').isDisabled()).toBe(true);

  // A press on Export is what ends the typing.
  await choose(page, 'GIF');
  await labelled(dialog, 'Frame rate').fill('60');
  await button(page, 'Export GIF').click({ force: true });
  await dialog.getByText('GIF: Frame rate must be a whole number from 1 to 50.').waitFor();
  expect(await labelled(dialog, 'Frame rate').inputValue()).toBe('60');
  await labelled(dialog, 'Frame rate').fill('50');
  await expect.poll(() => button(page, 'Export GIF').isEnabled()).toBe(true);

  const short = { Width: 64, Length: 0.2, 'Frame rate': 25 };
  await choose(page, 'GIF', short);
  const first = await save(page);

  await choose(page, 'GIF', { Length: 60, 'Frame rate': 50 });
  // The export is held at its 30th frame, so that it cannot end first.
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (...message) {
      const isHeld = document.querySelector('dialog [role=status]')?.textContent === 'Frame 30 of 3,000';
      if (!isHeld) postMessage.apply(this, message);
    };
  });
  await button(page, 'Export GIF').dblclick();
  await dialog.getByText('Frame 30 of 3,000').waitFor();
  for (const key of ['Enter', 'Escape', 'Escape', 'Escape']) await page.keyboard.press(key);
  await button(page, 'Close').click();
  await page.mouse.click(2, 2);
  await transfer(page, JSON.stringify(RUNNER));
  await dialog.getByText('An export is running').waitFor();
  expect([await dialog.getByRole('progressbar').evaluate(({ value }) => value), (await effectIn(page)).name]).toEqual([
    0.01,
    'Plain',
  ]);
  await button(page, 'Cancel').click();
  await dialog.getByText('Cancelled').waitFor();

  // The stage runs on in between, and the same settings give the same bytes.
  await page.keyboard.press('Escape');
  await page.keyboard.press('.');
  await button(page, 'File').click();
  await button(page, 'Export').click();
  await choose(page, 'GIF', short);
  expect([(await save(page)).bytes.equals(first.bytes), downloads]).toEqual([true, 2]);
});
