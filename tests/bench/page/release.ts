// The first release has a page of its own, so that the two engines share no compiled code and no garbage.
import * as engine from '../../../test-output/release/bundle/index.js';
import { create } from './flurry.ts';
import { createContainerTimer } from './game/containers.ts';
import { expose } from './harness.ts';
import { createTicker } from './ticker.ts';

expose(
  { release: (scene) => create(engine, scene, 'cpu') },
  { ...createTicker(engine), ...createContainerTimer(engine) },
);
