/** Runs in a page before its scripts. `window.probe` finds the page's controls, and says where a touch has landed. */
export function installProbe() {
  const NATIVE = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
  /** Parts that the effect's own values place, so that one may lie on another, or on what holds it. */
  const MARKERS = [
    ['.handle, .surface, .pen-sheet', '.handle, .pen-sheet'],
    ['.lane-mark, .strip', '.lane-mark'],
    ['.flurry-rail input', '.flurry-rail, .flurry-rail input'],
    ['.flurry-stop', '.flurry-stop'],
  ];
  /** A swipe on these is meant for them. */
  const STAGE = '.surface, .handles, .classic-dock';

  /** The site's own controls are known by their cursor. */
  function isControl(node) {
    if (node.matches(NATIVE)) return true;
    // The canvas is behind everything. framing.test.ts sees to what must be in sight on it.
    if (node.closest('#stage')) return false;
    const [own, around] = [node, node.parentElement].map((each) => getComputedStyle(each).cursor);
    return own !== around && !['auto', 'default'].includes(own) && !node.parentElement.closest(NATIVE);
  }
  function controls() {
    const scope = document.querySelector(':popover-open') ?? document.querySelector(':modal') ?? document.body;
    return [...scope.querySelectorAll('*')].filter(
      (node) =>
        node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !node.closest('.lil-closed > .lil-children') &&
        isControl(node),
    );
  }
  const tagOf = (node) => (node.localName === 'input' ? `${node.type} input` : node.localName);
  const nameOf = (node) =>
    `${tagOf(node)} “${node.ariaLabel ?? (node.textContent.trim().slice(0, 40) || node.className)}”`;
  const kindOf = (node) => nameOf(node).replace(/\d[\d.,]*/g, '#');

  /** Only what a finger could scroll. `scrollIntoView` would also move boxes that hide their overflow. */
  function scrollersOf(node) {
    const parent = node.parentElement;
    if (!parent || getComputedStyle(node).position === 'fixed') return [];
    const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflowY) && parent.scrollHeight > parent.clientHeight;
    return [...(scrolls ? [parent] : []), ...scrollersOf(parent)];
  }
  function middleOf(node) {
    // The first, because a link may be broken over two lines.
    const [{ x, y, width, height }] = node.getClientRects();
    return { x: x + width / 2, y: y + height / 2 };
  }
  function isScrolledAway(node) {
    const { y } = middleOf(node);
    return scrollersOf(node).some((box) => {
      const { top, bottom } = box.getBoundingClientRect();
      return y < top + 4 || y > bottom - 4;
    });
  }
  const hitAt = ({ x, y }) => document.elementFromPoint(x, y);
  function reach(node) {
    for (const box of scrollersOf(node)) box.scrollTop += middleOf(node).y - middleOf(box).y;
    return middleOf(node);
  }

  let [listed, landed, isCatching] = [[], undefined, false];
  // A tap is noted, and then kept from the page, so that each finds the page as it was.
  for (const type of ['pointerdown', 'pointerup', 'touchstart', 'touchend']) {
    const stop = (event) => {
      if (!isCatching) return;
      if (type === 'pointerdown') landed = event.target;
      event.stopImmediatePropagation();
      if (event.cancelable) event.preventDefault();
    };
    addEventListener(type, stop, { capture: true, passive: false });
  }

  window.probe = {
    /** The other functions take a place in this list. */
    list() {
      listed = controls();
      return listed.map((node) => ({
        name: nameOf(node),
        kind: kindOf(node),
        type: `${tagOf(node)}.${node.classList[0]} in ${node.parentElement.closest('[class]')?.classList[0]}`,
        seemsCovered: !isScrolledAway(node) && !node.contains(hitAt(middleOf(node))),
        takesSwipes: Boolean(node.closest(STAGE)),
        isDialogTab: node.matches('dialog [role="group"] > [aria-pressed="false"]'),
        mayOpen: node.matches('button, summary') && !node.closest(`dialog, .lil-children, ${STAGE}`),
      }));
    },
    /** Opens every folder that is on show, and says whether all were open already. */
    unfold() {
      const shut = controls().filter((node) =>
        node.matches('.lil-closed:not(.lil-root) > .lil-title, details:not([open]) > summary'),
      );
      for (const title of shut) title.click();
      return shut.length === 0 && !document.querySelector('.lil-transition');
    },
    press(kind) {
      controls()
        .find((node) => kindOf(node) === kind)
        ?.click();
    },
    aimTap(at) {
      [landed, isCatching] = [undefined, true];
      return listed[at].checkVisibility() ? reach(listed[at]) : undefined;
    },
    /** What is wrong with the tap that was aimed at it, if anything. */
    judgeTap(at) {
      const node = listed[at];
      isCatching = false;
      const { left, right } = node.getBoundingClientRect();
      if (!node.isConnected) return undefined;
      if (!landed || (!node.closest(STAGE) && (left < -1 || right > innerWidth + 1))) return 'is off the screen';
      const isShared = MARKERS.some(([aimed, hit]) => node.matches(aimed) && landed.closest(hit));
      if (node.contains(landed) || landed.closest('label')?.control === node || isShared) return undefined;
      return `is under ${nameOf(landed.closest(NATIVE) ?? landed)}`;
    },
    /** A swipe goes the way that its list can scroll. */
    aimSwipe(at) {
      if (!listed[at].checkVisibility()) return undefined;
      const point = reach(listed[at]);
      const [box] = scrollersOf(listed[at]);
      return { point, way: (box ? box.scrollTop > 0 : point.y < innerHeight / 2) ? 1 : -1 };
    },
    read(at) {
      const values = [...document.querySelectorAll('input, select')].map(({ value, checked }) => [value, checked]);
      return {
        state: JSON.stringify([values, window.flurry.scene.store?.effect]),
        scroll: scrollersOf(listed[at])[0]?.scrollTop,
      };
    },
  };
}
