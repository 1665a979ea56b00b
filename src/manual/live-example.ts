/** The stage beside a code block, and its buttons. */
import { defineComponent, h, onMounted, onUnmounted, ref, type VNode } from 'vue';
import { ICONS } from '../studio/icons.ts';
import { siteAddress } from './site-address.ts';
import { STARTED, type StageControls } from './stage/controls.ts';

const icon = (path: string): VNode => h('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, h('path', { d: path }));

const button = (path: string, label: string, onClick: () => void): VNode =>
  h('button', { type: 'button', title: label, 'aria-label': label, onClick }, icon(path));

export const LiveExample = defineComponent(
  (props: { name: string }) => {
    const figure = ref<HTMLElement>();
    const isInSight = ref(false);
    const isPaused = ref(false);
    const studio = ref<string>();
    /** Each restart gets a new frame. */
    const run = ref(0);
    let controls: StageControls | undefined;

    function setPaused(paused: boolean): void {
      isPaused.value = paused;
      controls?.setPaused(paused);
    }

    function restart(): void {
      isPaused.value = false;
      run.value++;
    }

    async function onStarted({ detail }: CustomEvent<StageControls>): Promise<void> {
      controls = detail;
      controls.setPaused(isPaused.value);
      studio.value = await controls.studioAddress();
    }

    // Browsers allow few WebGL contexts, so only the examples in sight exist.
    let observer: IntersectionObserver | undefined;
    onMounted(() => {
      isPaused.value = matchMedia('(prefers-reduced-motion: reduce)').matches;
      observer = new IntersectionObserver((entries) => {
        isInSight.value = entries[entries.length - 1].isIntersecting;
      });
      if (figure.value) observer.observe(figure.value);
    });
    onUnmounted(() => observer?.disconnect());

    const frame = (): VNode =>
      h('iframe', {
        key: run.value,
        src: siteAddress(`example.html?${props.name}`),
        title: 'The example, running',
        [`on:${STARTED}`]: onStarted,
      });

    return () =>
      h('figure', { ref: figure, class: 'stage' }, [
        h('div', { class: 'screen' }, isInSight.value ? [frame()] : []),
        h('figcaption', [
          button(isPaused.value ? ICONS.play : ICONS.pause, isPaused.value ? 'Play' : 'Pause', () =>
            setPaused(!isPaused.value),
          ),
          button(ICONS.restart, 'Restart', restart),
          h('a', { href: studio.value && siteAddress(studio.value), target: '_self' }, 'Open in the studio'),
        ]),
      ]);
  },
  { props: ['name'] },
);
