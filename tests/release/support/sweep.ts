import { nextFrames } from '../../browser/support/browser.ts';
import { swiperOf } from '../../browser/support/fingers.ts';

/** CSS pixels. */
const SWIPE = 44;
/** Buttons pressed in a row, as in File and then Export. */
const DEEPEST = 2;

const ask = (page, name, argument) => page.evaluate(([which, given]) => window.probe[which](given), [name, argument]);

async function listControls(page) {
  await nextFrames(page);
  await page.waitForFunction(() => window.probe.unfold());
  await nextFrames(page);
  return ask(page, 'list');
}

/** A button may fetch the code of what it opens. */
async function press(page, kind) {
  const requests = [];
  const note = (request) => requests.push(request);
  page.on('request', note);
  await ask(page, 'press', kind);
  do {
    await Promise.all(requests.splice(0).map(async (request) => (await request.response())?.finished()));
    await nextFrames(page, 3);
  } while (requests.length > 0);
  page.off('request', note);
}

/** Taps and swipes the controls of pages that have the probe, and notes what goes wrong. */
export class Sweep {
  faults = [];
  taps = 0;
  swipes = 0;
  /** The kinds of control that have been tapped, and the types that have been swiped. */
  seen = new Set();

  /** Taps what is new, and whatever the new seems to lie over. One control of each type is swiped. */
  async look(page, where) {
    const controls = await listControls(page);
    const fresh = controls.filter(({ kind }) => !this.seen.has(kind));
    if (fresh.length === 0) return { controls, fresh };
    const swipe = await swiperOf(page);
    for (const [at, control] of controls.entries()) {
      const faults = [];
      if (control.seemsCovered || fresh.includes(control)) faults.push(await this.tap(page, at));
      if (!control.takesSwipes && !this.seen.has(control.type)) faults.push(await this.swipe(page, at, swipe));
      this.seen.add(control.type).add(control.kind);
      this.faults.push(...faults.filter(Boolean).map((fault) => `${where}: ${control.name} ${fault}`));
    }
    return { controls, fresh };
  }

  /** Looks at a page, and then at whatever each of its buttons opens. `open` gives the page afresh. */
  async explore(open, where) {
    let page = await open();
    const kindsOf = (controls) => controls.map(({ kind }) => kind).join();
    const isBack = async (controls) => kindsOf(await listControls(page)) === kindsOf(controls);
    const visit = async (path) => {
      const { controls, fresh } = await this.look(page, [where, ...path].join(' > '));
      for (const { kind } of fresh.filter(({ isDialogTab }) => isDialogTab)) {
        await press(page, kind);
        await this.look(page, [where, ...path, kind].join(' > '));
      }
      if (path.length === DEEPEST) return;
      for (const next of new Set(fresh.filter(({ mayOpen }) => mayOpen).map(({ kind }) => kind))) {
        await press(page, next);
        await visit([...path, next]);
        // Opening the page again is slow, so the usual ways back are tried first.
        if (await page.locator(':modal, :popover-open').count()) await page.keyboard.press('Escape');
        if (await isBack(controls)) continue;
        await ask(page, 'press', next);
        if (await isBack(controls)) continue;
        await page.context().close();
        page = await open();
        for (const step of path) await press(page, step);
      }
    };
    await visit([]);
    await page.context().close();
  }

  async tap(page, at) {
    const point = await ask(page, 'aimTap', at);
    if (point) await page.touchscreen.tap(point.x, point.y);
    const fault = await ask(page, 'judgeTap', at);
    this.taps += point ? 1 : 0;
    return point && fault;
  }

  async swipe(page, at, swipe) {
    const aim = await ask(page, 'aimSwipe', at);
    if (!aim) return undefined;
    await nextFrames(page);
    const before = await ask(page, 'read', at);
    await swipe(aim.point, 4, SWIPE * aim.way);
    const after = await ask(page, 'read', at);
    this.swipes++;
    if (after.state !== before.state) return 'is changed by a swipe';
    return before.scroll !== undefined && after.scroll === before.scroll ? 'keeps a swipe from scrolling' : undefined;
  }
}
