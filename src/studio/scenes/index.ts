import { lab } from '../lab/index.ts';
import type { SceneInfo } from '../scene.ts';
import { blizzard } from './blizzard.ts';
import { classicScenes } from './classics/index.ts';
import { ship } from './ship/index.ts';

/** In the picker's order. The first is the one that the page opens on. */
export const scenes: SceneInfo[] = [blizzard, ship, ...classicScenes, lab];
